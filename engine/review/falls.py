"""Splitting a large fall in a seat's prospects into its own decisions, the cards drawn and the rivals' moves.

The chart expects normal play from everyone, and average cards. So the expected lead changes with each
draw, and with each move that the normal level would not make. Two of the three sources are measured by
playing on from before and after each such change. The third is what remains of the fall.
"""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from engine.protocol import Game
from engine.review.hinted import normal_move
from engine.review.model import Fall, Source, Steps
from engine.review.prospects import sample_leads
from engine.review.protocol import Analyst
from engine.review.tasks import Task, Work
from engine.table.model import Entry

# In multiples of the chart's deals: the most deals for one change, and about the most for a whole fall.
_FOR_A_CHANGE, _FOR_A_FALL = 2, 10


class Change(NamedTuple):
    """Something that happened, as two ways to go on. Each is a position, and a move to make in it."""

    source: Source
    expected: tuple[Game, Steps]
    actual: tuple[Game, Steps]


def split_fall(
    game_name: str,
    analyst: Analyst,
    start: Game,
    rounds: Sequence[Sequence[Entry]],
    seat: int,
    size: float,
    seed: int,
    chart_deals: int,
) -> Work[Fall]:
    """Split the fall over some whole rounds, given the position before them and the moves of each."""
    log = [entry for entries in rounds for entry in entries]
    changes: list[Change] = yield Task(partial(_changes, game_name, start, log, seat))
    rivals_decisions = sum(
        analyst.ends_decision(action) for entry in log if entry.seat != seat for action in entry.actions
    )
    draws = sum(change.source == "cards" for change in changes)
    # Each measurement adds noise, so the source with more events is the one that is left over.
    rest: Source = "rivals" if rivals_decisions > draws else "cards"
    changes = [change for change in changes if change.source != rest]
    deals = max(1, min(_FOR_A_CHANGE * chart_deals, _FOR_A_FALL * chart_deals // max(1, len(changes))))

    totals: dict[Source, float] = {"own": 0, "cards": 0, "rivals": 0}
    for at, change in enumerate(changes):
        for sign, (position, move) in ((-1, change.expected), (1, change.actual)):
            samples = yield from sample_leads(analyst, position, move, f"{seed} fall {at}", range(deals))
            totals[change.source] += sign * fmean(leads[seat] for leads in samples)
    parts = {source: round(total) for source, total in totals.items()}
    parts[rest] = -round(size) - sum(parts.values())
    return Fall(start.round, start.round + len(rounds) - 1, parts["own"], parts["cards"], parts["rivals"])


def _changes(game_name: str, start: Game, log: Sequence[Entry], seat: int) -> list[Change]:
    """Every draw, and every run of one side's moves that departs from the normal level's."""
    game = start.copy()
    changes: list[Change] = []
    run: Change | None = None  # With all that has been done since it began.
    for entry in log:
        source: Source = "own" if entry.seat == seat else "rivals"
        usual = entry.cause == "forced" or entry.actions == normal_move(game_name, game, entry.seat)
        # The usual answer to an offer is part of the turn in which it is given.
        if run and run.source != source and not (usual and entry.seat != game.awaited):
            run = None
        for action in entry.actions:
            before, step = game.copy(), (entry.seat, action)
            if run is None and not usual:
                changes.append(run := Change(source, (before, ()), (before, ())))
            if run is not None:
                run = run._replace(actual=(run.actual[0], (*run.actual[1], step)))
                if not usual:
                    changes[-1] = run
            if any(event.reveals for event in game.apply(*step)) and game.awaited is not None:
                changes.append(Change("cards", (before, (step,)), (game.copy(), ())))
                run = None
    return changes
