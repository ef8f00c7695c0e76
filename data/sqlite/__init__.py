"""The database file: its connections, migrations, locks, backups and restore."""
