"""Each game's painter, by the game's name."""

from render.games import DISPLAYS

PAINTERS = {name: display.painter for name, display in DISPLAYS.items()}
