"""The `magnate` command."""
