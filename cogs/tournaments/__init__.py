"""Running tournaments: changing one, opening its tables, and keeping its messages current."""
