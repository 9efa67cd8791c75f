-- NULL until the bot next looks, so that an account's idle year counts from this upgrade.
ALTER TABLE users ADD COLUMN active_at REAL;
CREATE INDEX users_by_activity ON users (active_at);
CREATE INDEX users_away ON users (away_until) WHERE away_until > 0;
INSERT OR IGNORE INTO users (id) SELECT host_id FROM games WHERE guild_id IS NULL AND host_id IS NOT NULL;

-- What outlived its purpose, or the person's wish to be forgotten.
UPDATE seats SET away_until = 0 WHERE given_up OR game_id IN (SELECT id FROM games WHERE ending IS NOT NULL);
UPDATE games SET agenda = json_set(agenda, '$.dms', json((
    SELECT json_group_array(json(dm.value)) FROM json_each(agenda, '$.dms') AS dm
    JOIN seats ON game_id = games.id AND number = json_extract(dm.value, '$.seat')
    WHERE user_id IS NOT NULL
))) WHERE CASE WHEN json_valid(agenda) THEN json_array_length(agenda, '$.dms') END;

-- The first format's notes name a person only by their seat. One that has changed hands tells nothing.
UPDATE log SET (about_id, about_name) = (
    SELECT iif(changed_hands, NULL, user_id), iif(changed_hands, '', name) FROM seats
    WHERE seats.game_id = log.game_id AND number = json_extract(entry, '$.seat')
) WHERE about_name IS NULL AND CASE WHEN instr(entry, '"note"') AND json_valid(entry)
    THEN json_extract(entry, '$.note') IN ('left', 'kicked', 'timed-out', 'skipped') END;
