"""Shuffling again the cards of a game in progress that have not been turned up yet."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Raw, json

from engine.auction.game import shuffled_by_era


def _shuffled(cards: Sequence[int], rng: Random) -> Sequence[int]:
    return rng.sample(cards, len(cards))


# For each game, the keys of its stored state that hold a deck, top card first, and how each is shuffled.
_DECKS: dict[str, dict[str, Callable[[Sequence[int], Random], Sequence[int]]]] = {
    "industria": {"deck": shuffled_by_era},
    "industry": {"deck": shuffled_by_era},
    "rusty": {"auction_deck": _shuffled, "order_deck": _shuffled},
}


def reshuffled(game: str, deal: bytes, state: bytes, rng: Random) -> tuple[bytes, bytes]:
    """A game's stored deal and present state, with its undrawn cards in a new order.

    The cards already drawn keep their places in the deal, so the log still leads from the deal to the state.
    Nothing else in either is touched. Raises ValueError or KeyError if they are damaged.
    """
    first, present = (json.decode(stored, type=dict[str, Raw]) for stored in (deal, state))
    for name, shuffle in _DECKS[game].items():
        dealt, undrawn = (json.decode(stored[name], type=list[int]) for stored in (first, present))
        drawn = dealt[: len(dealt) - len(undrawn)]
        if drawn + undrawn != dealt:
            raise ValueError(f"Its {name} is not what is left of the one that was dealt")
        undrawn = list(shuffle(undrawn, rng))
        first[name], present[name] = Raw(json.encode(drawn + undrawn)), Raw(json.encode(undrawn))
    return json.encode(first), json.encode(present)
