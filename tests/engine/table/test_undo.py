from contextlib import suppress
from itertools import product

from engine.auction.actions import Auction, Bid, Pass
from engine.auction.orders import PassOn, RaiseTo, SellAt
from engine.protocol import Refused
from engine.rusty.actions import Accept, Propose
from engine.rusty.goods import NOTHING
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from tests.engine.table.tables import ADA, refused, started


def with_a_lot(**settings):
    stored = started(**settings)
    lot = stored.game.state.offer[0]
    stored.play(stored.awaited, Auction(lot))
    return stored, lot


def test_a_move_that_is_undone_gets_back_its_own_deadline_and_no_more():
    stored, _ = with_a_lot(pace="live")
    mover, deadline = stored.awaited, stored.table.wait.deadline
    stored.play(mover, Pass())
    stored.wait(110)
    assert stored.undo(mover) == (Pass(),)
    assert stored.table.wait.deadline == deadline
    stored.play(mover, Pass())
    stored.wait(305)
    with refused(TableRefusal.TOO_LATE_TO_UNDO):
        stored.undo(mover)


def test_an_undo_costs_the_next_player_none_of_their_reserve():
    stored, _ = with_a_lot(pace="live")
    mover = stored.awaited
    stored.play(mover, Pass())
    stored.wait(300)
    stored.undo(mover)
    stored.play(mover, Bid(1))
    assert stored.time_left == 420


def test_the_turn_can_be_taken_back_only_twice_in_a_row():
    stored, _ = with_a_lot()
    mover = stored.awaited
    for _ in range(2):
        stored.play(mover, Pass())
        stored.undo(mover)
    stored.play(mover, Pass())
    with refused(TableRefusal.UNDONE_TOO_OFTEN):
        stored.undo(mover)


def test_an_undo_does_not_restart_the_day_after_which_a_player_can_be_replaced():
    stored, _ = with_a_lot()
    mover = stored.awaited
    stored.wait(20 * 3600)
    stored.play(mover, Pass())
    stored.undo(mover)
    stored.wait(4 * 3600)
    assert stored.table.wait.overdue


def test_a_move_is_final_once_a_rivals_order_has_answered_it():
    stored, lot = with_a_lot()
    mover, rival = stored.awaited, stored.user((stored.game.awaited + 1) % 3)
    stored.do(TableSession.instruct, rival, [RaiseTo(lot, 3)], ())
    stored.play(mover, Bid(1))
    with refused(TableRefusal.NOTHING_TO_UNDO):
        stored.undo(mover)


def test_against_computers_undo_takes_back_pass_on_all_and_not_the_move_before():
    stored = started(humans=1)
    while not (
        stored.awaited == ADA
        and stored.game.state.step == "bid"
        and stored.table.seats[stored.game.awaited].acted
    ):
        stored.step()
    before = bytes(stored.table.state)
    stored.do(TableSession.instruct, ADA, [PassOn(lot) for lot in stored.game.state.offer], ())
    while stored.awaited != ADA:
        stored.step()
    assert stored.undo(ADA, further=True) == ()
    assert bytes(stored.table.state) == before


def test_a_sale_that_the_rules_force_below_an_orders_price_is_noted_for_its_owner():
    stored = started("industry")
    with stored.change() as session:
        session.game.state.cash[session.game.awaited] = 0
        session.advance()
    seller, lot = stored.awaited, stored.game.state.offer[0]
    stored.do(TableSession.instruct, seller, [SellAt(lot, 9)], ())
    stored.play(seller, Auction(lot))
    stored.play(stored.awaited, Bid(4))
    stored.play(stored.awaited, Pass())
    (note,) = stored.do(TableSession.take_untold_notes, seller)
    assert note.forced and note.order == SellAt(lot, 9)
    assert stored.do(TableSession.take_untold_notes, seller) == []


def rusty_turn():
    """The active player has made one move, and a rival has then asked them for a good."""
    stored = started("rusty")
    stored.play_to(3)
    while True:
        active, before = stored.awaited, stored.game
        stored.step()
        can_undo = before.state.step == "act" and len(stored.table.undo) > 0 and stored.awaited == active
        if can_undo and any(stored.game.state.stock[before.awaited]):
            break
    for rival, good in product(stored.others, range(len(NOTHING))):
        gift = tuple(int(other == good) for other in range(len(NOTHING)))
        number = stored.game.next_offer(stored.table.seat_of(rival))
        with suppress(Refused):  # They have none of it.
            stored.play(rival, Propose(number, before.awaited, NOTHING, gift, 0))
            return stored, active, before
    raise AssertionError("The active player has no good")


def test_in_rusty_an_unanswered_offer_neither_ends_undo_nor_is_lost_by_it():
    stored, active, before = rusty_turn()
    stored.undo(active)
    assert stored.game.state.gold == before.state.gold and stored.game.consulted == (before.awaited,)


def test_in_rusty_a_deal_that_was_struck_is_final():
    stored, active, before = rusty_turn()
    stored.play(active, next(a for a in stored.game.legal_actions(before.awaited) if isinstance(a, Accept)))
    with refused(TableRefusal.NOTHING_TO_UNDO):
        stored.undo(active)
