"""The easy level: it looks little beyond the cards that it has, and misjudges lots."""

from engine.auction.actions import Auction
from engine.auction.game import AuctionView
from engine.players.auction.normal import best_move
from engine.players.auction.valuation import Valuation
from engine.players.auction.weights import Weights
from engine.players.protocol import Choice, PlayerContext

_SHORT_SIGHTED = Weights(open_link=0, open_bonus=0, open_factory=0.1, supply=0.4, spare=0, gavel=0, pick=0)
_MISJUDGEMENT = 2.0  # A standard deviation, in points.


def easy(view: AuctionView, context: PlayerContext) -> Choice:
    if view.state.step == "choose":
        return Choice((Auction(context.rng.choice(view.state.offer)),))
    return Choice(best_move(view, Valuation(view, _SHORT_SIGHTED), context.rng.gauss(0, _MISJUDGEMENT)))
