"""The way in for someone who has just met the bot: its greeting, `/help` and `/play`."""
