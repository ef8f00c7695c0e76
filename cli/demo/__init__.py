"""The real bot in simcord's browser page, on loopback."""
