"""The slash commands, a Cog for each group."""
