-- The daily expedition. A day is a date by UTC, as in '2027-01-31'.
CREATE TABLE days (day TEXT PRIMARY KEY, secret BLOB NOT NULL, par INTEGER NOT NULL);

CREATE TABLE attempts (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    day     TEXT NOT NULL REFERENCES days ON DELETE CASCADE,
    home    TEXT NOT NULL,
    actions TEXT NOT NULL,  -- With spaces between
    step    INTEGER NOT NULL,
    score   INTEGER,        -- NULL until the diamond is home
    PRIMARY KEY (user_id, day)
);
CREATE INDEX attempts_of_day ON attempts (day);

-- The servers that an attempt was played from, and what its player is called there.
CREATE TABLE attempt_servers (
    user_id  INTEGER NOT NULL,
    day      TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, day, guild_id),
    FOREIGN KEY (user_id, day) REFERENCES attempts ON DELETE CASCADE
);
CREATE INDEX attempt_servers_of_day ON attempt_servers (guild_id, day);

-- Running totals, so that attempts need not be kept.
CREATE TABLE daily_totals (
    user_id  INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    finished INTEGER NOT NULL,
    best     INTEGER NOT NULL,
    over_par INTEGER NOT NULL,
    streak   INTEGER NOT NULL,
    last_day TEXT NOT NULL
);
