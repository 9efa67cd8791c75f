# The volume is called after this name. It has no default, since a wrong one would start the bot with no games.
name: "${DOCKER_PROJECT:?add the line DOCKER_PROJECT=diamanten to .env. If the bot has run before and 'docker volume ls' shows its volume as NAME_data, write that NAME instead}"

services:
  diamanten:
    build: .
    env_file: .env
    environment:
      # Wins over .env, so that the database is always on the volume.
      DIAMANTEN_DB: /data/diamanten.db
    volumes:
      - data:/data
    # The image itself waits two minutes between starts.
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
