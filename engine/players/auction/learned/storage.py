"""Saving and loading the two networks that play a card set."""

from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import msgspec
import numpy as np

from engine.auction.cards import CardSet
from engine.players.auction.learned.auctions import Networks
from engine.players.auction.learned.network import Network


def weights_file(cards: CardSet) -> Path:
    """The file for a set's own networks. Its name follows from the cards' values, and not their names."""
    faces = [msgspec.structs.replace(card, name="", links=()) for card in cards.board]
    digest = sha256(msgspec.json.encode([faces, list(map(sorted, cards.neighbours))])).hexdigest()
    return Path(__file__).with_name(f"{cards.game}-{digest[:8]}.npz")


def any_cards_file(game: str) -> Path:
    """The file for the networks that play every set which has none of its own."""
    return Path(__file__).with_name(f"{game}-any-cards.npz")


def save(networks: Networks, file: Path) -> None:
    arrays = {
        f"{part}.{name}": values
        for part, network in networks._asdict().items()
        for name, values in network.weights.items()
    }
    with file.open("wb") as stream:
        np.savez_compressed(stream, **arrays)


def load(file: Path) -> Networks:
    with np.load(file) as stored:
        return Networks(
            *(
                Network({key.split(".")[1]: stored[key] for key in stored if key.startswith(part)})
                for part in Networks._fields
            )
        )


@lru_cache(maxsize=4)
def networks_for(cards: CardSet) -> Networks:
    own = weights_file(cards)
    return load(own if own.exists() else any_cards_file(cards.game))
