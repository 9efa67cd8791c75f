ALTER TABLE seats ADD COLUMN standing_order TEXT;  -- JSON
ALTER TABLE seats ADD COLUMN order_end TEXT;       -- JSON
ALTER TABLE seats ADD COLUMN plays_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN away_until REAL NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN acted_in_dm INTEGER NOT NULL DEFAULT 0;

ALTER TABLE users ADD COLUMN notify_when_on TEXT NOT NULL DEFAULT 'away';
ALTER TABLE users ADD COLUMN language TEXT;
ALTER TABLE users ADD COLUMN sleeping_hours TEXT;  -- JSON
ALTER TABLE users ADD COLUMN away_until REAL NOT NULL DEFAULT 0;
UPDATE users SET notify_when_on = notify WHERE notify != 'off';
