"""Checking that a seat has the gold and goods for something, and handing them over."""

from engine.protocol import Refused
from engine.rusty.actions import RustyRefusal
from engine.rusty.goods import KINDS, NOTHING, Bundle, beyond, covers, is_bundle, minus
from engine.rusty.state import State


def require_some(goods: Bundle) -> None:
    if not is_bundle(goods) or goods == NOTHING:
        raise Refused(RustyRefusal.BAD_GOODS)


def require_gold(state: State, seat: int, amount: int) -> None:
    if amount > state.gold[seat]:
        raise Refused(RustyRefusal.CANNOT_AFFORD, seat=seat, amount=amount, gold=state.gold[seat])


def require_goods(
    seat: int, held: Bundle, needed: Bundle, why: RustyRefusal = RustyRefusal.SHORT_OF_GOODS
) -> None:
    if not covers(held, needed):
        good = next(good for good in KINDS if held[good] < needed[good])
        raise Refused(why, seat=seat, good=good, needed=needed[good], held=held[good])


def pay(state: State, seat: int, goods: Bundle, gold: int = 0) -> None:
    """Pay from stock, or refuse with nothing paid."""
    require_goods(seat, state.stock[seat], goods)
    require_gold(state, seat, gold)
    state.stock[seat] = minus(state.stock[seat], goods)
    state.gold[seat] -= gold


def part_with(state: State, seat: int, goods: Bundle) -> None:
    """Give up sold goods. The trade board goes first, since stock can always be moved there."""
    posted = state.posted[seat]
    state.stock[seat] = minus(state.stock[seat], beyond(goods, posted))
    state.posted[seat] = beyond(posted, goods)
