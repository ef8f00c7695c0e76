"""What surrounds a game: lobby, seats, standing orders, undo and deadlines."""
