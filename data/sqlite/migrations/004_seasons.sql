-- A season's leaderboard is summed from this index alone.
CREATE INDEX results_by_season ON results (guild, game, rated, finished, user, rank, score)
    WHERE finished IS NOT NULL;
