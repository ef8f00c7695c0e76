"""Reviews of finished games, and trying a decision again."""
