"""Tournaments: who sits where, and how the entrants stand."""
