"""Where the log goes, and what is kept out of it."""

import logging


class _Formatter(logging.Formatter):
    """Keeps the token out of the log, whoever logs it."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._token, "[token]") if self._token else line


def set_up_logging(level: str, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # At DEBUG these log whole payloads and SQL values: interaction tokens, and the secrets of games.
    for name in ("aiosqlite", "discord", "PIL", "filelock", "asyncio"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.getLogger().level))
