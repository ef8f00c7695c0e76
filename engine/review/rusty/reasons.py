"""Why one turn of Rusty Industry is better than another: what each leaves the seat with, and leads to."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from engine.protocol import Event, Reason
from engine.review.comparison import Comparison
from engine.review.model import Steps
from engine.review.protocol import after_move
from engine.rusty.actions import Buy, Discard
from engine.rusty.events import Discarded
from engine.rusty.game import RustyGame, RustyView
from engine.rusty.goods import minus, plus
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import ECONOMY_A_POINT

# Rough worths in points, which only put the reasons in order.
_GOOD, _GOLD = 0.3, 0.08

Weighed = tuple[float, Reason]


def explain(view: RustyView, better: Steps, worse: Steps, comparison: Comparison) -> list[Reason]:
    assert view.seat is not None
    start, seat = view.determinize(Random(0)), view.seat
    good, bad = after_move(start, better), after_move(start, worse)
    turns = round(fmean(comparison.means("turns")))  # How many more turns the seat can expect.
    found = [*_points(good, bad, seat), *_waste_and_help(better, worse, good, bad, seat)]
    found += (
        [*_works(good, bad, seat, turns), *_stores(good, bad, seat)] if turns else _leftovers(good, bad, seat)
    )
    found.sort(key=lambda weighed: -weighed[0])
    reasons = [reason for _, reason in found]
    return [*reasons[:2], *_later(good, bad, seat, comparison), *reasons[2:]]


def _later(good: RustyGame, bad: RustyGame, seat: int, comparison: Comparison) -> Iterator[Reason]:
    """The part of the score in which the better turn goes on gaining most."""
    first, second = (game.scores()[seat].parts for game in (good, bad))
    gains = {part: comparison.shift(part) for part in first}
    part = max(gains, key=lambda part: gains[part] - max(0, first[part] - second[part]))
    if gains[part] - max(0, first[part] - second[part]) >= 0.5:
        yield Reason("review-by-the-end", {"part": part, "points": max(1, round(gains[part]))})


def _points(good: RustyGame, bad: RustyGame, seat: int) -> Iterator[Weighed]:
    first, second = (game.scores()[seat].parts for game in (good, bad))
    if (orders := first["orders"] - second["orders"]) > 0:
        yield orders, Reason("review-more-orders", {"count": orders})
    if (sets := first["sets"] - second["sets"]) > 0:
        yield sets, Reason("review-completes-set", {"points": sets})
    if (crates := first["crates"] - second["crates"]) > 0:
        yield crates, Reason("review-more-crates", {"count": crates})
    high, low = good.state.economy[seat], bad.state.economy[seat]
    if high > low:
        facts: dict[str, int | str] = {"high": high, "low": low, "rate": ECONOMY_A_POINT}
        worth = (high - low) / ECONOMY_A_POINT + first["competition"] - second["competition"]
        yield worth - min(low, 0), Reason("review-more-economy", {**facts, "debt": int(low < 0)})
        if first["competition"] > second["competition"]:
            rank = "most" if first["competition"] > 0 else "fewest"
            yield worth - 0.1, Reason("review-competition", {"rank": rank})


def _waste_and_help(
    better: Steps, worse: Steps, good: RustyGame, bad: RustyGame, seat: int
) -> Iterator[Weighed]:
    def more_in_worse(kind: type[Buy | Discard]) -> int:
        first, second = (
            sum(sum(step.goods) for _, step in move if isinstance(step, kind)) for move in (better, worse)
        )
        return second - first

    if (bought := more_in_worse(Buy)) > 0:
        yield bought / 2, Reason("review-royal-purchase", {"count": bought})
    if (discarded := more_in_worse(Discard)) > 0:
        yield discarded * _GOOD, Reason("review-discards", {"count": discarded})
    for rival, (first, second) in enumerate(zip(good.state.economy, bad.state.economy, strict=True)):
        if rival != seat and second - first > 1:
            yield (second - first) / 9, Reason("review-feeds-rival", {"seat": rival, "count": second - first})


def _leftovers(good: RustyGame, bad: RustyGame, seat: int) -> Iterator[Weighed]:
    """Goods that the worse move leaves unused in the seat's last turn."""
    spare, used = (sum(game.state.stock[seat]) for game in (bad, good))
    if spare > used + 1:
        yield 0.1, Reason("review-left-over", {"count": spare})


def _works(good: RustyGame, bad: RustyGame, seat: int, turns: int) -> Iterator[Weighed]:
    for card in good.state.built[seat]:
        level, other = good.state.level[card], bad.state.level[card]
        if level > other:
            yield (
                1 + turns * _GOOD,
                Reason("review-works", {"building": card, "level": level, "count": turns}),
            )
        elif good.state.batch[card] and not bad.state.batch[card]:
            yield 3 * _GOOD, Reason("review-idle", {"building": card, "level": good.state.batch[card]})
    for card in bad.state.built[seat]:
        if (level := bad.state.level[card]) > good.state.level[card]:
            yield 0.7, Reason("review-poor-investment", {"building": card, "level": level, "count": turns})


def _stores(good: RustyGame, bad: RustyGame, seat: int) -> Iterator[Weighed]:
    """Differences in the goods and gold that are left for later turns."""

    def overflow(game: RustyGame) -> int:
        return max(0, sum(plus(game.state.stock[seat], game.production(seat))) - game.capacity(seat))

    if overflow(bad) > overflow(good) + 1:
        yield overflow(bad) * _GOOD / 2, Reason("review-overflow", {"count": overflow(bad)})
    if (listed := sum(minus(good.state.posted[seat], bad.state.posted[seat]))) > 0:
        yield listed * _GOOD, Reason("review-lists-goods", {"count": listed})
    if (kept := sum(good.state.stock[seat]) - sum(bad.state.stock[seat])) > 0:
        yield kept * _GOOD, Reason("review-keeps-goods", {"count": kept})
    if (gold := good.state.gold[seat] - bad.state.gold[seat]) > 1:
        yield gold * _GOLD, Reason("review-keeps-gold", {"amount": gold})


def wasted(end: RustyPosition, seat: int, events: Sequence[Event]) -> list[Reason]:
    """Goods that were made or bought, and never became points."""
    state = end.state
    counts = {
        "discarded": sum(sum(e.goods) for e in events if isinstance(e, Discarded) and e.seat == seat),
        "stock": sum(state.stock[seat]),
        "posted": sum(state.posted[seat]),
        "loaded": sum(sum(batch.takes.bundle) for batch in map(end.batch, state.built[seat]) if batch),
    }
    ranked = sorted(counts.items(), key=lambda item: -item[1])
    return [Reason("review-wasted-goods", {"fate": fate, "count": count}) for fate, count in ranked if count]
