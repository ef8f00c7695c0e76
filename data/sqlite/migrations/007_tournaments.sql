-- The columns beside the snapshot, and the two tables below, are for finding a tournament.
CREATE TABLE tournaments (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,  -- Never reused: old buttons carry it.
    guild    INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    status   TEXT NOT NULL,
    cards    TEXT NOT NULL,
    format   INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    due      REAL,  -- When its tables or its messages must next be seen to.
    posting  TEXT NOT NULL DEFAULT '{}',
    snapshot TEXT NOT NULL
);
CREATE INDEX tournaments_by_guild ON tournaments (guild, status);
CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE INDEX tournaments_by_due ON tournaments (due) WHERE due IS NOT NULL;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user       INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    PRIMARY KEY (tournament, user)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user);

-- A row outlives its table, as results do.
CREATE TABLE matches (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    thread     INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    table_id   INTEGER,
    PRIMARY KEY (tournament, thread)
) WITHOUT ROWID;
CREATE INDEX matches_by_thread ON matches (thread);
CREATE INDEX matches_by_table ON matches (table_id);
