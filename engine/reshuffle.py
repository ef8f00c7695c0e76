"""Shuffling again the cards of a game in progress that have not been turned up yet."""

from random import Random

from msgspec import Raw, json

from engine.games import REGISTERED


def reshuffled(game: str, deal: bytes, state: bytes, rng: Random) -> tuple[bytes, bytes]:
    """A game's stored deal and present state, with its undrawn cards in a new order.

    The cards already drawn keep their places in the deal, so the log still leads from the deal to the state.
    Nothing else in either is touched. Raises ValueError or KeyError if they are damaged.
    """
    first, present = (json.decode(stored, type=dict[str, Raw]) for stored in (deal, state))
    for name, shuffle in REGISTERED[game].decks.items():
        dealt, undrawn = (json.decode(stored[name], type=list[int]) for stored in (first, present))
        drawn = dealt[: len(dealt) - len(undrawn)]
        if drawn + undrawn != dealt:
            raise ValueError(f"Its {name} is not what is left of the one that was dealt")
        undrawn = list(shuffle(undrawn, rng))
        first[name], present[name] = Raw(json.encode(drawn + undrawn)), Raw(json.encode(undrawn))
    return json.encode(first), json.encode(present)
