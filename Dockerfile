FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/diamanten && /opt/diamanten/bin/pip install --no-cache-dir /source

FROM python:3.13-slim
COPY --from=build /opt/diamanten /opt/diamanten
COPY deploy/entrypoint.sh /opt/diamanten/entrypoint.sh
RUN useradd --uid 10001 --home-dir /data diamanten && install -d -o diamanten -m 700 /data
ENV PATH=/opt/diamanten/bin:$PATH DIAMANTEN_DB=/data/diamanten.db
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["sh", "/opt/diamanten/entrypoint.sh"]
CMD ["run"]
