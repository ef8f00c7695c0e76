"""Gathering players: opening a table, its lobby, invitations, and lists of tables."""
