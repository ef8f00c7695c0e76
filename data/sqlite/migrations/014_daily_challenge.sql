-- The daily challenge. A day is counted from the Unix epoch, in UTC.

CREATE TABLE challenges (
    day    INTEGER NOT NULL,
    game   TEXT NOT NULL,
    seed   TEXT NOT NULL,
    effort INTEGER NOT NULL,
    place  INTEGER,  -- What a computer made of the player's seat, once that is known.
    lead   INTEGER,
    PRIMARY KEY (day, game)
) WITHOUT ROWID;

CREATE TABLE tries (
    user     INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    game     TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    place    INTEGER,  -- NULL until it is finished.
    lead     INTEGER,
    ranked   INTEGER NOT NULL DEFAULT 0,  -- It was finished on its own day.
    PRIMARY KEY (user, day, game)
) WITHOUT ROWID;
CREATE UNIQUE INDEX tries_by_table ON tries (table_id);

-- Who has opened the challenge in which server. Only the last days are kept.
CREATE TABLE challengers (
    guild INTEGER NOT NULL,
    day   INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    PRIMARY KEY (guild, day, user)
) WITHOUT ROWID;

-- Keeps someone who has erased their data from a second try on the same day. Only that day's are kept.
CREATE TABLE erased_tries (
    day         INTEGER NOT NULL,
    game        TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,  -- Of their id. One user in 65,536 has the same.
    PRIMARY KEY (day, game, fingerprint)
) WITHOUT ROWID;
