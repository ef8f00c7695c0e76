"""Fit the weights of Rusty Industry's evaluator, and write them to engine/players/rusty/feature_weights.py.

Normal computers play each other, and misjudge buildings on purpose, so that poor choices are seen too. The
position at the end of every turn is then fitted to what came of it, by TD(λ) with least squares.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray

from cli.series import Series, each_game
from cogs.computers.search_pool import cores
from data.cards.builtin import builtin_cards
from engine.players.protocol import Choice, PlayerContext
from engine.players.rusty import feature_weights
from engine.players.rusty.evaluators import TURNS, blend, fingerprint, valuations
from engine.players.rusty.features import features, sure_points
from engine.players.rusty.moves import RatedMove
from engine.players.rusty.normal import best, normal
from engine.rusty.actions import Build, End, Upgrade
from engine.rusty.game import RustyGame, RustyView

Array = NDArray[np.float64]

_NOISE = 0.6  # In points, on the gain of a move that builds or upgrades.
_LAMBDA = 0.8  # For each turn.
_PASSES = 8
_MEAN_WEIGHT = 0.1  # How much the seats' mean score counts in the fit, against their leads.
_SHRINKING, _SMOOTHING = 15.0, 100.0  # Penalties on a weight's size, and on its change with the turns left.
_FILE = '''"""The evaluator's weights. `python -m benchmarks.rusty_fitting` writes this file."""

FITTED_CARDS = {cards}  # The fingerprint of the card set that they were fitted to.

# For each feature, its weight in points at each of the evaluator's numbers of turns left.
FEATURE_WEIGHTS: dict[str, tuple[float, ...]] = {{
{lines}}}
'''


class Played(NamedTuple):
    turn_ends: list[RustyGame]
    scores: list[int]


class Sample(NamedTuple):
    """One game as arrays, by turn and then by seat."""

    inputs: NDArray[np.float32]  # Each feature, spread over the numbers of turns left.
    sure: Array
    scores: Array


def _exploring(view: RustyView, context: PlayerContext) -> Choice:
    def misjudged(move: RatedMove) -> RatedMove:
        builds = any(isinstance(action, Build | Upgrade) for action in move.actions)
        return move._replace(gain=move.gain + context.rng.gauss(0, _NOISE)) if builds else move

    return normal(view, context, pick=lambda moves: best(list(map(misjudged, moves))))


def play(seed: int, number: int) -> Played:
    """Every fourth game has three players."""
    match = Series("rusty", builtin_cards("rusty"), [_exploring] * (4 if number % 4 else 3), seed).match(
        number
    )
    game, turn_ends = match.deal, []
    assert isinstance(game, RustyGame)
    for move in match.moves:
        for action in move.actions:
            if isinstance(action, End):
                turn_ends.append(game.copy())
            game.apply(move.seat, action)
    return Played(turn_ends, [score.total for score in game.scores()])


def _sample(played: Played) -> Sample:
    seats = [valuation for position in played.turn_ends for valuation in valuations(position)]
    values = np.array([list(features(valuation).values()) for valuation in seats], np.float32)
    shares = np.zeros((len(seats), len(TURNS)), np.float32)
    for row, valuation in enumerate(seats):
        at, share = blend(valuation.turns)
        shares[row, at : at + 2] = 1 - share, share
    shape = len(played.turn_ends), len(played.scores)
    inputs = (values[:, :, None] * shares[:, None, :]).reshape(*shape, -1)
    return Sample(inputs, np.reshape(list(map(sure_points, seats)), shape), np.array(played.scores, float))


def _as_leads(by_seat: NDArray[np.floating]) -> Array:
    """Take most of the seats' mean out of each turn, since a player compares leads."""
    leads: Array = by_seat - (1 - _MEAN_WEIGHT) * by_seat.mean(axis=1, keepdims=True, dtype=float)
    return leads


def _targets(sample: Sample, weights: Array, trust: float) -> Array:
    """The points still to come after each turn: a blend of the later estimates and the final scores."""
    estimates, targets = sample.sure + sample.inputs @ weights, np.empty_like(sample.sure)
    targets[-1] = sample.scores
    for turn in reversed(range(len(targets) - 1)):
        targets[turn] = trust * estimates[turn + 1] + (1 - trust) * targets[turn + 1]
    return targets - sample.sure


def fit(games: Sequence[Played]) -> dict[str, Array]:
    names, samples = list(features(valuations(games[0].turn_ends[0])[0])), list(map(_sample, games))
    size = len(names) * len(TURNS)
    # A last turn is unlike any other, so its weights are not tied to the rest.
    steps = np.diff(np.eye(len(TURNS)), axis=0)[1:]
    matrix = np.kron(np.eye(len(names)), _SHRINKING * np.eye(len(TURNS)) + _SMOOTHING * steps.T @ steps)
    for sample in samples:
        rows = _as_leads(sample.inputs).reshape(-1, size)
        matrix += rows.T @ rows
    weights = np.zeros(size)
    for done in range(_PASSES):
        totals = np.zeros(size)
        for sample in samples:
            targets = _as_leads(_as_leads(_targets(sample, weights, 1 - _LAMBDA if done else 0)))
            totals += targets.reshape(-1).astype(np.float32) @ sample.inputs.reshape(-1, size)
        weights = np.linalg.solve(matrix, totals)
    return dict(zip(names, weights.reshape(len(names), -1), strict=True))


def write(weights: dict[str, Array]) -> None:
    lines = (
        f'    "{name}": {tuple(round(float(each), 3) + 0 for each in row)},\n'
        for name, row in weights.items()
    )
    text = _FILE.format(cards=fingerprint(builtin_cards("rusty")), lines="".join(lines))
    Path(feature_weights.__file__).write_text(text)


def main(
    games: Annotated[int, typer.Option(min=1)] = 1600,
    seed: int = 1,
    jobs: Annotated[int, typer.Option(min=1)] = cores(),
) -> None:
    write(fit(list(each_game(partial(play, seed), games, jobs))))


if __name__ == "__main__":
    typer.run(main)
