-- Card sets by the hash of their JSON, so that any number of games share one copy.
CREATE TABLE card_sets (
    key  TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- The columns beside the snapshot are for finding a table, and for ending one that cannot be read.
CREATE TABLE tables (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,  -- Never reused: old buttons carry it.
    guild    INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    host     INTEGER,
    status   TEXT NOT NULL,
    cards    TEXT NOT NULL,
    format   INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    due      REAL,  -- When a computer or the clock must next act.
    post_due REAL,  -- When its messages must next be seen to.
    posting  TEXT NOT NULL DEFAULT '{}',
    snapshot TEXT NOT NULL
);
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel);
CREATE INDEX tables_by_guild ON tables (guild, status);
CREATE INDEX tables_by_cards ON tables (cards);
CREATE INDEX tables_by_due ON tables (due);
CREATE INDEX tables_by_post_due ON tables (post_due) WHERE post_due IS NOT NULL;

CREATE TABLE deals (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    state    TEXT NOT NULL
);

CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    is_move  INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user     INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user);

-- Results outlive their tables.
CREATE TABLE results (
    table_id INTEGER NOT NULL,
    user     INTEGER NOT NULL,
    guild    INTEGER NOT NULL,
    game     TEXT NOT NULL,
    rated    INTEGER NOT NULL,
    rank     INTEGER NOT NULL,
    score    INTEGER,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;
CREATE INDEX results_by_guild ON results (guild, user);

CREATE TABLE ratings (
    guild INTEGER NOT NULL,
    game  TEXT NOT NULL,
    user  INTEGER NOT NULL,
    mu    REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (guild, game, user)
) WITHOUT ROWID;

-- A server's language, pace and card sets. Server 0 is the bot's own: its heartbeats and command hash.
CREATE TABLE settings (
    guild INTEGER NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (guild, name)
) WITHOUT ROWID;
