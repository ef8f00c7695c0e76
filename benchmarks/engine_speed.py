"""Random play (list the legal actions, choose one, apply it) in each engine, beside catanatron's.

The engines take turns in one process, and each is timed by the CPU time that it uses. Setting a game
up is timed for ours and not for catanatron's.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Annotated

import catanatron
import typer

from data.cards.builtin import builtin_cards
from engine.games import GAMES

TARGETS = {"industria": 4, "industry": 4, "rusty": 1}  # Times catanatron's rate.
_CATAN_TURNS = 1000  # Where catanatron itself gives up on a game.

# Plays one game, and returns its actions and its seconds.
Run = Callable[[Random], tuple[int, float]]


def _ours(name: str, rng: Random) -> tuple[int, float]:
    rules, cards = GAMES[name], builtin_cards(name)
    actions, started = 0, process_time()
    game = rules.deal(cards, 4, rules.options, rng)
    while (seat := game.awaited) is not None:
        game.apply(seat, rng.choice(game.legal_actions(seat)))
        actions += 1
    return actions, process_time() - started


def _catan(rng: Random) -> tuple[int, float]:
    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    game = catanatron.Game(players, seed=rng.randrange(1, 2**31))
    actions, started = 0, process_time()
    while game.winning_color() is None and game.state.num_turns < _CATAN_TURNS:
        # It lists the next legal actions as it applies one. Its optional check of the action is off.
        game.execute(rng.choice(game.state.playable_actions), validate_action=False)
        actions += 1
    return actions, process_time() - started


def _rate(run: Run, rng: Random, seconds: float) -> float:
    actions, spent = 0, 0.0
    while spent < seconds:
        more, took = run(rng)
        actions, spent = actions + more, spent + took
    return actions / spent


def main(
    laps: Annotated[int, typer.Option(min=1)] = 15,
    seconds: Annotated[float, typer.Option(min=0.01, help="For each engine in each lap.")] = 0.4,
) -> None:
    runs: dict[str, Run] = {"catanatron": _catan, **{name: partial(_ours, name) for name in GAMES}}
    rng = Random(0)
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(laps):
        for name, run in runs.items():
            rates[name].append(_rate(run, rng, seconds))

    print("| Engine | Actions a second | Times catanatron (range of the laps) | Target |\n|---|---|---|---|")
    print(f"| catanatron | {median(rates['catanatron']):,.0f} | | |")
    for name in GAMES:
        ratios = [ours / theirs for ours, theirs in zip(rates[name], rates["catanatron"], strict=True)]
        ratio, target = median(ratios), TARGETS.get(name, 1)
        print(
            f"| {name} | {median(rates[name]):,.0f} | {ratio:.1f} ({min(ratios):.1f} to {max(ratios):.1f}) "
            f"| {target}: {'met' if ratio >= target else 'missed'} |"
        )


if __name__ == "__main__":
    typer.run(main)
