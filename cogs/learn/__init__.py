"""Learning the games: the welcome, the rules, and looking a card up."""
