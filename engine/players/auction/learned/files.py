"""Which card sets have trained networks. This module does without numpy."""

from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import msgspec

from engine.auction.cards import CardSet


def weights_file(cards: CardSet) -> Path:
    """The file for a set's networks. Its name follows from all that matters in play, which names do not."""
    faces = [msgspec.structs.replace(card, name="", links=()) for card in cards.board]
    digest = sha256(msgspec.json.encode([faces, list(map(sorted, cards.neighbours))])).hexdigest()
    return Path(__file__).with_name(f"{cards.game}-{digest[:8]}.npz")


@lru_cache(maxsize=32)
def has_networks(cards: CardSet) -> bool:
    return weights_file(cards).exists()
