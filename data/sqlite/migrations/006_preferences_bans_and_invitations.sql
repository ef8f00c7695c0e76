-- A member's own choices, which hold in every server.
CREATE TABLE preferences (
    user INTEGER PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE bans (
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;

-- The last day's, for their rate limits. A target is a user or a role.
CREATE TABLE invitations (
    guild  INTEGER NOT NULL,
    sender INTEGER NOT NULL,
    target INTEGER NOT NULL,
    sent   REAL NOT NULL
);
CREATE INDEX invitations_by_guild ON invitations (guild, sender);
CREATE INDEX invitations_by_time ON invitations (sent);

-- The order in which ratings are worked out again after a result is voided.
CREATE INDEX rated_results_in_order ON results (guild, game, finished) WHERE mu_after IS NOT NULL;

-- `members` finds every table that holds a user's id. Schema 1 left out the host of a deserted lobby.
INSERT OR IGNORE INTO members SELECT id, host FROM tables WHERE host IS NOT NULL;
