-- The members who want to be told when a lobby of a game opens in a server.
CREATE TABLE table_alerts (
    guild   INTEGER NOT NULL,
    game    TEXT NOT NULL,
    user    INTEGER NOT NULL,
    renewed REAL NOT NULL,  -- When they asked, or a later time at which they are known to have played.
    PRIMARY KEY (guild, game, user)
) WITHOUT ROWID;
CREATE INDEX table_alerts_by_user ON table_alerts (user);

-- The lobbies that have alerts still to send, and when.
CREATE TABLE pending_alerts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild    INTEGER NOT NULL,
    due      REAL NOT NULL
);

-- Who was told of which lobby. It holds the daily limit, and keeps anyone from being told twice.
CREATE TABLE sent_alerts (
    user     INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    guild    INTEGER NOT NULL,
    sent     REAL NOT NULL,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
