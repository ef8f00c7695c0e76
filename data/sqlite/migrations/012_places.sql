-- Tables outside servers. Their `guild` is 1. A table on a private page holds no channel: its `channel` is 0.

DROP INDEX one_game_a_channel;
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel) WHERE status IN ('lobby', 'playing') AND channel != 0;

ALTER TABLE tables ADD COLUMN purpose TEXT NOT NULL DEFAULT 'game';  -- Or 'lesson', or 'daily'.
