ALTER TABLE servers ADD COLUMN members INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN threads INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN channel_id INTEGER;
ALTER TABLE servers ADD COLUMN default_edition TEXT;
ALTER TABLE servers ADD COLUMN default_language TEXT;
ALTER TABLE servers ADD COLUMN default_pace TEXT;

ALTER TABLE games ADD COLUMN by_member INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN card TEXT;  -- JSON; NULL unless the game has a thread of its own

ALTER TABLE seats ADD COLUMN kicked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN changed_hands INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET kicked = 1 WHERE given_up AND EXISTS (
    SELECT 1 FROM log WHERE log.game_id = seats.game_id
    AND instr(entry, '"note":"kicked"') AND instr(entry, '"seat":' || seats.number || ',')
);

-- The people whom a line names stand outside its JSON, so that forgetting them is an indexed update.
ALTER TABLE log ADD COLUMN about_id INTEGER;
ALTER TABLE log ADD COLUMN about_name TEXT;
ALTER TABLE log ADD COLUMN by_id INTEGER;
ALTER TABLE log ADD COLUMN by_name TEXT;
CREATE INDEX log_about ON log (about_id) WHERE about_id IS NOT NULL;
CREATE INDEX log_by ON log (by_id) WHERE by_id IS NOT NULL;

-- Ranked games by calendar month in UTC, as in '2026-12'.
CREATE TABLE monthly_statistics (
    guild_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    month        TEXT NOT NULL,
    user_id      INTEGER NOT NULL,
    ranked_games INTEGER NOT NULL,
    ranked_wins  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, month, user_id)
) WITHOUT ROWID;
CREATE INDEX monthly_statistics_of_user ON monthly_statistics (user_id);

-- A loss by leaving was stored without its moment, so the seat's last action stands in for it.
INSERT INTO monthly_statistics
SELECT guild_id, strftime('%Y-%m', iif(given_up, acted_at, ended_at), 'unixepoch') AS month, user_id, count(*),
       sum(NOT given_up AND instr(state, '"winner":' || number) > 0)
FROM games JOIN seats ON game_id = games.id
WHERE ranked AND guild_id IS NOT NULL AND user_id IS NOT NULL
    AND (given_up OR (ending = 'won' AND ended_at IS NOT NULL))
GROUP BY guild_id, month, user_id;
