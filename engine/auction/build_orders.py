"""Advance orders for a round's turn to build. Where a real choice is left open, they ask instead."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from engine.auction.actions import Build
from engine.auction.cards import ONE_USE
from engine.auction.game import AuctionGame
from engine.auction.position import DONE, AuctionPosition
from engine.protocol import Action, AdvanceOrder, Refused

_MOST_BUILDS = 3  # In one turn, in either edition.


class BuildQuestion(StrEnum):
    WHICH_CARDS = "auction-stopped-which-cards"
    WHICH_SOURCE = "auction-stopped-which-source"
    MUST_CASH = "auction-stopped-must-cash"


class BuildOrder(AdvanceOrder, frozen=True):
    """It leaves out the cards that the seat does not hold or cannot build, and then ends the turn."""

    round: int
    cards: tuple[int, ...]

    @property
    def topic(self) -> tuple[str, int]:
        return ("build", self.round)

    def stands(self, game: AuctionPosition) -> bool:
        return game.round == self.round and game.awaited is not None

    def answer(self, game: AuctionGame) -> Action | None:
        if game.state.step != "build":
            return None
        card = self.next_card(game)
        if card is None:
            return DONE
        ways = _ways(game, card)
        if len(ways) != 1:
            raise Refused(BuildQuestion.WHICH_SOURCE if ways else BuildQuestion.MUST_CASH, card=card)
        return ways[0]

    def next_card(self, game: AuctionGame) -> int | None:
        raise NotImplementedError


class BuildInOrder(BuildOrder, frozen=True):
    """Build the first of these cards that can be built, for as long as there is one."""

    def next_card(self, game: AuctionGame) -> int | None:
        return next(iter(_within_means(game, self.cards)), None)


class BuildAll(BuildOrder, frozen=True):
    """Build all of these cards that can be built, in the cheapest order, unless one rules out another."""

    def next_card(self, game: AuctionGame) -> int | None:
        possible = _within_means(game, self.cards)
        if len(possible) > _MOST_BUILDS:
            raise Refused(BuildQuestion.WHICH_CARDS)
        if len(possible) < 2:
            return next(iter(possible), None)
        turns = list(_turns(game, self.cards))
        wanted = set(possible).union(*(cards for _, cards in turns))
        complete = [(outlay, cards) for outlay, cards in turns if set(cards) == wanted]
        if not complete:
            raise Refused(BuildQuestion.WHICH_CARDS)
        return min(complete)[1][0]


def may_build(position: AuctionPosition, seat: int) -> list[int]:
    """The cards that a seat may hold when it builds in this round. None, once that turn is over."""
    state = position.state
    place = [(at - state.starter) % position.players for at in (seat, state.turn)]
    if state.step == "over" or (state.step == "build" and place[0] < place[1]):
        return []
    return [
        card
        for card in (*state.offer, *reversed(state.hand[seat]))
        if position.board[card].kind not in ONE_USE
    ]


def _within_means(game: AuctionGame, cards: Sequence[int]) -> list[int]:
    possible = {build.card for build, _ in game.builds_within_means(game.state.turn, with_subsidy=False)}
    return [card for card in cards if card in possible]


def _ways(game: AuctionGame, card: int) -> list[Build]:
    """The ways of building a card that differ in effect, of those that spend the fewest one-use cards."""
    seat = game.state.turn
    ways: dict[int, dict[tuple[object, ...], Build]] = {}
    for build, _ in game.builds(seat, game.state.cash[seat]):
        if build.card == card:
            spent = [str(game.board[s.which].makes) for s in build.sources if s.kind == "card"]
            paid = [source.which for source in build.sources if source.kind == "rival"]
            ways.setdefault(len(spent), {}).setdefault((*sorted(spent), *sorted(paid)), build)
    return list(ways[min(ways)].values()) if ways else []


def _turns(game: AuctionGame, cards: Sequence[int]) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each order in which some of these cards can be built, with what it costs."""
    seat = game.state.turn
    for card in _within_means(game, cards):
        for build in _ways(game, card)[:1]:
            outlay, trial = game.outlay(seat, build), game.copy()
            trial.apply(seat, build)
            yield outlay, (card,)
            yield from ((outlay + more, (card, *rest)) for more, rest in _turns(trial, cards))
