import pytest

from engine.rusty.actions import (
    Build,
    Buy,
    Discard,
    End,
    Export,
    Fill,
    Load,
    Post,
    Ready,
    RustyRefusal,
    Sell,
    TakeGold,
    Upgrade,
)
from engine.rusty.events import TookGold
from tests.engine.rusty.scenes import (
    CARDS,
    IRON,
    WOOD,
    deal,
    finish_turn,
    goods,
    next_round,
    on_sale,
    own,
    refusal,
)


@pytest.mark.parametrize(
    ("players", "gold", "orders", "spare", "crates"),
    [(3, [5, 5, 7], 19, 24, 12), (4, [5, 5, 7, 7], 27, 16, 16)],
)
def test_setup_follows_the_number_of_players(players, gold, orders, spare, crates):
    game = deal(players)
    state = game.state
    assert (state.gold, state.orders_left, state.crates_left) == (gold, orders, crates)
    assert len(game.order_deck) == orders + spare
    assert len(game.auction_deck) == state.auction_left == 25
    assert len({*state.orders} - {None}) == len({*state.auction} - {None}) == 5
    assert len(set(state.character)) == players
    for seat in range(players):
        assert state.stock[seat] == goods(wood=1, clay=1)
        assert (state.economy[seat], game.capacity(seat), game.sales_limit(seat)) == (0, 5, 2)
    assert (game.awaited, state.step, state.scrapped) == (0, "act", ())


@pytest.mark.parametrize(("level", "clay"), [(1, 2), (2, 3), (3, 4)])
def test_a_producer_yields_by_its_level(level, clay):
    game = deal()
    own(game, 1, "Clay Mine", level)
    assert finish_turn(game)[-1].produced == goods(clay=clay)


def test_output_comes_first_then_loading_then_the_warehouse_check():
    game = deal()
    state = game.state
    own(game, 1, "Sawmill"), own(game, 1, "Clay Mine", 2)
    factory = own(game, 1, "Brick Factory")
    state.stock[1], state.posted[1], state.batch[factory] = goods(wood=2, clay=1), goods(iron=4), 1
    finish_turn(game)
    assert (state.stock[1], state.step) == (goods(wood=4, clay=4, brick=1), "load")
    game.apply(1, Load((factory,)))
    assert game.forced() == Ready()
    game.apply(1, Ready())
    assert (state.step, game.excess(1)) == ("discard", 2)
    assert refusal(game, 1, Sell(goods(wood=1))) == RustyRefusal.NOT_NOW
    assert refusal(game, 1, Discard(goods(wood=3))) == RustyRefusal.TOO_MANY_DISCARDS
    assert refusal(game, 1, Discard(goods(iron=1))) == RustyRefusal.SHORT_OF_GOODS
    game.apply(1, Discard(goods(wood=2)))
    assert (state.stock[1], state.posted[1], state.step) == (
        goods(wood=2, clay=2, brick=1),
        goods(iron=4),
        "act",
    )
    assert game.production(1) == goods(wood=2, clay=3, brick=1)


def test_loading_is_optional_and_not_open_later_in_the_turn():
    game = deal()
    factory = own(game, 1, "Brick Factory")
    game.state.stock[1] = goods(clay=2)
    finish_turn(game)
    assert game.forced() is None
    game.apply(1, Ready())
    assert refusal(game, 1, Load((factory,))) == RustyRefusal.CANNOT_LOAD


def test_a_processor_just_bought_takes_one_batch_which_keeps_its_recipe_after_an_upgrade():
    game = deal()
    game.state.stock[0] = goods(clay=5)
    factory, price = on_sale(game, "Brick Factory")
    game.apply(0, Build(factory, price))
    assert refusal(game, 0, Load((factory, factory))) == RustyRefusal.CANNOT_LOAD
    game.apply(0, Load((factory,)))
    assert refusal(game, 0, Load((factory,))) == RustyRefusal.CANNOT_LOAD
    game.apply(0, Upgrade(factory, 2))
    assert game.state.stock[0] == goods(clay=3)
    next_round(game)
    assert game.state.stock[0] == goods(clay=3, brick=1)
    next_round(game)
    assert game.state.stock[0] == goods(clay=3, brick=1)


