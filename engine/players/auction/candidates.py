"""The moves that are worth trying in a position. Searches, plans and reviews take them from here."""

from collections.abc import Hashable, Iterator

from engine.auction.actions import Auction, Bid
from engine.auction.edition import SUBSIDY, SUBSIDY_POINTS
from engine.auction.game import AuctionGame
from engine.auction.position import DONE, PASS, SELL, TAKE_SUBSIDY, AuctionPosition
from engine.players.auction import bidding, building
from engine.players.auction.normal import best_move, usual_valuation
from engine.players.auction.weights import WEIGHTS
from engine.players.protocol import Move


def candidate_moves(position: AuctionPosition) -> list[Move]:
    """The awaited seat's sensible moves, beginning with the one that the hand-written valuation prefers.

    A move raises whatever money it needs. In a turn to build, a move is the whole turn.
    """
    if position.state.step == "build":
        return list(_whole_turns(position, set()))
    return list(dict.fromkeys(_auction_moves(position)))


def preferred_move(position: AuctionPosition) -> Move:
    """The normal level's move, which comes first among the candidates. In a turn to build, it is one step."""
    return best_move(position, usual_valuation(position))


def after(position: AuctionPosition, move: Move) -> AuctionGame:
    """The position after the awaited seat's move. It has no deck, so the move must not end the round."""
    game = AuctionGame(position.edition, position.cards, position.state.copy(), ())
    for action in move:
        game.apply(position.state.turn, action)
    return game


def _auction_moves(position: AuctionPosition) -> Iterator[Move]:
    state, seat, valuation = position.state, position.state.turn, usual_valuation(position)
    yield best_move(position, valuation)
    if state.lot is None:
        yield from ((Auction(lot),) for lot in state.offer)
    elif state.step == "decide":
        yield (SELL,)
        if position.edition.keep_price(state.bid) <= position.means(seat):
            yield bidding.keep(position)
    else:
        yield (PASS,)
        most = state.cash[seat] + len(bidding.cards_to_cash(position, valuation, seat, state.lot))
        yield from (bidding.bid_of(position, valuation, amount) for amount in range(state.bid + 1, most + 1))
        # The subsidy's points are lost even if the bid fails, so only a lot worth more than they are will do.
        if (
            position.may_take_subsidy(seat)
            and bidding.gain(position, valuation, seat, state.lot) > -SUBSIDY_POINTS
        ):
            amounts = range(max(most, state.bid) + 1, most + SUBSIDY + 1)
            yield from ((TAKE_SUBSIDY, Bid(amount)) for amount in amounts)


def _whole_turns(position: AuctionPosition, reached: set[Hashable]) -> Iterator[Move]:
    """Each way to finish a turn to build. Of orders of building that end alike, only the first is given."""
    state, seat = position.state, position.state.turn
    ending = (frozenset(state.hand[seat]), frozenset(state.builds), state.subsidised[seat], *state.cash)
    if ending in reached:
        return
    reached.add(ending)
    rated = building.rated_builds(position, WEIGHTS[position.edition.name])
    for _, step in sorted(rated, key=lambda pair: -pair[0]):
        if step == (DONE,):
            yield step
        else:
            yield from ((*step, *rest) for rest in _whole_turns(after(position, step), reached))
