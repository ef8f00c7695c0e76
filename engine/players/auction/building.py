"""A computer player's turn to build."""

from operator import itemgetter

from engine.auction.actions import Build, Cash, Source
from engine.auction.edition import SUBSIDY, SUBSIDY_POINTS
from engine.auction.game import AuctionGame
from engine.auction.position import DONE, TAKE_SUBSIDY, AuctionPosition
from engine.players.auction.valuation import Valuation
from engine.players.auction.weights import Weights
from engine.players.protocol import Move

Builds = list[tuple[Build, int]]  # Each with its outlay.


def _with_money_raised(position: AuctionPosition, valuation: Valuation, build: Build, outlay: int) -> Move:
    seat = position.state.turn
    short = outlay - position.state.cash[seat]
    if short <= 0:
        return (build,)
    if position.may_take_subsidy(seat):
        return (TAKE_SUBSIDY, build)
    spare = valuation.hand_value(seat, position.state.hand[seat]).spare
    cards = [card for card in position.cashable(seat) if Source("card", card) not in build.sources]
    cards.sort(key=lambda card: (card not in spare, valuation.demand(position.board[card].makes)))
    return (*map(Cash, cards[:short]), build)


def _pays_the_weakest(position: AuctionPosition, build: Build) -> bool:
    """Whether a build buys each input from the rival with the fewest points, of those who make it."""
    state = position.state
    return all(
        source.kind != "rival" or source.which == min(state.makers[need], key=state.points.__getitem__)
        for source, need in zip(build.sources, position.board[build.card].needs, strict=True)
    )


def _rated(position: AuctionPosition, waiting: Valuation, builds: Builds) -> list[tuple[float, Move]]:
    state = position.state
    seat = state.turn
    rated: list[tuple[float, Move]] = [
        (waiting.hand_value(seat, state.hand[seat])[state.cash[seat]], (DONE,))
    ]
    for build, outlay in builds:
        if not _pays_the_weakest(position, build):
            continue
        move = _with_money_raised(position, waiting, build, outlay)
        # Building draws no lots, so this trial needs no deck.
        trial = AuctionGame(position.edition, position.cards, state.copy(), ())
        for action in move:
            trial.apply(seat, action)
        gain, printed, *_ = waiting.estimate(seat, build.card)
        rest = Valuation(trial, waiting.weights).hand_value(seat, trial.state.hand[seat])[
            trial.state.cash[seat]
        ]
        rated.append((gain + printed + rest + SUBSIDY_POINTS * (TAKE_SUBSIDY in move), move))
    return rated


def rated_builds(position: AuctionPosition, weights: Weights) -> list[tuple[float, Move]]:
    """Stopping, and each build open to the awaited seat, with what it leaves the seat worth."""
    waiting = Valuation(position, weights, may_build=False)
    return _rated(position, waiting, position.builds_within_means(position.state.turn))


def _may_be_worth_building(position: AuctionPosition, waiting: Valuation, place: int, outlay: int) -> bool:
    """A quick test that rules most builds out, before the slower one of playing each."""
    state, card = position.state, position.board[place]
    if card.makes or card.discount:
        return True
    seat, cash = state.turn, state.cash[state.turn]
    gain, printed, *_ = waiting.estimate(seat, place)
    if outlay > cash and position.may_take_subsidy(seat):
        gain, outlay = gain + SUBSIDY_POINTS, outlay - SUBSIDY
    gain += printed + waiting.pairings(place, state.hand[seat])
    return gain > waiting.purse[cash] - waiting.purse[cash - outlay]


def build(position: AuctionPosition, weights: Weights) -> Move:
    builds = position.builds_within_means(position.state.turn)
    if builds:
        waiting = Valuation(position, weights, may_build=False)
        if builds := [
            (way, outlay)
            for way, outlay in builds
            if _may_be_worth_building(position, waiting, way.card, outlay)
        ]:
            return max(_rated(position, waiting, builds), key=itemgetter(0))[1]
    return (DONE,)
