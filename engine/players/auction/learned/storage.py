"""Saving and loading a card set's two networks."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from engine.auction.cards import CardSet
from engine.players.auction.learned.auctions import Networks
from engine.players.auction.learned.files import weights_file
from engine.players.auction.learned.network import Network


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
    return load(weights_file(cards))
