"""Rusty Industry."""
