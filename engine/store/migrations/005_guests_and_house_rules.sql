ALTER TABLE seats ADD COLUMN is_guest INTEGER NOT NULL DEFAULT 0;  -- `user_id` is then the keeper
ALTER TABLE seats ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN house_rules TEXT NOT NULL DEFAULT '[]';  -- JSON
ALTER TABLE games ADD COLUMN rematch_of INTEGER;
ALTER TABLE games ADD COLUMN ranked INTEGER NOT NULL DEFAULT 0;
UPDATE games SET ranked = 1 WHERE state IS NOT NULL
    AND (SELECT count(*) FROM seats WHERE game_id = games.id AND (user_id IS NOT NULL OR given_up)) >= 2;

ALTER TABLE servers ADD COLUMN house_rules TEXT NOT NULL DEFAULT '[]';  -- JSON: the admins' last choice
