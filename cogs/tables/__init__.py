"""The one way to create, load, change, publish or delete a table."""
