"""What surrounds a game: lobby, seats, advance orders, undo and deadlines."""
