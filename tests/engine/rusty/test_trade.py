import pytest

from engine.rusty.actions import (
    Accept,
    Buy,
    Decline,
    End,
    Fill,
    Post,
    Propose,
    Reprice,
    RustyRefusal,
    Sell,
    Take,
    TakeGold,
    Withdraw,
)
from engine.rusty.events import Lapsed
from engine.rusty.goods import NOTHING
from engine.rusty.state import ECONOMY_CAP, HIGHEST_PRICE, OFFERS_A_TURN
from tests.engine.rusty.scenes import (
    CARDS,
    FOOD,
    IRON,
    WOOD,
    deal,
    finish_turn,
    goods,
    made,
    next_round,
    own,
    propose,
    refusal,
    strike,
)


def post(game, seat, price, **counts):
    state = game.state
    state.posted[seat] = state.allowance[seat] = goods(**counts)
    state.asking[seat] = (price,) * 7


def test_the_seller_scores_a_point_a_good_and_the_other_seat_sells_only_from_the_board():
    game = deal()
    state = game.state
    state.gold[:2] = 1, 23
    made(game, 0, wood=3)
    post(game, 1, 3, iron=1)
    strike(game, 0, 1, gives=goods(wood=3), gold=-12)
    game.apply(0, Take(1, IRON, 1, 3))
    assert (state.gold[:2], state.economy[:2]) == ([10, 14], [3, 1])
    assert state.stock[:2] == [goods(iron=1), goods(wood=4, clay=1)]
    assert refusal(game, 0, Take(1, WOOD, 1, 3)) == RustyRefusal.NOT_POSTED
    assert (
        refusal(game, 0, Propose(game.next_offer(0), 1, NOTHING, goods(wood=1), 3)) == RustyRefusal.NOT_POSTED
    )


def test_a_barter_scores_for_both_sides():
    game = deal()
    post(game, 1, 3, iron=2)
    (event,) = strike(game, 1, 0, gives=goods(iron=2), takes=goods(wood=1))
    assert (event.economy, game.state.economy) == ((2, 1), [1, 2, 0])


def test_a_sale_takes_goods_from_the_board_before_the_stock():
    game = deal()
    made(game, 0, wood=3)
    game.apply(0, Post(WOOD, 1, 9))
    strike(game, 0, 1, gives=goods(wood=2))
    assert (game.state.stock[0], game.state.posted[0]) == (goods(wood=1), NOTHING)


@pytest.mark.parametrize(("guard", "economy"), [(True, [2, 1, 0]), (False, [3, 2, 0])])
def test_goods_passed_back_and_forth_score_only_as_printed(guard, economy):
    game = deal(wash_guard=guard)
    made(game, 0, wood=2)
    strike(game, 0, 1, gives=goods(wood=2))
    finish_turn(game)
    strike(game, 1, 0, gives=goods(wood=2))
    next_round(game)
    strike(game, 0, 1, gives=goods(wood=1))
    assert game.state.economy == economy


@pytest.mark.parametrize(("guard", "economy"), [(True, (1, 0)), (False, (2, 1))])
def test_like_goods_on_both_sides_cancel_under_the_guard(guard, economy):
    game = deal(wash_guard=guard)
    made(game, 0, wood=3)
    post(game, 1, 1, wood=1)
    (event,) = strike(game, 0, 1, gives=goods(wood=2), takes=goods(wood=1))
    assert event.economy == economy


def test_produced_goods_score_and_bought_ones_do_not():
    game = deal()
    own(game, 0, "Iron Mine")
    next_round(game)
    game.apply(0, Buy(goods(cog=1)))
    (event,) = strike(game, 0, 1, gives=goods(iron=1, cog=1))
    assert event.economy == (1, 0)


def test_sales_score_up_to_a_cap_each_round_and_the_unscored_goods_can_score_later():
    game = deal(economy_cap=True)
    made(game, 0, wood=ECONOMY_CAP, iron=2)
    game.apply(0, Post(IRON, 2, 0))
    strike(game, 0, 1, gives=goods(wood=ECONOMY_CAP))
    finish_turn(game)
    while game.state.step != "act":
        game.apply(1, game.cautious())
    game.apply(1, Take(0, IRON, 1, 0))
    assert (game.state.economy[0], game.economy_room(0)) == (ECONOMY_CAP, 0)
    next_round(game)
    strike(game, 0, 2, gives=goods(iron=1))
    assert game.state.economy[0] == ECONOMY_CAP + 1


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ({}, 9),
        ({"economy_cap": True}, ECONOMY_CAP),
        ({"economy_cap": True, "wash_guard": False}, ECONOMY_CAP),
    ],
)
def test_the_cap_has_its_own_switch(options, points):
    game = deal(**options)
    made(game, 0, wood=9)
    strike(game, 0, 1, gives=goods(wood=9))
    assert game.state.economy[0] == points


def test_a_purchase_at_an_old_price_is_refused():
    game = deal()
    post(game, 1, 2, iron=1)
    game.apply(1, Reprice(IRON, 4))
    assert refusal(game, 1, Reprice(IRON, 4)) == RustyRefusal.SAME_PRICE
    assert refusal(game, 1, Reprice(IRON, HIGHEST_PRICE + 1)) == RustyRefusal.BAD_PRICE
    assert refusal(game, 0, Take(1, IRON, 1, 2)) == RustyRefusal.PRICE_CHANGED
    game.apply(0, Take(1, IRON, 1, 4))
    assert game.state.gold[:2] == [1, 9]


