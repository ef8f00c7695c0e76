"""Making offers, and judging those of others."""

from collections.abc import Iterator

from engine.players.rusty.moves import Move
from engine.players.rusty.outlook import Outlook, turns_left
from engine.players.rusty.reasons import Hint
from engine.protocol import Reason
from engine.rusty.actions import Accept, Decline, Propose
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, beyond, minus, plus, worth
from engine.rusty.state import Offer

_LARGEST = 3  # Goods on one side of an offer.
_WORTH_ASKING = 0.15
_MARGIN = 0.02


def _benefit(outlook: Outlook, gives: Bundle, takes: Bundle, pays: int) -> float:
    """What a deal is worth to a seat, leaving aside what it does for the other."""
    state, seat = outlook.position.state, outlook.seat
    gold, stock, posted = state.gold[seat], state.stock[seat], state.posted[seat]
    after = outlook.holdings(
        gold - pays, plus(minus(stock, beyond(gives, posted)), takes), beyond(posted, gives)
    )
    points = sum(outlook.position.scoring_goods(seat, gives, takes))
    return after - outlook.present + outlook.economy(points)


def _other_side(outlook: Outlook, seat: int) -> Outlook:
    """How another seat stands, as far as the table shows."""
    return Outlook(
        outlook.position, seat, outlook.appraisal, turns_left(outlook.position, seat, outlook.taste)
    )


def _merits(mine: Outlook, theirs: Outlook, gives: Bundle, takes: Bundle, pays: int) -> tuple[float, float]:
    """A deal's worth to each side, once it has counted what the other gets."""
    own, other = _benefit(mine, gives, takes, pays), _benefit(theirs, takes, gives, -pays)
    rivalry = mine.taste.rivalry
    return own - rivalry * max(other, 0), other - rivalry * max(own, 0)


def answer(outlook: Outlook, offer: Offer) -> Move:
    facts = {"seat": offer.seat}
    if not outlook.position.can_settle(offer):
        return Move(0.0, (Decline(offer.id),), Reason(Hint.CANNOT_SETTLE, facts))
    gain, _ = _merits(outlook, _other_side(outlook, offer.seat), offer.takes, offer.gives, -offer.gold)
    if gain > 0:
        return Move(gain, (Accept(offer.id, offer.seal),), Reason(Hint.ACCEPT, facts))
    return Move(0.0, (Decline(offer.id),), Reason(Hint.DECLINE, facts))


def best_offer(outlook: Outlook, partners: list[int]) -> Move | None:
    """The offer that gains the most, among those that the other side has reason to accept."""
    position, seat = outlook.position, outlook.seat
    lots = _lots(outlook)
    best, to_beat = None, _WORTH_ASKING
    for partner in partners if lots else ():
        theirs = _other_side(outlook, partner)
        for gives in lots:
            for takes, pays in _terms(outlook, theirs, gives):
                own, other = _merits(outlook, theirs, gives, takes, pays)
                if other > _MARGIN and own > to_beat:
                    best, to_beat = Propose(position.next_offer(seat), partner, gives, takes, pays), own
    return None if best is None else Move(to_beat, (best,), Reason(Hint.OFFER, {"seat": best.to}))


def _lots(outlook: Outlook) -> list[Bundle]:
    """Ever larger lots of the goods that would score, those least missed first."""
    position, seat, worths = outlook.position, outlook.seat, outlook.appraisal.goods
    held, posted = position.tradable(seat), position.state.posted[seat]
    if position.state.wash_guard:
        held = tuple(map(min, held, position.state.allowance[seat]))
    units = sorted(
        (nth >= posted[good], worths[good] / (held[good] - nth), good)
        for good in KINDS
        for nth in range(held[good])
    )
    room = position.economy_room(seat)
    lots = [NOTHING]
    for *_, good in units[: _LARGEST if room is None else min(room, _LARGEST)]:
        lots.append(plus(lots[-1], ONE[good]))
    return lots[1:]


def _terms(mine: Outlook, theirs: Outlook, gives: Bundle) -> Iterator[tuple[Bundle, int]]:
    """What to ask for a lot: gold alone, or as many of the other's goods, with gold to even things out."""
    position = mine.position
    gold, posted = position.state.gold, position.state.posted[theirs.seat]
    swap = NOTHING
    for good in KINDS:
        for _ in range(0 if gives[good] else min(posted[good], sum(gives) - sum(swap))):
            swap = plus(swap, ONE[good])
    for takes in {NOTHING: None, swap: None}:
        own, other = _benefit(mine, gives, takes, 0), _benefit(theirs, takes, gives, 0)
        rivalry = mine.taste.rivalry
        spare = (other - rivalry * own - _MARGIN) / (theirs.coin + rivalry * mine.coin)
        # Gold that is of no more use to the other side still makes an absurd price look like a trick.
        dearest = min(gold[theirs.seat], worth(gives, position.cards.buy_prices))
        price = min(int(spare // 1), dearest)
        if price >= (0 if takes == NOTHING else -gold[mine.seat]):
            yield takes, -price
