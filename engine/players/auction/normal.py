"""The normal level: it weighs each move by points, links, bonuses, supply, cash and the time left."""

from engine.auction.game import AuctionView
from engine.auction.position import AuctionPosition
from engine.players.auction import bidding, building
from engine.players.auction.hints import explain
from engine.players.auction.valuation import Valuation
from engine.players.auction.weights import WEIGHTS, Weights
from engine.players.protocol import Choice, Move, PlayerContext


def normal(view: AuctionView, context: PlayerContext, weights: Weights | None = None) -> Choice:
    valuation = Valuation(view, weights) if weights else usual_valuation(view)
    move = best_move(view, valuation)
    return Choice(move, explain(view, valuation, move))


def usual_valuation(position: AuctionPosition) -> Valuation:
    return Valuation(position, WEIGHTS[position.edition.name])


def best_move(position: AuctionPosition, valuation: Valuation, noise: float = 0) -> Move:
    """The awaited seat's move, if it overrates the lot being auctioned by `noise` points."""
    step = position.state.step
    if step == "bid":
        return bidding.bid(position, valuation, noise)
    if step == "decide":
        return bidding.sell_or_keep(position, valuation, noise)
    if step == "choose":
        return bidding.choose_lot(position, valuation)
    return building.build(position, valuation.weights)
