"""Computer players. Each is given only what its seat may see."""
