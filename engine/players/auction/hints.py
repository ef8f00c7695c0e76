"""Why the normal level makes a move, in terms that a newcomer can follow."""

from enum import StrEnum

from engine.auction.actions import Auction, Bid, Build, Keep, Pass, Sell
from engine.auction.cards import ONE_USE
from engine.auction.position import TAKE_SUBSIDY, AuctionPosition
from engine.players.auction import bidding
from engine.players.auction.bidding import Move
from engine.players.auction.outlook import Outlook
from engine.protocol import Reason


class Hint(StrEnum):
    OFFER_TO_SELL = "auction-hint-offer-to-sell"
    OFFER_TO_TAKE = "auction-hint-offer-to-take"
    POINTS = "auction-hint-points"
    LINKS = "auction-hint-links"
    BONUSES = "auction-hint-bonuses"
    SUPPLY = "auction-hint-supply"
    DISCOUNT = "auction-hint-discount"
    ONE_USE = "auction-hint-one-use"
    LATER = "auction-hint-later"
    DENY = "auction-hint-deny"
    TOO_DEAR = "auction-hint-too-dear"
    NO_MONEY = "auction-hint-no-money"
    NO_INPUT = "auction-hint-no-input"
    LITTLE_USE = "auction-hint-little-use"
    SELL = "auction-hint-sell"
    SELL_AND_GO_ON = "auction-hint-sell-and-go-on"
    CANNOT_KEEP = "auction-hint-cannot-keep"
    SUBSIDY = "auction-hint-subsidy"
    SAVE = "auction-hint-save"
    NOTHING_TO_BUILD = "auction-hint-nothing-to-build"


def explain(position: AuctionPosition, outlook: Outlook, move: Move) -> Reason:
    state, action = position.state, move[-1]
    if isinstance(action, Auction):
        wanted = bidding.interest(position, outlook, action.card) > outlook.weights.interest
        sells = wanted and bidding.gain(position, outlook, state.turn, action.card) < max(
            bidding.gain(position, outlook, state.turn, lot) for lot in state.offer
        )
        return Reason(Hint.OFFER_TO_SELL if sells else Hint.OFFER_TO_TAKE, {"card": action.card})
    card = action.card if isinstance(action, Build) else state.lot
    if card is None:
        return Reason(
            Hint.SAVE if position.builds(state.turn, state.cash[state.turn]) else Hint.NOTHING_TO_BUILD
        )
    if TAKE_SUBSIDY in move:
        return Reason(Hint.SUBSIDY, {"card": card})
    if isinstance(action, Bid | Keep | Build):
        return _chief_merit(position, outlook, card)
    if isinstance(action, Sell):
        if position.edition.keep_price(state.bid) > position.means(state.turn):
            return Reason(Hint.CANNOT_KEEP, {"card": card})
        why = Hint.SELL_AND_GO_ON if len(state.offer) > 1 else Hint.SELL
        return Reason(why, {"card": card, "amount": state.bid})
    assert isinstance(action, Pass)
    return _objection(position, outlook, card)


def _chief_merit(position: AuctionPosition, outlook: Outlook, place: int) -> Reason:
    seat, card = position.state.turn, position.board[place]
    if card.kind in ONE_USE:
        return Reason(Hint.ONE_USE, {"card": place})
    if position.state.step != "build" and bidding.gain(position, outlook, seat, place) <= 0:
        return Reason(Hint.DENY, {"card": place})
    links, bonuses = position.gains(seat, place)
    points, why = max((position.points_for(place), Hint.POINTS), (links, Hint.LINKS), (bonuses, Hint.BONUSES))
    if points and points >= outlook.promise(seat, place)[1]:
        return Reason(why, {"card": place, "points": points})
    if card.makes and (demand := outlook.demand(card.makes)):
        return Reason(Hint.SUPPLY, {"card": place, "resource": card.makes, "count": demand})
    if card.discount:
        return Reason(Hint.DISCOUNT, {"card": place, "amount": card.discount})
    return Reason(Hint.LATER, {"card": place})


def _objection(position: AuctionPosition, outlook: Outlook, place: int) -> Reason:
    state, seat = position.state, position.state.turn
    if position.means(seat, with_subsidy=False) <= state.bid:
        return Reason(Hint.NO_MONEY, {"card": place})
    if most := bidding.limit(position, outlook, seat, place):
        return Reason(Hint.TOO_DEAR, {"card": place, "amount": most})
    for need in position.board[place].needs:
        if not position.sources(seat, need):
            return Reason(Hint.NO_INPUT, {"card": place, "resource": need})
    return Reason(Hint.LITTLE_USE, {"card": place})
