"""How many clicks a turn of Rusty Industry takes.

    python -m benchmarks.rusty_clicks [--games N]

Normal computers play seeded games of four. Each of their moves is then made through the table's controls, by
the shortest way that builds, upgrades, loads, fills, exports, sells or lists the same things. A click is a
button or a pick from a menu. Taps also count the opening of each menu. Offers and changes of price are left
out, and so is taking the gold in a turn that spends nothing afterwards, since End turn brings that gold.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random
from typing import Any

from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS
from engine.protocol import Action
from engine.rusty import actions as do
from render.context import RenderContext
from render.games import PRESENTERS
from render.panel import Buttons, Menu, Open, Panel, Play
from render.wording import Wording
from tests.support.heights import NAMES, decisions, shown

PRESENTER = PRESENTERS["rusty"]
Goals = Counter[tuple[object, ...]]


def _goals(actions: Sequence[Action]) -> Goals:
    """What a move achieves. Selling and buying count only where they do not pay for something else."""
    goals: Goals = Counter()
    alone = len({type(action) for action in actions}) == 1
    for action in actions:
        match action:
            case do.Sell(goods) | do.Discard(goods) if alone:
                goals.update({(type(action), good): count for good, count in enumerate(goods) if count})
            case do.Post(good, count) | do.Take(_, good, count) if alone:
                goals[type(action), good] += count
            case do.Load(cards):
                goals.update((do.Load, card) for card in cards)
            case do.Export(_, crates):
                goals[do.Export,] += crates
            case do.Build() | do.Upgrade() | do.Fill() | do.End() | do.Ready():
                goals[action,] += 1
            case do.TakeGold() if alone:
                goals[action,] += 1
    return goals


def _ways(panel: Panel, game: Any, seat: int, follow: bool = True) -> Iterator[tuple[Play, int, int]]:
    """Each move on a panel or on a page of choices behind it, with its clicks and taps."""
    for block in panel:
        if isinstance(block, Buttons | Menu):
            taps, controls = (1, block.buttons) if isinstance(block, Buttons) else (2, block.options)
            for intent in (control.intent for control in controls):
                if isinstance(intent, Play):
                    yield intent, 1, taps
                elif follow and isinstance(intent, Open) and intent.page[0] == "all":
                    page = PRESENTER.page(RenderContext(game.view(seat), NAMES, Wording()), intent.page)
                    yield from ((play, 2, taps + more) for play, _, more in _ways(page, game, seat, False))


def _cost(table: Panel, game: Any, actions: Sequence[Action]) -> tuple[int, int] | None:
    """The clicks and taps of a move, or None if the table has no way to make it."""
    seat, wanted, clicks, taps = game.awaited, _goals(actions), 0, 0
    while wanted:
        ways = [
            (-made.total(), more_clicks, more_taps, at, play)
            for at, (play, more_clicks, more_taps) in enumerate(_ways(table, game, seat))
            if (made := _goals(play.actions)) and made <= wanted
        ]
        if not ways:
            return None
        _, more_clicks, more_taps, _, play = min(ways)
        wanted, clicks, taps = wanted - _goals(play.actions), clicks + more_clicks, taps + more_taps
        for action in play.actions:
            game.apply(seat, action)
        table = PRESENTER.table(RenderContext(game.view(None), NAMES, Wording()))
    return clicks, taps


def _moves(seed: int) -> Iterator[tuple[tuple[int, int], Sequence[Action], tuple[int, int] | None]]:
    """Each move of a game with the round and seat of its turn, and its cost."""
    for session in decisions("rusty", seed):
        game = session.game
        if game.awaited is not None and not game.consulted:
            player = PLAYERS["rusty"]["normal"]
            actions = player(game.view(game.awaited), PlayerContext(Random(0), Effort(0))).actions
            if _goals(actions):
                yield (game.round, game.awaited), actions, _cost(shown(session), game.copy(), actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=10, choices=range(1, 101), metavar="N")
    turns = clicks = taps = unmade = 0
    for seed in range(parser.parse_args().games):
        for _, group in groupby(_moves(seed), key=lambda move: move[0]):
            turn = list(group)
            turns += 1
            for at, (_, actions, cost) in enumerate(turn):
                later = [action for move in turn[at + 1 :] for action in move[1]]
                spends = any(isinstance(action, do.Upgrade | do.Fill | do.Take | do.Buy) for action in later)
                if cost is None:
                    unmade += 1
                elif spends or tuple(actions) != (do.TakeGold(),):
                    clicks, taps = clicks + cost[0], taps + cost[1]
    print(f"{turns} turns: {clicks / turns:.2f} clicks and {taps / turns:.2f} taps each.")
    print(f"{unmade} moves needed other controls, and are not counted.")


if __name__ == "__main__":
    main()
