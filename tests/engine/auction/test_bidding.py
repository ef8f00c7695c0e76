import pytest

from engine.auction.actions import Auction, AuctionRefusal, Bid, Cash, Done, Keep, Pass, Sell, Subsidy
from engine.auction.events import Kept, Sold, Unsold
from engine.auction.rules import INDUSTRIA, INDUSTRY
from tests.engine.auction.scene import A, B, C, D, Scene, both_editions, factory, one_use


def holding_a_one_use_card(rules, seat):
    """At the start of a round that A opens."""
    scene = Scene(rules, *[[]] * seat, [one_use("Timber", "wood")])
    return scene.until(lambda: scene.game.round == 5)


@pytest.mark.parametrize(
    ("bid", "changes"),
    [
        (1, [-1, 1, 0, 0]),
        (3, [-3, 1, 1, 1]),
        (4, [-3, 1, 1, 1]),
        (5, [-4, 2, 1, 1]),
        (7, [-6, 2, 2, 2]),
        (8, [-6, 2, 2, 2]),
        (2, [-2, 1, 1]),
        (3, [-2, 1, 1]),
        (7, [-5, 3, 2]),
    ],
)
def test_industry_auctioneer_who_keeps_deals_the_bid_round_the_table(bid, changes):
    players = len(changes)
    scene = Scene(INDUSTRY, players=players).set_cash(10, 10, 10, 10)
    card = scene.auction(*[None] * (players - 2), bid)
    assert scene.play(A, Keep()) == [Kept(A, card, -changes[A])]
    assert [cash - 10 for cash in scene.cash] == changes


@pytest.mark.parametrize(
    ("rules", "cash"),
    [
        (INDUSTRY, [[7, 5, 3, 5], [3, 7, 4, 6], [3, 7, 4, 6], [4, 8, 1, 7]]),
        (INDUSTRIA, [[7, 5, 3, 5]] * 4),
    ],
)
def test_a_whole_auction_phase(rules, cash):
    scene = Scene(rules).set_cash(5, 5, 5, 5)
    lots = [
        (A, (1, 2, None), Sell(), C),
        (A, (3, None, 5), Keep(), A),
        (B, (None, None, None), None, B),
        (C, (1, 2, 3), Keep(), C),
    ]
    for (auctioneer, bids, decision, winner), after in zip(lots, cash, strict=True):
        assert scene.game.awaited == auctioneer
        card = scene.auction(*bids)
        if decision:
            scene.play(auctioneer, decision)
        assert (scene.state.owner[card], scene.cash) == (winner, after)
    for seat in (A, B, C, D):
        scene.play(seat, Done())
    assert (scene.game.round, scene.game.awaited) == (2, B)


def test_industry_auctioneer_must_hold_the_whole_bid_though_some_comes_back():
    scene = Scene(INDUSTRY).set_cash(4, 5)
    scene.auction(5, None, None)
    assert scene.refusal(A, Keep()) == AuctionRefusal.CANNOT_AFFORD
    assert set(scene.game.legal_actions(A)) == {Sell(), Subsidy()}
    scene.play(A, Subsidy())
    scene.play(A, Keep())
    assert scene.cash[A] == 3


def test_industry_auctioneer_need_only_match_the_bid():
    scene = Scene(INDUSTRY).set_cash(3, 3)
    scene.auction(3, None, None)
    scene.play(A, Keep())
    assert scene.cash == [0, 4, 1, 1]


@pytest.mark.parametrize("cash", [0, 4])
def test_industria_auctioneer_keeps_for_free(cash):
    scene = Scene(INDUSTRIA).set_cash(cash, 5)
    card = scene.auction(5, None, None)
    assert scene.game.forced(skips_optional=True) is None
    assert scene.play(A, Keep()) == [Kept(A, card, 0)]
    assert scene.cash == [cash, 5, 0, 0]


def test_the_subsidy_is_taken_once_and_stands_though_outbid():
    scene = Scene(INDUSTRY).set_cash(0, 2, 5)
    card = scene.auction()
    assert scene.refusal(B, Bid(0)) == AuctionRefusal.BID_TOO_LOW
    assert scene.refusal(B, Bid(3)) == AuctionRefusal.CANNOT_AFFORD
    scene.play(B, Subsidy())
    scene.play(B, Bid(4))
    assert scene.refusal(C, Bid(4)) == AuctionRefusal.BID_TOO_LOW
    scene.play(C, Bid(5))
    scene.play(D, Pass())
    assert scene.play(A, Sell()) == [Sold(A, card, C, 5)]
    assert (scene.cash[B], scene.score(B).parts["subsidy"]) == (5, -5)
    assert scene.refusal(B, Subsidy()) == AuctionRefusal.NO_SUBSIDY


def test_a_subsidy_taken_off_turn_reopens_no_decision():
    scene = Scene(INDUSTRY).set_cash(0, 0, 5)
    scene.auction(None)
    scene.play(B, Subsidy())
    assert (scene.cash[B], scene.game.awaited) == (3, C)
    assert scene.refusal(B, Bid(1)) == AuctionRefusal.NOT_YOUR_TURN


def test_industria_has_no_subsidy():
    assert Scene(INDUSTRIA).refusal(A, Subsidy()) == AuctionRefusal.NO_SUBSIDY


