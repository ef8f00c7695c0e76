"""Measurements of speed, memory, balance and strength. Run each with `python -m`."""
