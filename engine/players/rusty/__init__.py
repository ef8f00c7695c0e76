"""Computer players for Rusty Industry."""
