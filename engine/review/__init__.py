"""Reviewing a finished game: which decisions cost a seat points, and why."""
