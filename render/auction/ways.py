"""The ways in which the awaited seat can pay for a move, and what each way of building would change."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from engine.auction.actions import Bid, Build, Cash
from engine.auction.edition import CASH_VALUE, SUBSIDY
from engine.auction.game import AuctionGame, AuctionView
from engine.auction.position import KEEP, TAKE_SUBSIDY
from engine.players.protocol import Move
from engine.protocol import Action
from render.auction.relations import hand_by_use, needing, partners, points_at_stake, unbuilt

MOST_CASHED = 3  # With one move. Its label could not name more.
_CASHINGS_LISTED = 6  # Of several cards at once. Any others can be cashed one by one.
_HAND_SHOWN = 4


class Way(NamedTuple):
    """One way to build a card, with the net change that it makes for the builder."""

    raising: Move  # The cashing or the subsidy that comes first.
    build: Build
    talers: int
    parts: dict[str, int]  # The change in each part of the score.
    deprived: list[int]  # Other cards in hand that need a one-use card which this way uses up.

    @property
    def move(self) -> Move:
        return (*self.raising, self.build)

    @property
    def cashed(self) -> list[int]:
        return [action.card for action in self.raising if isinstance(action, Cash)]

    @property
    def points(self) -> int:
        return sum(self.parts.values())


def deprived_by(view: AuctionView, used_up: Sequence[int], building: int | None = None) -> list[int]:
    """The awaited seat's unbuilt cards that need one of these one-use cards and have no other like it."""
    seat = view.state.turn
    others = [card for card in unbuilt(view, seat) if card != building]
    kept = {view.board[card].makes for card in view.one_use_cards(seat) if card not in used_up}
    last_of_kind = [card for card in used_up if view.board[card].makes not in kept]
    return list(dict.fromkeys(card for it in last_of_kind for card in needing(view, seat, it, others)))


def cashings(view: AuctionView, amount: int, spared: Sequence[int] = ()) -> Iterator[tuple[Cash, ...]]:
    """The ways of reaching an amount by cashing as few cards as it takes. Like cards count as one.

    Cards that nothing in the hand needs are cashed first.
    """
    seat = view.state.turn
    count = max(0, -((view.state.cash[seat] - amount) // CASH_VALUE))
    if count > MOST_CASHED:
        return
    cards = [card for card in view.cashable(seat) if card not in spared] if count else []
    cards.sort(key=lambda card: bool(deprived_by(view, [card])))
    ways: dict[tuple[str, ...], tuple[int, ...]] = {}
    for way in islice(combinations(cards, count), None if count == 1 else _CASHINGS_LISTED):
        ways.setdefault(tuple(sorted(str(view.board[card].makes) for card in way)), way)
    for way in ways.values():
        yield tuple(map(Cash, way))


def _distinct_builds(view: AuctionView, budget: int) -> list[tuple[Build, int]]:
    """The builds that differ in effect, each with its cost. Which of two like cards is spent does not."""
    builds: dict[tuple[object, ...], tuple[Build, int]] = {}
    for build, outlay in view.builds(view.state.turn, budget):
        inputs = sorted(
            (
                need,
                source.kind,
                str(view.board[source.which].makes if source.kind == "card" else source.which),
            )
            for need, source in zip(view.board[build.card].needs, build.sources, strict=True)
        )
        builds.setdefault((build.card, *inputs), (build, outlay))
    return list(builds.values())


def spent_by(build: Build) -> list[int]:
    return [source.which for source in build.sources if source.kind == "card"]


def _way(view: AuctionView, raising: Move, build: Build) -> Way:
    """What a build of the awaited seat's would change, found by making it on a copy of the game."""
    seat, trial = view.state.turn, AuctionGame(view.edition, view.cards, view.state.copy(), deck=())
    for action in (*raising, build):
        trial.apply(seat, action)
    before = view.scores()[seat].parts
    parts = {part: points - before[part] for part, points in trial.scores()[seat].parts.items()}
    used_up = [*(action.card for action in raising if isinstance(action, Cash)), *spent_by(build)]
    talers = trial.state.cash[seat] - view.state.cash[seat]
    return Way(raising, build, talers, parts, deprived_by(view, used_up, build.card))


def _ranked(view: AuctionView, moves: Sequence[tuple[Move, Build]]) -> dict[int, list[Way]]:
    """The ways of each card, the best first. Cards that are about to lose their points lead, then the best.

    Cards that score alike are ranked by what they could bring later.
    A way that takes a one-use card from another card in hand is the last of its card's. A card that can
    be built only by cashing such a card comes after the others.
    """
    seat, ways = view.state.turn, [_way(view, raising, build) for raising, build in moves]
    by_card: dict[int, list[Way]] = {}
    for way in sorted(ways, key=lambda way: (bool(way.deprived), -way.points, len(way.raising), -way.talers)):
        by_card.setdefault(way.build.card, []).append(way)

    def rank(card: int) -> tuple[bool, bool, int, bool, int]:
        best = by_card[card][0]
        prospects = sum(view.state.owner[it.card] in (None, seat) for it in partners(view, card))
        return (
            not points_at_stake(view, card),
            bool(deprived_by(view, best.cashed, card)),
            -best.points,
            not view.board[card].makes,
            -prospects,
        )

    return {card: by_card[card] for card in sorted(by_card, key=rank)}


def ways_to_build(view: AuctionView) -> dict[int, list[Way]]:
    """For each card that the awaited seat can build without the subsidy, the ways to do it."""
    builds = _distinct_builds(view, view.means(view.state.turn, with_subsidy=False))
    return _ranked(
        view,
        [(cashing, build) for build, cost in builds for cashing in cashings(view, cost, spent_by(build))],
    )


def subsidised_builds(view: AuctionView) -> dict[int, list[Way]]:
    """The same for the builds that only the subsidy pays for."""
    cash = view.state.cash[view.state.turn]
    builds = _distinct_builds(view, cash + SUBSIDY)
    return _ranked(view, [((TAKE_SUBSIDY,), build) for build, cost in builds if cost > cash])


def subsidised_moves(view: AuctionView) -> list[Move]:
    """The awaited seat's moves that only the subsidy pays for. The seat must not have had it yet."""
    state = view.state
    cash = state.cash[state.turn]
    actions: list[Action] = []
    if state.step == "bid":
        actions += map(Bid, range(max(cash, state.bid) + 1, cash + SUBSIDY + 1))
    elif state.step == "decide" and cash < view.edition.keep_price(state.bid) <= cash + SUBSIDY:
        actions.append(KEEP)
    elif state.step == "build":
        actions += [build for build, cost in _distinct_builds(view, cash + SUBSIDY) if cost > cash]
    return [(TAKE_SUBSIDY, action) for action in actions]


def cards_to_show(view: AuctionView) -> list[int]:
    """The cards that the decision at hand is about: the lots, or the best that the builder holds."""
    if view.state.offer or view.awaited is None:
        return list(view.state.offer)
    seat = view.awaited
    others = [card for card in hand_by_use(view, seat) if card in unbuilt(view, seat)]
    return list(dict.fromkeys([*ways_to_build(view), *others]))[:_HAND_SHOWN]
