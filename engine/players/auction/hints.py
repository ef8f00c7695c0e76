"""Why the normal level makes a move, in terms that a newcomer can follow."""

from enum import StrEnum
from operator import itemgetter

from engine.auction.actions import Auction, Bid, Build, Keep, Pass, Sell
from engine.auction.cards import ONE_USE
from engine.auction.position import TAKE_SUBSIDY, AuctionPosition
from engine.players.auction import bidding
from engine.players.auction.valuation import Valuation
from engine.players.protocol import Move
from engine.protocol import Reason


class Hint(StrEnum):
    OFFER_TO_SELL = "auction-hint-offer-to-sell"
    OFFER_TO_TAKE = "auction-hint-offer-to-take"
    POINTS = "auction-hint-points"
    LINKS = "auction-hint-links"
    BONUSES = "auction-hint-bonuses"
    HELD = "auction-hint-held"
    SUPPLY = "auction-hint-supply"
    DISCOUNT = "auction-hint-discount"
    ONE_USE = "auction-hint-one-use"
    JOKER = "auction-hint-joker"
    NEEDED_INPUT = "auction-hint-needed-input"
    LATER = "auction-hint-later"
    DENY = "auction-hint-deny"
    TOO_DEAR = "auction-hint-too-dear"
    NO_MONEY = "auction-hint-no-money"
    NO_INPUT = "auction-hint-no-input"
    CANNOT_BUILD = "auction-hint-cannot-build"
    DUPLICATE = "auction-hint-duplicate"
    LITTLE_USE = "auction-hint-little-use"
    SELL = "auction-hint-sell"
    SELL_AND_GO_ON = "auction-hint-sell-and-go-on"
    CANNOT_KEEP = "auction-hint-cannot-keep"
    SUBSIDY = "auction-hint-subsidy"
    SAVE = "auction-hint-save"
    MONEY_SCORES = "auction-hint-money-scores"
    NOTHING_TO_BUILD = "auction-hint-nothing-to-build"


def explain(position: AuctionPosition, valuation: Valuation, move: Move) -> Reason:
    state, action = position.state, move[-1]
    if isinstance(action, Auction):
        taking, selling = bidding.offer_merits(position, valuation, action.card)
        return Reason(Hint.OFFER_TO_SELL if selling > taking else Hint.OFFER_TO_TAKE, {"card": action.card})
    card = action.card if isinstance(action, Build) else state.lot
    if card is None:
        if not position.builds(state.turn, state.cash[state.turn]):
            return Reason(Hint.NOTHING_TO_BUILD)
        return Reason(Hint.SAVE if valuation.purse.rounds_left else Hint.MONEY_SCORES)
    if TAKE_SUBSIDY in move:
        return Reason(Hint.SUBSIDY, {"card": card})
    if isinstance(action, Bid | Keep | Build):
        return _chief_merit(position, valuation, card)
    if isinstance(action, Sell):
        if position.edition.keep_price(state.bid) > position.means(state.turn):
            return Reason(Hint.CANNOT_KEEP, {"card": card})
        why = Hint.SELL_AND_GO_ON if len(state.offer) > 1 else Hint.SELL
        return Reason(why, {"card": card, "amount": state.bid})
    assert isinstance(action, Pass)
    return _objection(position, valuation, card)


def _chief_merit(position: AuctionPosition, valuation: Valuation, place: int) -> Reason:
    """What adds most to a card's worth. Links and bonuses that are certain are told in any case."""
    state, card = position.state, position.board[place]
    seat, hand = state.turn, state.hand[state.turn]
    if card.kind in ONE_USE:
        if place not in valuation.hand_value(seat, (*hand, place)).spare:
            return Reason(Hint.NEEDED_INPUT, {"card": place})
        return Reason(Hint.ONE_USE if position.edition.cashes_cards else Hint.JOKER, {"card": place})
    if state.step != "build" and bidding.gain(position, valuation, seat, place) <= 0:
        return Reason(Hint.DENY, {"card": place})
    printed, (links, bonuses) = position.points_for(place), position.gains(seat, place)
    held = valuation.pairings(place, state.built[seat] + hand) - valuation.pairings(place, state.built[seat])
    merits: list[tuple[float, Hint, dict[str, int | str]]] = [
        (links, Hint.LINKS, {"points": links}),
        (bonuses, Hint.BONUSES, {"points": bonuses}),
        (printed, Hint.POINTS, {"points": printed}),
        (valuation.weights.held * held, Hint.HELD, {"points": held}),
        (valuation.open_pairings(place), Hint.LATER, {}),
        (valuation.saving(card.discount), Hint.DISCOUNT, {"amount": card.discount}),
    ]
    if card.makes:
        supply: dict[str, int | str] = {"resource": card.makes, "count": valuation.demand(card.makes)}
        merits.append((valuation.supply(seat, card.makes), Hint.SUPPLY, supply))
    _, why, facts = max(merits, key=itemgetter(0))
    return Reason(why, {"card": place, "links": links, "bonuses": bonuses, **facts})


def _objection(position: AuctionPosition, valuation: Valuation, place: int) -> Reason:
    state, seat, purse = position.state, position.state.turn, valuation.purse
    means = position.means(seat, with_subsidy=False)
    if means <= state.bid:
        return Reason(Hint.NO_MONEY, {"card": place})
    if valuation.is_duplicate(place, state.built[seat] + state.hand[seat]):
        return Reason(Hint.DUPLICATE, {"card": place})
    if place not in valuation.relations.one_use:
        gain, printed, outlay, *_ = valuation.estimate(seat, place)
        left = means - state.bid - 1
        # An obstacle is the reason only where the card would be worth having without it.
        if gain + printed > purse[means] - purse[left - outlay]:
            for need in position.board[place].needs:
                if not position.sources(seat, need):
                    return Reason(Hint.NO_INPUT, {"card": place, "resource": need})
            if left < outlay:
                return Reason(Hint.CANNOT_BUILD, {"card": place, "amount": outlay, "left": left})
    if most := bidding.limit(position, valuation, seat, place):
        return Reason(Hint.TOO_DEAR, {"card": place, "amount": most})
    return Reason(Hint.LITTLE_USE, {"card": place})
