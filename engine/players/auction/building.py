"""A computer player's turn to build."""

from engine.auction.actions import Build, Cash, Source
from engine.auction.edition import SUBSIDY_POINTS
from engine.auction.game import AuctionGame
from engine.auction.position import DONE, TAKE_SUBSIDY, AuctionPosition
from engine.players.auction.bidding import Move
from engine.players.auction.outlook import Outlook
from engine.players.auction.weights import Weights


def _with_money_raised(position: AuctionPosition, outlook: Outlook, build: Build, outlay: int) -> Move:
    seat = position.state.turn
    short = outlay - position.state.cash[seat]
    if short <= 0:
        return (build,)
    if position.may_take_subsidy(seat):
        return (TAKE_SUBSIDY, build)
    spare = outlook.holding(seat, position.state.hand[seat]).spare
    cards = [card for card in position.cashable(seat) if Source("card", card) not in build.sources]
    cards.sort(key=lambda card: (card not in spare, outlook.demand(position.board[card].makes)))
    return (*map(Cash, cards[:short]), build)


def _pays_the_weakest(position: AuctionPosition, build: Build) -> bool:
    """Of several rivals who make an input, it buys from the one with the fewest points."""
    state = position.state
    return all(
        source.kind != "rival" or source.which == min(state.makers[need], key=state.points.__getitem__)
        for source, need in zip(build.sources, position.board[build.card].needs, strict=True)
    )


def rated_builds(position: AuctionPosition, weights: Weights) -> list[tuple[float, Move]]:
    """Stopping, and each build open to the awaited seat, with what it leaves the seat worth."""
    state = position.state
    seat = state.turn
    waiting = Outlook(position, weights, may_build=False)
    rated: list[tuple[float, Move]] = [(waiting.value(seat, state.hand[seat], state.cash[seat]), (DONE,))]
    for build, outlay in position.builds_within_means(seat):
        if not _pays_the_weakest(position, build):
            continue
        move = _with_money_raised(position, waiting, build, outlay)
        # Building draws no lots, so this trial needs no deck.
        trial = AuctionGame(position.edition, position.cards, state.copy(), ())
        for action in move:
            trial.apply(seat, action)
        worth = position.points_for(build.card) + sum(waiting.promise(seat, build.card))
        worth += Outlook(trial, weights).value(seat, trial.state.hand[seat], trial.state.cash[seat])
        rated.append((worth + SUBSIDY_POINTS * (TAKE_SUBSIDY in move), move))
    return rated


def build(position: AuctionPosition, weights: Weights) -> Move:
    return max(rated_builds(position, weights), key=lambda rated: rated[0])[1]
