-- A person is on a server's daily tables from a day on, wherever they then play.
CREATE TABLE listings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id  INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name     TEXT NOT NULL,
    since    TEXT NOT NULL,
    has_left INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX listings_of_user ON listings (user_id);
INSERT OR IGNORE INTO servers (id, edition, language) SELECT guild_id, '', '' FROM attempt_servers;
INSERT INTO listings SELECT guild_id, user_id, name, min(day), 0 FROM attempt_servers GROUP BY guild_id, user_id;
DROP TABLE attempt_servers;
ALTER TABLE users ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 1;

CREATE TABLE todays_statistics (
    guild_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day          TEXT NOT NULL,
    user_id      INTEGER NOT NULL,
    ranked_games INTEGER NOT NULL,
    ranked_wins  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;

CREATE TABLE champions (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    month    TEXT NOT NULL,
    contest  TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    score    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, month, contest, user_id)
) WITHOUT ROWID;
CREATE INDEX champions_by_user ON champions (user_id);

ALTER TABLE servers ADD COLUMN results_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN crowned_month TEXT NOT NULL DEFAULT '';
ALTER TABLE servers ADD COLUMN posted_month TEXT NOT NULL DEFAULT '';
ALTER TABLE servers ADD COLUMN posted_day TEXT NOT NULL DEFAULT '';

-- Like the purge, it is only ever put off.
INSERT INTO outbox VALUES ('bot', 0, 'close-day', '', 0, '{}', '', NULL, 0, 0);
