"""Making offers, and answering those of others."""

from bisect import bisect_left
from collections.abc import Collection, Iterator

from engine.players.rusty.moves import RatedMove
from engine.players.rusty.trades import MARGIN, Trade
from engine.players.rusty.valuation import Valuation
from engine.rusty.actions import Accept, Decline, Propose
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, beyond, minus, plus
from engine.rusty.state import Objection, Offer

OFFERS = 2  # The most that a computer begins in one turn, each to a different seat.
COUNTERS = 3  # Counter-offers to one seat in one turn, so that haggling comes to an end.
LARGEST = 4  # Goods on one side of an offer.
_WORTH_ASKING = 0.1


def offer_to_make(valuation: Valuation, undisturbed: Collection[int]) -> RatedMove | None:
    position, seat = valuation.position, valuation.seat
    asked = [to for maker, to in position.state.approaches if maker == seat]
    if len(asked) >= OFFERS or position.state.offers:
        return None
    others = [(seat + step) % position.players for step in range(1, position.players)]
    partners = [to for to in others if to not in asked and to not in undisturbed]
    moves = [RatedMove(gain, (offer,)) for gain, offer in offers(valuation, partners)]
    return max(moves, key=lambda move: move.gain, default=None)


def offers(valuation: Valuation, partners: Collection[int]) -> Iterator[tuple[float, Propose]]:
    """Offers with their gains, each at the best price that the other side has reason to accept."""
    position, bundles = valuation.position, _bundles_to_offer(valuation)
    for partner in partners if bundles else ():
        theirs = Valuation(position, partner, valuation.card_values)
        for gives in bundles:
            wanted = False
            for takes in {NOTHING: None, _swap(gives, position.state.posted[partner]): None}:
                trade = Trade(valuation, theirs, gives, takes)
                if (pays := least_accepted(trade)) is not None:
                    wanted = True
                    if (gain := trade.merits(pays)[0]) > _WORTH_ASKING:
                        yield gain, Propose(position.next_offer(valuation.seat), partner, gives, takes, pays)
            if not wanted:
                break


def least_accepted(trade: Trade) -> int | None:
    """The payment that is best for the first seat, among those that the other gains by."""
    payments = trade.payments()
    if trade.merits(payments[-1])[1] <= MARGIN:
        return None
    return payments[
        bisect_left(payments, True, 0, len(payments) - 1, key=lambda pays: trade.merits(pays)[1] > MARGIN)
    ]


def _bundles_to_offer(valuation: Valuation) -> list[Bundle]:
    """Ever larger bundles of the goods that would score if sold, beginning with those least needed."""
    position, seat, worths = valuation.position, valuation.seat, valuation.card_values.goods
    held, posted = position.tradable(seat), position.state.posted[seat]
    if position.state.wash_guard:
        held = tuple(map(min, held, position.state.allowance[seat]))
    units = sorted(
        [
            (nth >= posted[good], worths[good] / (held[good] - nth), good)
            for good in KINDS
            for nth in range(held[good])
        ]
    )
    room = position.economy_room(seat)
    bundles = [NOTHING]
    for *_, good in units[: LARGEST if room is None else min(room, LARGEST)]:
        bundles.append(plus(bundles[-1], ONE[good]))
    return bundles[1:]


def _swap(gives: Bundle, posted: Bundle) -> Bundle:
    """The goods to ask for in return: as many as are given, of other kinds, from the other seat's list."""
    swap = NOTHING
    for good in KINDS if posted != NOTHING else ():
        for _ in range(0 if gives[good] else min(posted[good], sum(gives) - sum(swap))):
            swap = plus(swap, ONE[good])
    return swap


def received(valuation: Valuation, offer: Offer) -> Trade:
    """An offer as a trade, seen from the side of the seat that received it."""
    return Trade(
        valuation, Valuation(valuation.position, offer.seat, valuation.card_values), offer.takes, offer.gives
    )


def answer(valuation: Valuation, offer: Offer, undisturbed: Collection[int]) -> RatedMove:
    """Accept an offer, or say why not. If a similar trade would do, make that a counter-offer."""
    position, seat = valuation.position, valuation.seat
    if not position.can_settle(offer):
        return RatedMove(0.0, (Decline(offer.id, "means"),))
    trade = received(valuation, offer)
    if (gain := trade.merits(-offer.gold)[0]) > 0:
        return RatedMove(gain, (Accept(offer.id, offer.seal),))
    why = _objection(trade, -offer.gold)
    haggled = position.state.approaches.count((seat, offer.seat))
    if haggled < COUNTERS and position.offers_left(seat) and offer.seat not in undisturbed:
        for other in _smaller_versions(trade):
            # It concedes all that it can at once, since each round of haggling costs a person a click.
            for pays in reversed(other.payments()):
                if other.merits(pays)[0] > MARGIN:
                    number = position.next_offer(seat)
                    return RatedMove(0.0, (Propose(number, offer.seat, other.gives, other.takes, pays, why),))
    return RatedMove(0.0, (Decline(offer.id, why),))


def _smaller_versions(trade: Trade) -> Iterator[Trade]:
    """The trade itself, then ever smaller ones, each without the good that suits the first seat least."""
    while True:
        yield trade
        mine, theirs, gives, takes = trade.mine.valuation, trade.theirs.valuation, trade.gives, trade.takes
        # A side that brought goods keeps at least one, or it would be another trade altogether.
        fewer = [
            (minus(gives, one), takes) for one in ONE if sum(gives) > 1 and beyond(one, gives) == NOTHING
        ]
        fewer += [
            (gives, minus(takes, one)) for one in ONE if sum(takes) > 1 and beyond(one, takes) == NOTHING
        ]
        if not fewer:
            return
        trade = max((Trade(mine, theirs, *goods) for goods in fewer), key=lambda trade: trade.merits(0)[0])


def _objection(trade: Trade, pays: int) -> Objection:
    """The chief reason to decline a trade."""
    mine = trade.mine
    valuation, state = mine.valuation, mine.valuation.position.state
    if not valuation.turns and trade.gives == NOTHING:
        return "late"
    if mine.goods + mine.gold(pays) + valuation.economy(mine.scored) > 0:
        return "rival"
    stock = plus(state.stock[valuation.seat], trade.takes)
    if trade.gives == NOTHING and sum(stock) > valuation.card_values.works(valuation.estate).room:
        unstored = valuation.kept * valuation.card_values.worth(trade.takes) - mine.goods
        if unstored > -mine.gold(pays) / 2:
            return "room"
    return "dear" if pays > 0 else "cheap"