def test_the_default_loading_feeds_the_most_gainful_processor_first():
    game = deal()
    factory, workshop = own(game, 1, "Brick Factory"), own(game, 1, "Workshop")
    game.state.stock[1] = goods(clay=2, iron=1)
    finish_turn(game)
    assert game.default_loading() == (workshop,)
    assert refusal(game, 1, Load((factory, workshop))) == RustyRefusal.SHORT_OF_GOODS


def test_a_discard_is_forced_only_with_one_kind_of_good():
    game = deal()
    game.state.stock[1:] = goods(wood=7), goods(wood=6, cog=1)
    finish_turn(game)
    assert game.forced() == Discard(goods(wood=2))
    finish_turn(game)
    assert game.forced() is None
    assert game.default_discard() == goods(wood=2)


@pytest.mark.parametrize(
    ("stock", "discard"),
    [
        (goods(wood=1, food=2, brick=1, iron=1, cog=1), goods(brick=1)),
        # With no order to fill, a good of the tier that makes fewer crates goes first.
        (goods(wood=1, food=1, brick=1, iron=1, cog=2), goods(wood=1)),
        # The warehouse holds the goods for one order, and not for two.
        (goods(wood=2, food=4, cog=1), goods(wood=1, food=1)),
    ],
)
def test_the_default_discard_keeps_the_goods_for_an_order_on_show_that_they_fill(stock, discard):
    game = deal()
    game.state.stock[1] = stock
    finish_turn(game)
    assert game.default_discard() == discard


def test_the_default_export_keeps_the_goods_for_an_order_on_show_if_the_crate_can_spare_them():
    game = deal()
    first_tier = game.exchanges(0)[0]
    game.state.stock[0] = goods(wood=1, clay=3, food=2, sulphur=2)
    assert game.default_export(0, first_tier).goods == goods(clay=3, sulphur=2)
    game.state.stock[0] = goods(wood=1, clay=2, food=2)
    assert game.default_export(0, first_tier).goods == goods(wood=1, clay=2, food=2)


def test_a_turn_may_end_over_capacity():
    game = deal()
    game.state.stock[0] = goods(wood=9)
    game.apply(0, End())
    assert (game.awaited, game.state.stock[0]) == (1, goods(wood=9))


def test_cards_stack_and_levels_do_not():
    game = deal()
    for name in ("Warehouse", "Market"):
        own(game, 0, name), own(game, 0, name, 3)
    assert (game.capacity(0), game.sales_limit(0)) == (5 + 2 + 6, 2 + 2 + 4)


def test_the_royal_warehouse_limits_sales_and_charges_an_economy_point_a_purchase():
    game = deal()
    state = game.state
    state.gold[0], state.stock[0], state.posted[0] = 10, goods(wood=3), goods(food=1)
    game.apply(0, Sell(goods(wood=1)))
    game.apply(0, Sell(goods(food=1)))
    assert (state.gold[0], state.posted[0]) == (12, goods())
    assert refusal(game, 0, Sell(goods(wood=1))) == RustyRefusal.SALES_LIMIT
    game.apply(0, Build(*on_sale(game, "Market")))
    assert state.gold[0] == 8
    game.apply(0, Sell(goods(wood=2)))
    assert (state.gold[0], state.economy[0]) == (10, 0)
    game.apply(0, Buy(goods(iron=1, cog=1)))
    assert (state.gold[0], state.economy[0], state.stock[0]) == (0, -2, goods(iron=1, cog=1))
    assert refusal(game, 0, Buy(goods(wood=1))) == RustyRefusal.CANNOT_AFFORD
    next_round(game)
    assert game.sales_left(0) == 4


def test_one_building_or_the_gold_and_nothing_slides_meanwhile():
    game = deal()
    state = game.state
    state.gold[0], (a, b, c, d, e) = 12, state.auction
    assert refusal(game, 0, Build(c, 6)) == RustyRefusal.PRICE_CHANGED
    game.apply(0, Build(c, 8))
    assert (state.gold[0], state.auction, state.level[c]) == (4, (a, b, None, d, e), 1)
    assert refusal(game, 0, TakeGold()) == RustyRefusal.ONE_BUILDING
    assert refusal(game, 0, Build(*on_sale(game, "Market"))) == RustyRefusal.ONE_BUILDING
    game.apply(0, End())
    assert (state.gold[0], state.auction[:4]) == (4, (a, b, d, e))


