"""Computer seats' turns, and the workers that they search in."""
