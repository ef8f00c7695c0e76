-- Every change to a channel or a role asks which of the server's tables could not be shown.
CREATE INDEX unshown_tables ON tables (guild)
    WHERE json_extract(CASE json_valid(posting) WHEN 1 THEN posting END, '$.failures');

-- A member's records are summed from this index alone. It also finds what /forgetme erases.
CREATE INDEX results_by_user ON results (user, guild, game, rated, rank, score);
CREATE INDEX ratings_by_user ON ratings (user);

-- The order of a leaderboard.
CREATE INDEX ratings_by_rank ON ratings (guild, game, mu - 3 * sigma DESC);
