"""Trade between players: the trade board, and offers."""

from engine.protocol import Event, Refused
from engine.rusty.actions import Accept, Decline, Post, Propose, Reprice, RustyRefusal, Take, Withdraw
from engine.rusty.events import Accepted, Declined, Posted, Proposed, Repriced, Taken, Withdrawn
from engine.rusty.goods import KINDS, NOTHING, Bundle, is_bundle, minus, only, plus
from engine.rusty.payments import part_with, pay, require_gold, require_goods, require_some
from engine.rusty.position import RustyPosition
from engine.rusty.state import HIGHEST_PRICE, OFFERS_A_TURN, Objection, Offer, State


def _lot(good: int, count: int) -> Bundle:
    if good not in KINDS or count < 1:
        raise Refused(RustyRefusal.BAD_GOODS)
    return only(good, count)


def _priced(asking: Bundle, good: int, price: int) -> Bundle:
    if not 0 <= price <= HIGHEST_PRICE:
        raise Refused(RustyRefusal.BAD_PRICE, highest=HIGHEST_PRICE)
    return (*asking[:good], price, *asking[good + 1 :])


def _require_partner(game: RustyPosition, seat: int, other: int) -> None:
    turn = game.state.turn
    if other == seat or not 0 <= other < game.players or turn not in (seat, other):
        raise Refused(RustyRefusal.NO_SUCH_PARTNER, seat=turn)


def _require_means(game: RustyPosition, offer: Offer) -> None:
    for seat, goods, gold in ((offer.seat, offer.gives, offer.gold), (offer.to, offer.takes, -offer.gold)):
        why = RustyRefusal.SHORT_OF_GOODS if seat == game.state.turn else RustyRefusal.NOT_POSTED
        require_goods(seat, game.tradable(seat), goods, why)
        require_gold(game.state, seat, gold)


def _deliver(game: RustyPosition, seller: int, buyer: int, goods: Bundle, in_return: Bundle) -> int:
    """One side of a deal. Returns the economy points that the seller scores."""
    state = game.state
    scoring = game.scoring_goods(seller, goods, in_return)
    points = sum(scoring)
    if state.wash_guard:
        state.allowance[seller] = minus(state.allowance[seller], scoring)
    state.economy[seller] += points
    state.earned[seller] += points
    part_with(state, seller, goods)
    state.stock[buyer] = plus(state.stock[buyer], goods)
    return points


# The trade board.


def post(game: RustyPosition, seat: int, action: Post) -> list[Event]:
    state, goods = game.state, _lot(action.good, action.count)
    asking = _priced(state.asking[seat], action.good, action.price)
    pay(state, seat, goods)
    state.posted[seat] = plus(state.posted[seat], goods)
    state.asking[seat] = asking
    state.handled += ((seat, "listed", goods),)
    return [Posted(seat, action.good, action.count, action.price)]


def reprice(game: RustyPosition, seat: int, action: Reprice) -> list[Event]:
    state = game.state
    require_goods(seat, state.posted[seat], _lot(action.good, 1), RustyRefusal.NOT_POSTED)
    if action.price == state.asking[seat][action.good]:
        raise Refused(RustyRefusal.SAME_PRICE, good=action.good, price=action.price)
    state.asking[seat] = _priced(state.asking[seat], action.good, action.price)
    return [Repriced(seat, action.good, action.price)]


def take(game: RustyPosition, seat: int, action: Take) -> list[Event]:
    state, seller, goods = game.state, action.seller, _lot(action.good, action.count)
    _require_partner(game, seat, seller)
    require_goods(seller, state.posted[seller], goods, RustyRefusal.NOT_POSTED)
    price = state.asking[seller][action.good]
    if action.price != price:
        raise Refused(RustyRefusal.PRICE_CHANGED, price=price)
    gold = price * action.count
    require_gold(state, seat, gold)
    state.gold[seat] -= gold
    state.gold[seller] += gold
    state.handled += ((seat, "acquired", goods),)
    return [
        Taken(seat, seller, action.good, action.count, gold, _deliver(game, seller, seat, goods, NOTHING))
    ]


# Offers.


def _open_offer(state: State, number: int) -> Offer:
    for offer in state.offers:
        if offer.id == number:
            return offer
    raise Refused(RustyRefusal.NO_SUCH_OFFER)


def _close(state: State, closed: Offer | None, why: Objection | None = None) -> None:
    state.offers = tuple(offer for offer in state.offers if offer != closed)
    state.objection = (closed, why) if closed and why else None
    state.accepted = None


def propose(game: RustyPosition, seat: int, action: Propose) -> list[Event]:
    state = game.state
    if action.offer != game.next_offer(seat):
        raise Refused(RustyRefusal.OFFER_REPEATED)
    _require_partner(game, seat, action.to)
    if state.step != "act":
        raise Refused(RustyRefusal.NOT_NOW)
    if not (is_bundle(action.gives) and is_bundle(action.takes)):
        raise Refused(RustyRefusal.BAD_GOODS)
    require_some(plus(action.gives, action.takes))
    if not game.offers_left(seat):
        raise Refused(RustyRefusal.TOO_MANY_OFFERS, most=OFFERS_A_TURN)
    offer = Offer(action.offer, seat, action.to, action.gives, action.takes, action.gold)
    _require_means(game, offer)

    replaced = game.offer_between(seat, action.to)
    _close(state, replaced, action.why)
    state.offers += (offer,)
    state.quoted += (offer,)
    state.offers_made[seat] += 1
    state.approaches += ((seat, action.to),)
    return [Proposed(offer, replaced is not None and replaced.to == seat, action.why)]


def accept(game: RustyPosition, seat: int, action: Accept) -> list[Event]:
    state = game.state
    offer = _open_offer(state, action.offer)
    if offer.to != seat or offer.seal != action.seal:
        raise Refused(RustyRefusal.NO_SUCH_OFFER)
    _require_means(game, offer)
    _close(state, offer)
    state.accepted = offer
    state.gold[offer.seat] -= offer.gold
    state.gold[seat] += offer.gold
    for giver, taker, goods in ((offer.seat, seat, offer.gives), (seat, offer.seat, offer.takes)):
        if goods != NOTHING:
            state.handled += ((giver, "shed", goods), (taker, "acquired", goods))
    economy = (
        _deliver(game, offer.seat, seat, offer.gives, offer.takes),
        _deliver(game, seat, offer.seat, offer.takes, offer.gives),
    )
    return [Accepted(offer, economy)]


def decline(game: RustyPosition, seat: int, action: Decline) -> list[Event]:
    offer = _open_offer(game.state, action.offer)
    if offer.to != seat:
        raise Refused(RustyRefusal.NO_SUCH_OFFER)
    _close(game.state, offer, action.why)
    return [Declined(offer, action.why)]


def withdraw(game: RustyPosition, seat: int, action: Withdraw) -> list[Event]:
    offer = _open_offer(game.state, action.offer)
    if offer.seat != seat:
        raise Refused(RustyRefusal.NO_SUCH_OFFER)
    _close(game.state, offer)
    return [Withdrawn(offer)]
