"""The boards of a seeded game between computer players, as a table would show them."""

from collections.abc import Iterator
from random import Random
from typing import Any

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS
from render.context import RenderContext
from render.pictures.painters import PAINTERS
from render.wording import Wording

NAMES = ("Ada", "Isambard", "Émilie", "Nikola")


def stages(game: str, players: int, seed: int, level: str = "normal") -> Iterator[RenderContext[Any]]:
    """An onlooker's context at the start, and after every move."""
    rng = Random(seed)
    played = GAMES[game].deal(builtin_cards(game), players, GAMES[game].options, rng)
    while True:
        yield RenderContext(played.view(None), NAMES[:players], Wording())
        if played.awaited is None:
            return
        seat = (*played.consulted, played.awaited)[0]
        for action in PLAYERS[game][level](played.view(seat), PlayerContext(rng, Effort(1))).actions:
            played.apply(seat, action)


def boards(game: str, players: int, seed: int) -> list[RenderContext[Any]]:
    """Only the stages at which the picture changes."""
    shown, last = [], None
    for context in stages(game, players, seed):
        scene = PAINTERS[game].scene(context)
        if scene != last:
            shown.append(context)
        last = scene
    return shown
