import pickle
from random import Random

from engine.rusty.actions import End, Fill
from tests.engine.rusty.scenes import CARDS, deal, finish_turn, goods, next_round


def with_fills(count):
    game = deal()
    game.state.stock[0] = goods(food=2 * count, wood=count)
    events = [event for order in game.state.orders[:count] for event in game.apply(0, Fill(order))]
    return game, events + game.apply(0, End())


def test_the_log_is_the_same_however_many_orders_were_filled():
    logs = [[event for event in with_fills(count)[1] if not event.secret] for count in (0, 1, 3)]
    assert logs[0] == logs[1] == logs[2]
    assert any(event.reveals for event in logs[0])


def test_a_view_does_not_depend_on_the_decks_or_on_others_orders():
    game, _ = with_fills(3)
    other = game.copy()
    other.filled[0], other.filled[2] = (), game.filled[0]
    other.order_deck, other.auction_deck = game.order_deck[::-1], game.auction_deck[::-1]
    for seat in (1, None):
        assert pickle.dumps(game.view(seat)) == pickle.dumps(other.view(seat))


def test_standings_show_only_ones_own_orders_and_do_not_rank_by_them():
    game, _ = with_fills(3)
    game.state.crates[1], game.state.gold = 1, [5, 5, 5]
    game.state.stock = [goods()] * 3
    for seat in (0, 1, None):
        scores = game.view(seat).scores()
        assert [score.rank for score in scores] == [2, 1, 2]
        assert ["orders" in score.parts or "sets" in score.parts for score in scores] == [
            owner == seat for owner in range(3)
        ]
        assert scores[0].now == (3 if seat == 0 else 0)


def test_all_orders_are_shown_when_the_game_is_over():
    game, _ = with_fills(3)
    while game.awaited is not None:
        finish_turn(game)
    assert game.view(None).scores() == game.scores()
    assert game.view(None).scores()[0].parts["orders"] == 3


def test_an_imagined_game_keeps_ones_own_orders_and_deals_no_card_twice():
    game, _ = with_fills(3)
    next_round(game)
    for seed in range(10):
        imagined = game.view(0).determinize(Random(seed))
        orders = [*imagined.state.orders, *imagined.order_deck, *sum(imagined.filled, ())]
        assert imagined.filled[0] == game.filled[0]
        assert len(set(orders)) == len(orders) <= len(CARDS.order)
        assert len(imagined.order_deck) == len(game.order_deck)
        assert sorted(imagined.auction_deck) == sorted(game.auction_deck)
