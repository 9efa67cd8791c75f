-- A restored backup gives out game ids again. This tells a game's own messages from a lost namesake's.
ALTER TABLE games ADD COLUMN opened_by INTEGER NOT NULL DEFAULT 0;
