import pytest

from engine.auction.actions import Auction, AuctionRefusal, Bid, Keep, Pass, Sell
from engine.auction.orders import AuctionInOrder, BidExactly, PassOn, RaiseTo, SellAt, topics_ahead
from engine.auction.rules import INDUSTRY
from tests.engine.auction.scene import A, B, C, D, Scene


@pytest.fixture
def scene():
    return Scene(INDUSTRY).set_cash(9, 9, 3, 9)


@pytest.mark.parametrize(("top_bid", "answer"), [(None, Bid(1)), (2, Bid(3)), (3, Pass()), (4, Pass())])
def test_raising_makes_the_lowest_bid_up_to_its_limit(scene, top_bid, answer):
    assert RaiseTo(scene.auction(top_bid), 3).answer(scene.game) == answer


def test_passing_in_advance_passes(scene):
    assert PassOn(scene.auction()).answer(scene.game) == Pass()


@pytest.mark.parametrize(
    ("amount", "why"), [(2, AuctionRefusal.BID_TOO_LOW), (4, AuctionRefusal.CANNOT_AFFORD)]
)
def test_an_exact_bid_that_no_longer_fits_is_refused_and_takes_no_subsidy(scene, amount, why):
    answer = BidExactly(scene.auction(2), amount).answer(scene.game)
    assert (answer, scene.refusal(C, answer)) == (Bid(amount), why)


@pytest.mark.parametrize(("bid", "answer"), [(2, Keep()), (3, Sell()), (4, Sell())])
def test_the_auctioneer_sells_at_his_price_and_keeps_below_it(scene, bid, answer):
    assert SellAt(scene.auction(bid, None, None), 3).answer(scene.game) == answer


def test_an_order_answers_only_its_own_question_about_its_own_lot(scene):
    lot, other = scene.state.offer[:2]
    assert PassOn(lot).answer(scene.game) is None
    scene.auction(1)
    assert (PassOn(other).answer(scene.game), SellAt(lot, 1).answer(scene.game)) == (None, None)
    scene.step()
    scene.step()
    assert (PassOn(lot).answer(scene.game), SellAt(lot, 1).answer(scene.game)) == (None, Sell())


def test_an_order_stands_until_its_lot_is_won(scene):
    lot, other = scene.state.offer[:2]
    scene.auction(None, None)
    assert PassOn(lot).stands(scene.game)
    scene.step()
    assert (PassOn(lot).stands(scene.game), PassOn(other).stands(scene.game)) == (False, True)


def test_a_seat_has_one_bidding_order_and_one_selling_order_for_each_lot():
    assert PassOn(1).topic == RaiseTo(1, 3).topic == BidExactly(1, 2).topic
    assert len({PassOn(1).topic, PassOn(2).topic, SellAt(1, 3).topic}) == 3


def test_the_auctioneer_puts_up_the_first_of_his_lots_that_is_still_on_show(scene):
    first, second, third, fourth = scene.state.offer
    order = AuctionInOrder((first, fourth, third, second))
    assert order.answer(scene.game) == Auction(first)
    scene.auction()
    assert order.answer(scene.game) is None
    scene.until(lambda: scene.state.step == "choose")
    assert order.answer(scene.game) == Auction(fourth)
    assert not order.stands(scene.until(lambda: scene.game.round == 2).game)


def test_a_plan_needs_only_the_questions_that_can_still_reach_its_seat(scene):
    def steps(seat):
        return {step for step, _ in topics_ahead(scene.game, seat)}

    assert steps(A) == steps(C) == {"choose", "decide", "bid", "build"}
    assert steps(D) == {"decide", "bid", "build"}
    lot = scene.auction(1)
    assert [("bid", lot) in topics_ahead(scene.game, seat) for seat in (A, B, C)] == [False, False, True]
    assert [("decide", lot) in topics_ahead(scene.game, seat) for seat in (A, B)] == [True, False]
    scene.turn_of(B)
    assert (steps(A), steps(B), steps(C)) == (set(), {"build"}, {"build"})
