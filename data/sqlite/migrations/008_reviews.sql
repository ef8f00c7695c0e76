-- A user's review of a finished game. Until it is done, the row is the request for it.
CREATE TABLE reviews (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user      INTEGER NOT NULL,
    requested REAL NOT NULL,
    review    TEXT,
    step      INTEGER NOT NULL DEFAULT 0,  -- Counts changes to the attempt, so that an old control is known.
    attempt   TEXT,                        -- The decision that is being tried again.
    PRIMARY KEY (table_id, user)
);
CREATE INDEX reviews_by_user ON reviews (user, requested);
CREATE INDEX reviews_pending ON reviews (requested) WHERE review IS NULL;
