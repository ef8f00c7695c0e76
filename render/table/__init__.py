"""What surrounds any game: the lobby, the table message, and the private pages."""
