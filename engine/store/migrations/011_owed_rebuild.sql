-- It has a row from when someone's data is deleted until the file has been rebuilt without it.
CREATE TABLE owed_rebuild (since REAL NOT NULL);

-- Earlier releases left a large file as it was, and never tried a failed rebuild again.
INSERT INTO owed_rebuild SELECT 0 FROM games LIMIT 1;
