"""The normal level: it weighs each move by points, links, bonuses, supply, cash and the time left."""

from engine.auction.game import AuctionView
from engine.auction.position import AuctionPosition
from engine.players.auction import bidding, building
from engine.players.auction.bidding import Move
from engine.players.auction.hints import explain
from engine.players.auction.outlook import Outlook
from engine.players.auction.weights import WEIGHTS, Weights
from engine.players.protocol import Choice, PlayerContext


def normal(view: AuctionView, context: PlayerContext, weights: Weights | None = None) -> Choice:
    outlook = Outlook(view, weights) if weights else usual_outlook(view)
    move = best_move(view, outlook)
    return Choice(move, explain(view, outlook, move))


def usual_outlook(position: AuctionPosition) -> Outlook:
    return Outlook(position, WEIGHTS[position.edition.name])


def best_move(position: AuctionPosition, outlook: Outlook, noise: float = 0) -> Move:
    """The awaited seat's move, if it overrates the lot being auctioned by `noise` points."""
    step = position.state.step
    if step == "bid":
        return bidding.bid(position, outlook, noise)
    if step == "decide":
        return bidding.sell_or_keep(position, outlook, noise)
    if step == "choose":
        return bidding.choose_lot(position, outlook)
    return building.build(position, outlook.weights)


def bid_limit(view: AuctionView, card: int) -> int:
    """The most that this seat would bid for a lot on show. 0 means that it would pass."""
    assert view.seat is not None
    return bidding.limit(view, usual_outlook(view), view.seat, card)


def reserve_price(view: AuctionView, card: int) -> int:
    """The least that this seat would sell a lot on show for. It may be more than any rival has."""
    assert view.seat is not None
    richest = max(view.means(rival) for rival in range(view.players) if rival != view.seat)
    return bidding.reserve(view, usual_outlook(view), view.seat, card, richest)