def test_the_gold_comes_once_whether_taken_or_left_to_the_end_of_the_turn():
    game = deal()
    game.apply(0, TakeGold())
    assert refusal(game, 0, Build(*on_sale(game, "Market"))) == RustyRefusal.ONE_BUILDING
    game.apply(0, End())
    assert TookGold(1, 5) in game.apply(1, End())
    assert game.state.gold == [10, 10, 7]


def test_a_pile_sells_its_cheapest_card_which_costs_its_goods_and_yields_nothing_yet():
    game = deal()
    cheapest, second, *_ = game.state.piles[0]
    assert refusal(game, 0, Build(second, 5)) == RustyRefusal.NOT_FOR_SALE
    game.apply(0, Build(cheapest, 4))
    assert game.state.stock[0] == goods(wood=1)
    assert on_sale(game, "Sawmill") == (second, 5)


def test_upgrades_go_one_level_at_a_time_up_to_three():
    game = deal()
    mine, theirs = own(game, 0, "Sawmill"), own(game, 1, "Sawmill")
    assert refusal(game, 0, Upgrade(mine, 3)) == RustyRefusal.WRONG_LEVEL
    assert refusal(game, 0, Upgrade(theirs, 2)) == RustyRefusal.NOT_YOURS
    game.apply(0, Upgrade(mine, 2))
    game.apply(0, Upgrade(mine, 3))
    assert (game.state.gold[0], game.state.stock[0]) == (2, goods(clay=1))
    assert refusal(game, 0, Upgrade(mine, 4)) == RustyRefusal.TOP_LEVEL


def test_goods_mix_within_a_tier_and_not_across():
    game = deal()
    game.state.stock[0] = goods(sulphur=1, food=4, iron=6)
    assert refusal(game, 0, Export(goods(food=4, iron=1))) == RustyRefusal.NO_SUCH_RATE
    assert refusal(game, 0, Export(goods(iron=3), 2)) == RustyRefusal.NO_SUCH_RATE
    game.apply(0, Export(goods(sulphur=1, food=4)))
    game.apply(0, Export(goods(iron=6), 2))
    assert (game.state.crates[0], game.state.crates_left, game.state.stock[0]) == (3, 9, goods())


def test_an_exporter_works_at_once_any_number_of_times_and_only_for_its_owner():
    game = next(
        game for seed in range(50) if CARDS.building[(game := deal(seed=seed)).state.auction[0]].exports
    )
    game.state.gold[0], game.state.stock[:2] = 6, [goods(wood=7, iron=1, food=4), goods(wood=4)]
    wharf, price = on_sale(game, "Wharf")
    game.apply(0, Build(wharf, price))
    assert refusal(game, 0, Export(goods(food=4), 1, wharf)) == RustyRefusal.NO_SUCH_RATE
    game.apply(0, Export(goods(wood=4), 1, wharf))
    game.apply(0, Export(goods(wood=3, iron=1), 1, wharf))
    assert game.state.crates[0] == 2
    finish_turn(game)
    assert refusal(game, 1, Export(goods(wood=4), 1, wharf)) == RustyRefusal.NO_SUCH_RATE


def test_goods_on_the_trade_board_pay_for_nothing():
    game = deal()
    mill = own(game, 0, "Sawmill", 2)
    game.state.stock[0] = goods(wood=1, food=2, iron=3)
    game.apply(0, Post(WOOD, 1, 2))
    game.apply(0, Post(IRON, 3, 2))
    assert game.state.economy[0] == 0
    for action in (Fill(game.state.orders[0]), Upgrade(mill, 3), Export(goods(iron=3))):
        assert refusal(game, 0, action) == RustyRefusal.SHORT_OF_GOODS


def test_only_the_active_seat_takes_a_turn():
    game = deal()
    for action in (End(), TakeGold(), Sell(goods(wood=1)), Post(WOOD, 1, 1)):
        assert refusal(game, 1, action) == RustyRefusal.NOT_YOUR_TURN