@both_editions
def test_every_bid_from_one_above_the_last_up_to_all_cash_is_offered(rules):
    scene = Scene(rules).set_cash(0, 2, 40)
    scene.auction(2)
    bids = [action.amount for action in scene.game.legal_actions(C) if isinstance(action, Bid)]
    assert bids == list(range(3, 41))


@both_editions
def test_each_seat_but_the_auctioneer_bids_once_from_his_left(rules):
    scene = Scene(rules).set_cash(9, 9, 9, 9)
    scene.auction()
    assert scene.refusal(C, Bid(1)) == AuctionRefusal.NOT_YOUR_TURN
    for seat in (B, C, D):
        scene.play(seat, Bid(seat))
    assert scene.cash == [9, 9, 9, 9]
    assert scene.refusal(A, Bid(5)) == AuctionRefusal.NOT_ASKED
    assert scene.refusal(B, Bid(5)) == AuctionRefusal.NOT_YOUR_TURN


@both_editions
def test_auctioneer_must_take_a_lot_nobody_bids_on(rules):
    scene = Scene(rules).set_cash(2, 2, 2, 2)
    card = scene.auction(None, None, None)
    assert scene.events[-1] == Unsold(A, card)
    assert (scene.state.hand[A], scene.cash, scene.game.awaited) == ((card,), [2, 2, 2, 2], B)


@both_editions
def test_the_gavel_passes_left_and_wraps_round(rules):
    scene = Scene(rules)
    scene.until(lambda: scene.game.round == 3)
    auctioneers = []
    for _ in range(4):
        auctioneers.append(scene.game.awaited)
        scene.auction(None, None, None)
    assert auctioneers == [C, D, A, B]


@both_editions
def test_one_seat_may_sell_every_lot_and_another_win_them_all(rules):
    scene = Scene(rules).set_cash(0, 4)
    for _ in range(4):
        scene.auction(1, None, None)
        scene.play(A, Sell())
    assert (len(scene.state.hand[B]), scene.cash) == (4, [4, 0, 0, 0])


@both_editions
def test_only_an_unsold_lot_of_this_round_can_be_put_up(rules):
    scene = Scene(rules)
    sold = scene.auction(None, None, None)
    for card in (sold, scene.state.status.index("undrawn")):
        assert scene.refusal(B, Auction(card)) == AuctionRefusal.NOT_ON_OFFER


def test_a_raw_material_is_cashed_at_any_time_and_once():
    scene = holding_a_one_use_card(INDUSTRIA, C).set_cash()
    scene.auction()
    assert scene.refusal(B, Cash(scene["Timber"])) == AuctionRefusal.NOT_CASHABLE
    scene.play(C, Cash(scene["Timber"]))
    assert (scene.cash, scene.game.awaited) == ([0, 0, 1, 0], B)
    assert scene.refusal(C, Cash(scene["Timber"])) == AuctionRefusal.NOT_CASHABLE


def test_only_industria_raw_materials_can_be_cashed():
    scene = holding_a_one_use_card(INDUSTRY, A)
    assert scene.refusal(A, Cash(scene["Timber"])) == AuctionRefusal.NOT_CASHABLE
    scene = Scene(INDUSTRIA, [factory("Mill", makes="wood")]).last_turn_of(A)
    assert scene.refusal(A, Cash(scene["Mill"])) == AuctionRefusal.NOT_CASHABLE


@both_editions
def test_the_last_lot_puts_itself_up(rules):
    scene = Scene(rules)
    for _ in range(3):
        assert scene.game.forced() is None
        scene.auction(None, None, None)
    assert scene.game.forced() == Auction(scene.state.offer[0])


@pytest.mark.parametrize(("cash", "forced"), [(2, Pass()), (3, None)])
def test_a_seat_that_cannot_outbid_passes_by_itself(cash, forced):
    scene = Scene(INDUSTRIA).set_cash(0, 2, cash)
    scene.auction(2)
    assert scene.game.forced() == forced


def test_a_seat_that_could_outbid_by_cashing_a_card_is_asked_even_if_brisk():
    scene = holding_a_one_use_card(INDUSTRIA, B).set_cash()
    scene.auction()
    assert (scene.game.forced(), scene.game.forced(skips_optional=True)) == (None, None)
    assert scene.refusal(B, Bid(1)) == AuctionRefusal.CANNOT_AFFORD


@pytest.mark.parametrize(("bid", "forced"), [(2, None), (3, Pass())])
def test_a_seat_that_could_outbid_with_the_subsidy_is_asked_unless_brisk(bid, forced):
    scene = Scene(INDUSTRY).set_cash(0, 3)
    scene.auction(bid)
    assert (scene.game.forced(), scene.game.forced(skips_optional=True)) == (forced, Pass())


@pytest.mark.parametrize(
    ("bid", "forced", "skips_optional"), [(1, None, None), (4, None, Sell()), (5, Sell(), Sell())]
)
def test_industry_auctioneer_sells_by_himself_when_he_cannot_keep(bid, forced, skips_optional):
    scene = Scene(INDUSTRY).set_cash(1, 5)
    scene.auction(bid, None, None)
    assert (scene.game.forced(), scene.game.forced(skips_optional=True)) == (forced, skips_optional)
