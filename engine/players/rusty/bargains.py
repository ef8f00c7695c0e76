"""Making offers, and answering those of others."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from itertools import product
from math import prod

from engine.players.rusty.conduct import Terms, most_to_pay, without
from engine.players.rusty.moves import RatedMove
from engine.players.rusty.trades import MARGIN, Trade, payments
from engine.players.rusty.valuation import Valuation
from engine.rusty.actions import Accept, Decline, Propose
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, covers, plus
from engine.rusty.state import Objection, Offer

OFFERS = 2  # The most that a computer begins in one turn, each to a different seat.
COUNTERS = 3  # Counter-offers to one seat in one turn, so that haggling comes to an end.
LARGEST = 4  # Goods on one side of an offer.
_WORTH_ASKING = 0.1
_MOST_PARTS = 200  # The most smaller versions of an offer that are priced for a counter-offer.


RatedOffer = tuple[float, Propose]  # With its gain for the seat that makes it.


def offer_to_make(valuation: Valuation, undisturbed: Collection[int]) -> RatedMove | None:
    position, seat = valuation.position, valuation.seat
    asked = [to for maker, to in position.state.approaches if maker == seat]
    if len(asked) >= OFFERS or position.state.offers:
        return None
    others = [(seat + step) % position.players for step in range(1, position.players)]
    partners = [to for to in others if to not in asked and to not in undisturbed]
    moves = [
        RatedMove(gain, (offer,))
        for gain, offer in offers(valuation, partners)
        if valuation.commitments.may_quote(Terms(offer.gives, offer.takes, offer.gold))
    ]
    return max(moves, key=lambda move: move.gain, default=None)


def offers(valuation: Valuation, partners: Collection[int]) -> Iterator[RatedOffer]:
    """Offers of the seat's spare goods, for gold or for goods from the partner's part of the trade board."""
    position, bundles = valuation.position, _bundles_to_offer(valuation)
    for partner in partners if bundles else ():
        gold, posted = position.state.gold[partner], position.state.posted[partner]
        if not gold and posted == NOTHING:
            continue
        theirs = Valuation(position, partner, valuation.card_values)
        listed = without(theirs.commitments.saleable(posted), valuation.commitments.not_to_acquire)
        for gives in bundles:
            swaps = {NOTHING: None, _swap(gives, listed): None}
            found = [offer for takes in swaps if (offer := best_offer(valuation, theirs, gives, takes))]
            if not found:
                break
            yield from (offer for offer in found if offer[0] > _WORTH_ASKING)


def best_offer(mine: Valuation, theirs: Valuation, gives: Bundle, takes: Bundle) -> RatedOffer | None:
    """An offer of these goods at the best price that the other seat has reason to accept, if there is one."""
    sums = payments(mine, theirs, gives, takes)
    if not (sums and mine.commitments.allows(gives, takes) and theirs.commitments.allows(takes, gives)):
        return None
    trade = Trade(mine, theirs, gives, takes)
    if trade.merits(sums[-1])[1] <= MARGIN:
        return None
    pays = sums[bisect_left(sums, True, 0, len(sums) - 1, key=lambda pays: trade.merits(pays)[1] > MARGIN)]
    number = mine.position.next_offer(mine.seat)
    return trade.merits(pays)[0], Propose(number, theirs.seat, gives, takes, pays)


def sensible(found: Iterable[RatedOffer]) -> list[RatedOffer]:
    """The offers that do not give more than another of them for the same gold or less."""
    quotes = [(Terms(offer.gives, offer.takes, offer.gold), gain, offer) for gain, offer in found]
    return [
        (gain, offer)
        for terms, gain, offer in quotes
        if not any(other.beats(terms) and other.contradicts(terms) for other, _, _ in quotes)
    ]


def _bundles_to_offer(valuation: Valuation) -> list[Bundle]:
    """Ever larger bundles of the goods that would score if sold, beginning with those least needed."""
    position, seat, worths = valuation.position, valuation.seat, valuation.card_values.goods
    held, posted = valuation.commitments.saleable(position.tradable(seat)), position.state.posted[seat]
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
    gives, takes, pays = trade.gives, trade.takes, -offer.gold
    if not valuation.commitments.allows(gives, takes):
        return RatedMove(0.0, (Decline(offer.id, "undo"),))
    is_gift = gives != NOTHING and pays > most_to_pay(position.cards, gives, takes)
    if not is_gift and (gain := trade.merits(pays)[0]) > 0:
        return RatedMove(gain, (Accept(offer.id, offer.seal),))
    why = "cheap" if is_gift else _objection(trade, pays)
    haggled = position.state.approaches.count((seat, offer.seat))
    may_counter = haggled < COUNTERS and position.offers_left(seat) and offer.seat not in undisturbed
    if may_counter and (terms := _counter_offer(trade)):
        return RatedMove(0.0, (Propose(position.next_offer(seat), offer.seat, *terms, why),))
    return RatedMove(0.0, (Decline(offer.id, why),))


def _counter_offer(trade: Trade) -> Terms | None:
    """The seat's best terms for as many of the goods as it wants.

    More goods can be worth less to it, since each earns the seller an economy point. In that case it
    quotes for fewer goods.
    """
    mine, theirs = trade.mine.valuation, trade.theirs.valuation
    quotes = []
    for gives, takes in _smaller_versions(trade.gives, trade.takes):
        part = Trade(mine, theirs, gives, takes)
        # It concedes all that it can at once, since each round of haggling costs a person a click.
        for pays in reversed(payments(mine, theirs, gives, takes)):
            if (gain := part.merits(pays)[0]) > MARGIN:
                quotes.append((sum(gives) + sum(takes), gain, Terms(gives, takes, pays)))
                break
    for *_, terms in sorted(quotes, reverse=True):
        parts = (
            part for *_, part in quotes if covers(terms.gives, part.gives) and covers(terms.takes, part.takes)
        )
        if mine.commitments.may_quote(terms) and not any(map(terms.contradicts, parts)):
            return terms
    return None


def _smaller_versions(gives: Bundle, takes: Bundle) -> Iterator[tuple[Bundle, Bundle]]:
    """A trade's goods and every part of them. A very large trade is first cut down."""
    counts = [*gives, *takes]
    while prod(count + 1 for count in counts) > _MOST_PARTS:
        counts[counts.index(max(counts))] -= 1
    for part in product(*(range(count + 1) for count in counts)):
        given, taken = part[: len(gives)], part[len(gives) :]
        # A side that brought goods keeps at least one, or it would be another trade altogether.
        if (any(given), any(taken)) == (any(gives), any(takes)):
            yield given, taken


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
