"""A review in words, for its pages and for the command line."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from engine.games import GAMES
from engine.protocol import Game, Reason, Score, View
from engine.review.decisions import position_before
from engine.review.model import Fall, Moment, Review, Steps
from engine.table.model import Entry
from render.context import RenderContext
from render.games import DISPLAYS, PRESENTERS
from render.limits import size
from render.wording import Wording

_MOVE_ROOM = 450
_MOST_UNUSED = 8


@dataclass(frozen=True)
class Reviewed:
    """A review, with the positions that it speaks of."""

    game: str
    review: Review
    end: RenderContext[Any]
    scores: Sequence[Score]
    views: dict[int, View]  # What the seat saw before each of its moments, by the log's number.
    placed: bool = True  # False if someone's leaving, and not the scores alone, settled the player's place.

    def at(self, moment: Moment) -> RenderContext[Any]:
        return replace(self.end, view=self.views[moment.move])


def _strong(context: RenderContext[Any], text: str) -> str:
    return f"**{text}**" if context.markdown else text


def _each_step(game: str, context: RenderContext[Any], move: Steps) -> list[str]:
    """The words for each action of a move. They are empty for one that is not worth telling."""
    position, seat, steps = context.view.determinize(Random(0)), context.view.seat, []
    for actor, action in move:
        steps.append(
            DISPLAYS[game].review_words.step(replace(context, view=position.view(seat)), actor, action)
        )
        position.apply(actor, action)
    return steps


def steps_of(game: str, context: RenderContext[Any], move: Steps) -> list[str]:
    return list(filter(None, _each_step(game, context, move)))


def _joined(game: str, context: RenderContext[Any], steps: Sequence[str]) -> str:
    shown = list(steps)
    while size(" · ".join(shown)) > _MOVE_ROOM:
        shown.pop()
    if more := len(steps) - len(shown):
        shown.append(context.say("review-more-steps", count=more))
    return " · ".join(shown) or DISPLAYS[game].review_words.idle(context)


def move_line(game: str, context: RenderContext[Any], move: Steps) -> str:
    return _joined(game, context, steps_of(game, context, move))


def short_move(game: str, context: RenderContext[Any], move: Steps) -> str:
    """A move in a few words, or an empty text for a long turn or a move of several steps."""
    steps = steps_of(game, context, move)
    return "" if GAMES[game].long_turns or len(steps) > 1 else _joined(game, context, steps)


def heading(game: str, context: RenderContext[Any]) -> str:
    """When a decision was made, and what about."""
    when = context.say.about(game)("review-round", round=context.view.round)
    return f"{when} · {DISPLAYS[game].review_words.subject(context)}"


def reason_lines(reviewed: Reviewed, moment: Moment) -> list[str]:
    game, context, mistake = reviewed.game, reviewed.at(moment), moment is not reviewed.review.best
    say = context.say
    moves = moment.played, moment.other
    if GAMES[game].long_turns:
        played, other = say("review-your-turn"), say("review-other-turn", mistake=int(mistake))
    elif any(len(steps_of(game, context, move)) > 1 for move in moves):  # No one step stands for it.
        played, other = say("review-your-move"), say("review-other-move", mistake=int(mistake))
    else:
        played, other = (say("review-quoted", move=move_line(game, context, move)) for move in moves)
    better, worse = (other, played) if mistake else (played, other)
    return worded_reasons(game, context, moment.reasons, better, worse)


def worded_reasons(
    game: str, context: RenderContext[Any], reasons: Sequence[Reason], better: str, worse: str
) -> list[str]:
    """Why one move beats another, given what to call the two."""
    say, names, lines = context.say, {"better": better, "worse": worse}, []
    for reason in reasons:
        facts = {
            fact: say("review-chance", tenths=value) if fact.startswith("chance") else value
            for fact, value in reason.facts.items()
        }
        line = PRESENTERS[game].reason(
            context,
            Reason(reason.why, {**facts, **names, **DISPLAYS[game].review_words.facts(context, reason)}),
        )
        lines.append(line[0].upper() + line[1:])
    return lines


def _without(steps: Sequence[str], shared: Counter[str]) -> list[str]:
    left, kept = shared.copy(), []
    for step in steps:
        left[step] -= 1
        if left[step] < 0:
            kept.append(step)
    return kept


def _faulted_steps(reviewed: Reviewed, moment: Moment) -> dict[int, str]:
    """The steps of a mistake that the better move leaves out, by their places.

    If there are none, the mistake was to stop too soon, so its last step stands for it.
    """
    game, context = reviewed.game, reviewed.at(moment)
    better, faulted = Counter(steps_of(game, context, moment.other)), {}
    for at, step in enumerate(_each_step(game, context, moment.played)):
        better[step] -= 1
        if step and better[step] < 0:
            faulted[at] = step
    return faulted or {len(moment.played) - 1: ""}


def was_hinted(reviewed: Reviewed, moment: Moment) -> bool:
    """Whether a hint advises all that the review finds fault with."""
    return bool(moment.hinted) and set(_faulted_steps(reviewed, moment)) <= set(moment.hinted)


def _hint_lines(reviewed: Reviewed, moment: Moment) -> list[str]:
    context = reviewed.at(moment)
    if was_hinted(reviewed, moment):
        return [context.say("review-hinted")]
    if steps := [step for at, step in _faulted_steps(reviewed, moment).items() if at in moment.hinted]:
        return [context.say("review-partly-hinted", move=_joined(reviewed.game, context, steps))]
    return []


def moment_lines(reviewed: Reviewed, moment: Moment) -> list[str]:
    """The two moves, the gap between them, and why. Steps that two long turns share are listed once."""
    game, context, mistake = reviewed.game, reviewed.at(moment), moment is not reviewed.review.best
    say, (played, other) = (
        context.say,
        (steps_of(game, context, move) for move in (moment.played, moment.other)),
    )
    shared = Counter(played) & Counter(other) if GAMES[game].long_turns else Counter()
    both = [say("review-both", move=_joined(game, context, list(shared.elements())))] if shared else []
    yours, instead = (
        _strong(context, _joined(game, context, _without(steps, shared))) for steps in (played, other)
    )
    low, high = moment.interval
    gap = _strong(context, say("review-points", points=moment.gap))
    if low < high:
        gap = say("review-interval", points=gap, low=low, high=high)
    return [
        *both,
        say("review-played", move=yours, mistake=int(mistake)),
        say("review-better" if mistake else "review-instead", move=instead),
        say("review-cost" if mistake else "review-gained", points=gap),
        *(f"- {line}" for line in reason_lines(reviewed, moment)),
        *_hint_lines(reviewed, moment),
    ]


def fall_lines(reviewed: Reviewed, fall: Fall) -> tuple[str, str]:
    """When the player's prospects fell and chiefly why, and then the three parts of the fall."""
    say = reviewed.end.say.about(reviewed.game)
    if fall.first_round == fall.last_round:
        when = say("review-round", round=fall.first_round)
    else:
        when = say("review-rounds", first=fall.first_round, last=fall.last_round)
    parts = {"own": fall.own, "cards": fall.cards, "rivals": fall.rivals}
    details = say("review-fall-parts", **{source: _signed(part) for source, part in parts.items()})
    within = (it for it in reviewed.review.mistakes if fall.first_round <= it.round <= fall.last_round)
    if any(was_hinted(reviewed, mistake) for mistake in within):
        details += f". {say('review-fall-expects-hint')}"
    return say("review-fall", when=when, points=fall.size, source=fall.chief_source or "several"), details


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def result_line(reviewed: Reviewed) -> str:
    context, scores, seat = reviewed.end, reviewed.scores, reviewed.review.seat
    rival = min(
        (other for other in range(len(scores)) if other != seat), key=lambda other: scores[other].rank
    )
    own = scores[seat]
    if not reviewed.placed:
        return context.say("review-seat-ended", points=own.total)
    margin = abs(own.total - scores[rival].total)
    facts: dict[str, int | str] = {"points": own.total, "margin": margin, "name": context.marked(rival)}
    return context.say("review-won" if own.rank == 1 else "review-lost", rank=own.rank, **facts)


