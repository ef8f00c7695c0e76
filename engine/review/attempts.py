"""Letting a player try a reviewed decision again, and judging the new move."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from engine.games import ANALYSTS
from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS
from engine.protocol import Action, Game, View
from engine.review.model import Moment, Steps
from engine.review.protocol import after_move
from engine.review.sampling import compare
from engine.review.tasks import Work

_GOOD_SHARE = 1 / 3  # A move is about as good if it loses no more than this share of what the mistake lost.


class Attempt(NamedTuple):
    game: Game  # Its hidden cards are made up, so it must not be shown once the decision is over.
    move: Steps
    over: bool


class Verdict(NamedTuple):
    kind: Literal["found", "same", "good", "worse", "unclear"]
    loss: float = 0  # In points, against the move that the review advises.


def attempt(game_name: str, view: View, clicks: Sequence[Sequence[Action]]) -> Attempt:
    """Replay a player's clicks so far, with forced moves and computers' answers to offers. Raises Refused."""
    assert view.seat is not None
    seat, ends, rng = view.seat, ANALYSTS[game_name].ends_decision, Random(0)
    game = view.determinize(rng)
    move: list[tuple[int, Action]] = []

    def over() -> bool:
        return bool(move) and move[-1][0] == seat and ends(move[-1][1])

    def play(actor: int, actions: Sequence[Action]) -> None:
        for action in actions:
            if not over():
                game.apply(actor, action)
                move.append((actor, action))

    for click in clicks:
        play(seat, click)
        while not over():
            if asked := [other for other in game.consulted if other != seat]:
                answer = PLAYERS[game_name]["normal"](game.view(asked[0]), PlayerContext(rng, Effort(0)))
                play(asked[0], answer.actions)
            elif (forced := game.forced()) is not None:
                play(seat, (forced,))
            else:
                break
    return Attempt(game, tuple(move), over())


def judge(
    game_name: str, view: View, mistake: Moment, move: Steps, most_deals: int | None = None
) -> Work[Verdict]:
    analyst, start = ANALYSTS[game_name], view.determinize(Random(0))
    result = after_move(start, move).to_json()
    if result == after_move(start, mistake.other).to_json():
        return Verdict("found")
    if result == after_move(start, mistake.played).to_json():
        return Verdict("same", mistake.gap)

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
        return Verdict("good", round(gap.mean, 1))
    return Verdict("worse" if gap.interval[0] > 0 else "unclear", round(gap.mean, 1))
