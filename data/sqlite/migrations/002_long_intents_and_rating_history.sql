-- What a control means, where that is too long for its id. The id then holds the key.
CREATE TABLE long_intents (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key      TEXT NOT NULL,
    intent   TEXT NOT NULL,
    PRIMARY KEY (table_id, key)
) WITHOUT ROWID;

-- These are NULL in the results that schema 1 stored. The ratings are NULL in an unrated result too.
ALTER TABLE results ADD COLUMN finished REAL;
ALTER TABLE results ADD COLUMN mu_before REAL;
ALTER TABLE results ADD COLUMN sigma_before REAL;
ALTER TABLE results ADD COLUMN mu_after REAL;
ALTER TABLE results ADD COLUMN sigma_after REAL;
