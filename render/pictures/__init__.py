"""The pictures: a small drawing toolkit, and a painter for each game."""