def coverage_line(reviewed: Reviewed) -> str:
    review, say = reviewed.review, reviewed.end.say
    if not review.judged:
        return say("review-none-judged")
    turns = int(GAMES[reviewed.game].long_turns)
    judged = say("review-judged", count=review.judged, turns=turns, unclear=review.unclear)
    return judged if review.mistakes else f"{say('review-no-mistake')} {judged}"


def money_lines(reviewed: Reviewed) -> list[str]:
    context, accounts = reviewed.end, reviewed.review.accounts
    say = context.say.about(reviewed.game)

    def side(title: str, amounts: dict[str, int]) -> list[str]:
        total = _strong(context, say(title, amount=sum(amounts.values())))
        return [total, *(f"- {say(account, amount=amount)}" for account, amount in amounts.items())]

    return [
        say("review-money-ends", start=accounts.start, left=accounts.left),
        *side("review-received", accounts.received),
        "",
        *side("review-spent", accounts.spent),
    ]


def unused_lines(reviewed: Reviewed) -> list[str]:
    context, unused = reviewed.end, reviewed.review.unused
    say = context.say.about(reviewed.game)
    if not unused:
        return [say("review-nothing-unused", game=reviewed.game)]
    points = sum(int(reason.facts.get("points", 0)) for reason in unused)
    lines = [PRESENTERS[reviewed.game].reason(context, reason) for reason in unused[:_MOST_UNUSED]]
    if more := len(unused) - len(lines):
        lines.append(say("review-more-steps", count=more))
    title = _strong(context, say("review-unused", game=reviewed.game, points=points))
    return [title, *(f"- {line}" for line in lines)]


def with_positions(
    game: str, review: Review, deal: Game, log: Sequence[Entry], names: Sequence[str], say: Wording
) -> Reviewed:
    end = position_before(deal, log, log[-1].number + 1)
    moments = (*review.mistakes, *filter(None, [review.best]))
    views = {moment.move: position_before(deal, log, moment.move).view(review.seat) for moment in moments}
    return Reviewed(
        game, review, RenderContext(end.view(review.seat), tuple(names), say), end.scores(), views
    )
