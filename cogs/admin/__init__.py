"""Running a server's games: its settings, its card sets, and its moderators' commands."""
