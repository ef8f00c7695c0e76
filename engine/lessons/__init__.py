"""What teaches a newcomer: the scripts of the lessons, and the tips for a first game."""
