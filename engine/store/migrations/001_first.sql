-- Ids of users, servers, channels and messages are Discord's. Times are seconds since the Unix epoch.

CREATE TABLE servers (
    id         INTEGER PRIMARY KEY,
    edition    TEXT NOT NULL,  -- of the latest game, as the default for the next
    language   TEXT NOT NULL,
    removed_at REAL            -- when the bot was removed from it
);
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, since old buttons carry it
    guild_id      INTEGER REFERENCES servers ON DELETE CASCADE,  -- NULL for a solo game
    channel_id    INTEGER NOT NULL,
    host_id       INTEGER,
    edition       TEXT NOT NULL,
    language      TEXT NOT NULL,
    pace          TEXT NOT NULL,
    ending        TEXT,           -- NULL until the game is over
    opened_at     REAL NOT NULL DEFAULT (strftime('%s')),
    ended_at      REAL,
    secret        BLOB NOT NULL,
    rules_version INTEGER NOT NULL,
    step          INTEGER NOT NULL DEFAULT 0,
    state         TEXT,           -- JSON; NULL in the lobby
    post          TEXT NOT NULL,  -- JSON
    agenda        TEXT NOT NULL,  -- JSON
    -- These two follow from the rest, and are here for their indexes.
    due_at        REAL,
    unsettled     INTEGER NOT NULL DEFAULT 1
);
CREATE UNIQUE INDEX games_one_open_per_channel ON games (channel_id) WHERE ending IS NULL;
CREATE INDEX games_won ON games (channel_id) WHERE ending = 'won';
CREATE INDEX games_of_server ON games (guild_id, ending);
CREATE INDEX games_of_host ON games (host_id);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_unsettled ON games (guild_id) WHERE unsettled;

CREATE TABLE seats (
    game_id        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number         INTEGER NOT NULL,
    start          TEXT NOT NULL,
    user_id        INTEGER,
    name           TEXT NOT NULL,
    language       TEXT,
    level          TEXT NOT NULL,
    given_up       INTEGER NOT NULL,
    timeouts       INTEGER NOT NULL,
    turns          INTEGER NOT NULL,
    called_on_turn INTEGER NOT NULL,
    acted_at       REAL NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_of_user ON seats (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE log (
    id      INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    entry   TEXT NOT NULL  -- JSON
);
CREATE INDEX log_of_game ON log (game_id, turn);

CREATE TABLE users (
    id            INTEGER PRIMARY KEY,
    notify        TEXT NOT NULL DEFAULT 'away',
    dm_channel_id INTEGER,
    dms_closed    INTEGER NOT NULL DEFAULT 0,
    must_be_told  INTEGER NOT NULL DEFAULT 0  -- that their DMs are closed
);

-- Running totals, so that statistics cost the same however many games are stored.
CREATE TABLE statistics (
    guild_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    name         TEXT NOT NULL,
    games        INTEGER NOT NULL,
    wins         INTEGER NOT NULL,
    ranked_games INTEGER NOT NULL,  -- those with at least two humans
    ranked_wins  INTEGER NOT NULL,
    diamonds     INTEGER NOT NULL,
    robbed       INTEGER NOT NULL,
    fastest_win  INTEGER,           -- in the winner's own turns
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX statistics_of_user ON statistics (user_id);
CREATE INDEX statistics_ranking ON statistics (guild_id, ranked_wins DESC, ranked_games) WHERE ranked_games > 0;
