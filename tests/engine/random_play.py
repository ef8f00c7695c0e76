"""Seeded random play of any game, off-turn moves included."""

from collections import defaultdict

from engine.rusty.actions import Propose, Reprice
from engine.rusty.goods import KINDS, only

LONGEST_GAME = 5000


def _rusty_unlisted(game, seat, rng):
    gives, takes = (only(rng.choice(KINDS), rng.randrange(2)) for _ in range(2))
    return [
        Propose(game.next_offer(seat), rng.randrange(game.players), gives, takes, rng.randint(-3, 3)),
        Reprice(rng.choice(KINDS), rng.randrange(9)),
    ]


def unlisted(rules, game, seat, rng):
    """Some of the moves that are too many to list. They may well be refused."""
    return _rusty_unlisted(game, seat, rng) if rules.name == "rusty" else []


def random_move(game, rng):
    """A seat and one of its listed actions, the kind drawn first so that rare kinds get their turn."""
    seat = rng.randrange(game.players) if rng.random() < 0.1 else game.awaited
    if not game.legal_actions(seat):
        seat = game.awaited
    kinds = defaultdict(list)
    for action in game.legal_actions(seat):
        kinds[type(action)].append(action)
    return seat, rng.choice(rng.choice(list(kinds.values())))


def play_out(game, rng):
    for _ in range(LONGEST_GAME):
        if game.awaited is None:
            return game
        game.apply(*random_move(game, rng))
    raise AssertionError("The game does not end.")
