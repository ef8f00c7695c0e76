"""Letting a player try a reviewed decision again, and judging the new move."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from engine.games import ANALYSTS
from engine.players.protocol import History
from engine.protocol import Action, Event, Game, Reason, View
from engine.review.hinted import normal_move
from engine.review.model import Moment, Steps
from engine.review.protocol import after_move
from engine.review.sampling import compare
from engine.review.search import reasons_for
from engine.review.tasks import Task, Work

_GOOD_SHARE = 1 / 3  # A move is about as good if it loses no more than this share of what the mistake lost.


class Attempt(NamedTuple):
    game: Game  # Its hidden cards are made up, so it must not be shown once the decision is over.
    move: Steps
    over: bool
    answers: tuple[Event, ...] = ()  # What the rivals did in reply to the last click.


class Verdict(NamedTuple):
    kind: Literal["found", "same", "good", "worse", "unclear"]
    loss: float = 0  # In points, against the move that the review advises.
    # Why a right move beats the one made in the game, or why the advised move beats any other.
    reasons: tuple[Reason, ...] = ()

    @property
    def is_right(self) -> bool:
        return self.kind in ("found", "good")


def attempt(game_name: str, view: View, clicks: Sequence[Sequence[Action]]) -> Attempt:
    """Replay a player's clicks so far, with forced moves and computers' answers to offers. Raises Refused."""
    assert view.seat is not None
    seat, ends = view.seat, ANALYSTS[game_name].ends_decision
    game = view.determinize(Random(0))
    move: list[tuple[int, Action]] = []
    answers: list[Event] = []

    def over() -> bool:
        return bool(move) and move[-1][0] == seat and ends(move[-1][1])

    def play(actor: int, actions: Sequence[Action]) -> None:
        for action in actions:
            if not over():
                events = game.apply(actor, action)
                move.append((actor, action))
                answers.extend(events if actor != seat else ())

    for click in clicks:
        answers.clear()
        play(seat, click)
        while not over():
            if asked := [other for other in game.consulted if other != seat]:
                play(asked[0], normal_move(game_name, game, asked[0]))
            elif (forced := game.forced()) is not None:
                play(seat, (forced,))
            else:
                break
    return Attempt(game, tuple(move), over(), tuple(answers))


def judge(
    game_name: str,
    view: View,
    mistake: Moment,
    move: Steps,
    most_deals: int | None = None,
    history: History | None = None,
) -> Work[Verdict]:
    """Judge a move that is tried in place of a mistake. `history` is that of the whole reviewed game."""
    analyst, start = ANALYSTS[game_name], view.determinize(Random(0))
    result = after_move(start, move).to_json()
    if result == after_move(start, mistake.other).to_json():
        return Verdict("found", reasons=mistake.reasons)
    if result == after_move(start, mistake.played).to_json():
        return Verdict("same", mistake.gap, mistake.reasons)

    if history is not None:
        analyst = yield Task(partial(analyst.for_game, history))
    stage = analyst.budget.at_most(most_deals).confirmation
    allowed = max(analyst.least_gap / 2, _GOOD_SHARE * mistake.gap)
    comparison = yield from compare(
        analyst,
        view,
        mistake.other,
        move,
        "attempt",
        stage,
        lambda gap: abs(gap.mean - allowed) >= 3 * gap.error,
    )
    gap = comparison.gap
    if gap.mean <= allowed:
        # The first few deals are enough for reasons, since the verdict does not rest on them.
        gain = yield from compare(analyst, view, move, mistake.played, "attempt", stage, lambda _: True)
        return Verdict("good", round(gap.mean, 1), reasons_for(analyst, view, move, mistake.played, gain))
    reasons = reasons_for(analyst, view, mistake.other, move, comparison)
    return Verdict("worse" if gap.interval[0] > 0 else "unclear", round(gap.mean, 1), reasons)