def test_a_seat_cannot_buy_its_own_goods_back():
    game = deal()
    game.apply(0, Post(WOOD, 1, 0))
    assert refusal(game, 0, Take(0, WOOD, 1, 0)) == RustyRefusal.NO_SUCH_PARTNER


def test_every_deal_includes_the_active_seat_and_waits_for_its_action_phase():
    game = deal()
    post(game, 2, 1, iron=1)
    assert (
        refusal(game, 2, Propose(game.next_offer(2), 1, goods(iron=1), NOTHING, 0))
        == RustyRefusal.NO_SUCH_PARTNER
    )
    game.state.stock[1] = goods(wood=4, clay=4)
    finish_turn(game)
    assert refusal(game, 2, Propose(game.next_offer(2), 1, goods(iron=1), NOTHING, 0)) == RustyRefusal.NOT_NOW


def test_an_offer_outlives_other_moves_and_cannot_be_made_or_accepted_twice():
    game = deal()
    post(game, 1, 1, iron=2)
    action = Propose(game.next_offer(1), 0, goods(iron=1), NOTHING, -1)
    game.apply(0, TakeGold())
    propose(game, 0, 2, gives=goods(wood=1))
    (event,) = game.apply(1, action)
    assert (game.awaited, game.consulted) == (0, (0, 2))
    assert refusal(game, 1, action) == RustyRefusal.OFFER_REPEATED
    accept = Accept(event.offer.id, event.offer.seal)
    game.apply(0, accept)
    assert refusal(game, 0, accept) == RustyRefusal.NO_SUCH_OFFER
    assert game.consulted == (2,)


def test_an_acceptance_does_not_fit_other_terms_under_the_same_id():
    game = deal()
    taken_back = propose(game.copy(), 0, 1, gives=goods(wood=1), gold=-1)
    offer = propose(game, 0, 1, gives=goods(wood=1), gold=-5)
    assert offer.id == taken_back.id
    assert refusal(game, 1, Accept(taken_back.id, taken_back.seal)) == RustyRefusal.NO_SUCH_OFFER


def test_a_counter_replaces_the_offer():
    game = deal()
    offer = propose(game, 0, 1, gives=goods(wood=1), gold=-4)
    (event,) = game.apply(1, Propose(game.next_offer(1), 0, NOTHING, goods(wood=1), 2))
    assert event.counter
    assert (game.state.offers, game.consulted) == ((event.offer,), (0,))
    assert refusal(game, 1, Accept(offer.id, offer.seal)) == RustyRefusal.NO_SUCH_OFFER


@pytest.mark.parametrize(("close", "closer"), [(Decline, 1), (Withdraw, 0)])
def test_only_its_own_side_declines_or_withdraws_an_offer(close, closer):
    game = deal()
    offer = propose(game, 0, 1, gives=goods(wood=1))
    for seat in {0, 1, 2} - {closer}:
        assert refusal(game, seat, close(offer.id)) == RustyRefusal.NO_SUCH_OFFER
    for seat in (0, 2):
        assert refusal(game, seat, Accept(offer.id, offer.seal)) == RustyRefusal.NO_SUCH_OFFER
    game.apply(closer, close(offer.id))
    assert game.consulted == ()


def test_an_offer_is_checked_again_on_acceptance():
    game = deal()
    offer = propose(game, 0, 1, gives=goods(wood=1))
    game.apply(0, Sell(goods(wood=1)))
    assert refusal(game, 1, Accept(offer.id, offer.seal)) == RustyRefusal.SHORT_OF_GOODS
    assert list(game.legal_actions(1)) == [Decline(offer.id)]


def test_offers_lapse_with_the_turn():
    game = deal()
    offer = propose(game, 0, 1, gives=goods(wood=1))
    assert Lapsed(offer) in game.apply(0, End())
    assert refusal(game, 1, Accept(offer.id, offer.seal)) == RustyRefusal.NO_SUCH_OFFER


def test_a_seat_makes_only_so_many_offers_in_a_turn():
    game = deal()
    for _ in range(OFFERS_A_TURN):
        propose(game, 0, 1, gives=goods(wood=1))
    assert len(game.state.offers) == 1
    assert (
        refusal(game, 0, Propose(game.next_offer(0), 2, goods(wood=1), NOTHING, 0))
        == RustyRefusal.TOO_MANY_OFFERS
    )
    next_round(game)
    assert game.offers_left(0) == OFFERS_A_TURN


def test_a_shortfall_is_bought_where_it_is_cheapest_and_states_its_cost():
    game = deal()
    state, order = game.state, game.state.orders[0]
    state.gold[0], state.stock[0] = 20, NOTHING
    post(game, 1, 5, food=1)
    post(game, 2, 6, food=1, wood=1)
    short = game.shortfall(0, CARDS.order[order].cost.bundle)
    assert short.purchases == (Take(1, FOOD, 1, 5), Buy(goods(wood=1, food=1)))
    for action in (*short.purchases, Fill(order)):
        game.apply(0, action)
    assert (short.gold, short.economy) == (20 - state.gold[0], -state.economy[0]) == (15, 2)
