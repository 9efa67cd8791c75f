"""Every day's deal follows from one secret, and each person's day leaves a result."""

import secrets
import sqlite3

_STATEMENTS = (
    "CREATE TABLE root_secret (secret BLOB NOT NULL)",
    # Both are NULL for a day that is dealt already, which has no points.
    "ALTER TABLE days ADD COLUMN start TEXT",
    "ALTER TABLE days ADD COLUMN purse INTEGER",
    """CREATE TABLE results (
        user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        day     TEXT NOT NULL,
        par     REAL NOT NULL,
        turns   INTEGER,  -- NULL if they ran out
        lost    REAL,
        points  INTEGER,
        PRIMARY KEY (user_id, day)
    ) WITHOUT ROWID""",
    # These are in `daily_totals` too, which from now on is only read. Results count from its last day on.
    "INSERT INTO results SELECT user_id, day, par, score, NULL, NULL FROM attempts JOIN days USING (day) "
    "WHERE score IS NOT NULL",
    "ALTER TABLE attempts DROP COLUMN score",
    """CREATE TABLE shares (
        user_id    INTEGER NOT NULL,
        day        TEXT NOT NULL,
        channel_id INTEGER NOT NULL,
        PRIMARY KEY (user_id, day, channel_id),
        FOREIGN KEY (user_id, day) REFERENCES attempts ON DELETE CASCADE
    ) WITHOUT ROWID""",
)


def migrate(connection: sqlite3.Connection) -> None:
    """Take the step."""
    for statement in _STATEMENTS:
        connection.execute(statement)
    connection.execute("INSERT INTO root_secret VALUES (?)", [secrets.token_bytes(32)])
