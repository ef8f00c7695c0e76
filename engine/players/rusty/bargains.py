"""Making offers, and judging those of others."""

from collections.abc import Iterator

from engine.players.rusty.moves import Move
from engine.players.rusty.outlook import Outlook, turns_left
from engine.players.rusty.reasons import Hint
from engine.protocol import Reason
from engine.rusty.actions import Accept, Decline, Propose
from engine.rusty.goods import KINDS, NOTHING, ONE, Bundle, beyond, minus, plus, worth
from engine.rusty.scoring import ECONOMY_A_POINT
from engine.rusty.state import Offer

_LARGEST = 3  # Goods on one side of an offer.
_WORTH_ASKING = 0.15
_MARGIN = 0.02


def _holdings(outlook: Outlook, gives: Bundle, takes: Bundle, pays: int) -> float:
    """What the goods and gold in a deal are worth to one side."""
    state, seat = outlook.position.state, outlook.seat
    posted = state.posted[seat]
    stock = plus(minus(state.stock[seat], beyond(gives, posted)), takes)
    return outlook.holdings(state.gold[seat] - pays, stock, beyond(posted, gives)) - outlook.present


def _other_side(outlook: Outlook, seat: int) -> Outlook:
    """How another seat stands, as far as the table shows."""
    return Outlook(
        outlook.position, seat, outlook.appraisal, turns_left(outlook.position, seat, outlook.weights)
    )


def _merits(mine: Outlook, theirs: Outlook, gives: Bundle, takes: Bundle, pays: int) -> tuple[float, float]:
    """A deal's worth to each side, once it has counted what the other gets."""
    scored = sum(mine.position.scoring_goods(mine.seat, gives, takes))
    conceded = sum(mine.position.scoring_goods(theirs.seat, takes, gives))
    own, other = _holdings(mine, gives, takes, pays), _holdings(theirs, takes, gives, -pays)
    return (
        own + _race(mine, theirs.seat, scored, conceded, other),
        other + _race(theirs, mine.seat, conceded, scored, own),
    )


def _race(outlook: Outlook, rival: int, scored: int, conceded: int, rivals_gain: float) -> float:
    """A deal's economy points, less what it does for the rival."""
    rivals_gain = max(rivals_gain + conceded / ECONOMY_A_POINT, 0)
    return (
        outlook.economy(scored) - outlook.overtaking(rival, conceded, scored) - outlook.rivalry * rivals_gain
    )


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
        _, other = _merits(mine, theirs, gives, takes, 0)
        spare = (other - _MARGIN) / (theirs.coin + theirs.rivalry * mine.coin)
        # Gold that is of no more use to the other side still makes an absurd price look like a trick.
        dearest = min(gold[theirs.seat], worth(gives, position.cards.buy_prices))
        price = min(int(spare // 1), dearest)
        if price >= (0 if takes == NOTHING else -gold[mine.seat]):
            yield takes, -price
