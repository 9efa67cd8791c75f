ALTER TABLE games ADD COLUMN before_move TEXT;  -- JSON: the state that an undo would bring back
ALTER TABLE seats ADD COLUMN since_turn INTEGER NOT NULL DEFAULT 0;
