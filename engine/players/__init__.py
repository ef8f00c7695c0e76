"""Computer opponents. They see a view, never the game."""
