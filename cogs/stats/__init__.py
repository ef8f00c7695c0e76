"""Results: a member's record, the leaderboards, and files of results."""
