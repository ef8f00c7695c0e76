"""A game in progress: moves, private pages, seats, and stopping and resuming it."""
