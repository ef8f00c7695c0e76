"""Learning the games: the rules, and looking a card up."""
