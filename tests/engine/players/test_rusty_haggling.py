"""How Rusty Industry's computers answer offers, and the ready-made offers for people."""

import pytest

from engine.players.rusty.bargains import COUNTERS
from engine.players.rusty.suggestions import usual_offers
from engine.rusty.actions import Accept, Decline, Propose
from engine.rusty.goods import NOTHING
from tests.engine.players.test_rusty_players import choose, play, real_game
from tests.engine.rusty.scenes import deal, goods, made, propose


def answer(game, seat, **context):
    (action,) = choose("normal", game, seat, **context).actions
    return action


def test_a_dear_offer_gets_a_reason_and_a_counter_that_can_be_accepted():
    game = deal()
    made(game, 0, cog=1)
    propose(game, 0, 2, gives=goods(cog=1), gold=-7)
    counter = answer(game, 2)
    assert (counter.why, counter.gives, counter.takes) == ("dear", NOTHING, goods(cog=1))
    assert 0 < counter.gold < 7
    (event,) = game.apply(2, counter)
    game.apply(0, Accept(event.offer.id, event.offer.seal))
    assert game.state.gold[0] == 5 + counter.gold


def test_a_computer_accepts_its_own_counter_offer_and_counters_a_dearer_one():
    game = deal()
    made(game, 0, cog=1)
    propose(game, 0, 2, gives=goods(cog=1), gold=-7)
    price = answer(game, 2).gold
    for asked, kind in ((price, Accept), (price + 2, Propose)):
        propose(game, 0, 2, gives=goods(cog=1), gold=-asked)
        assert isinstance(answer(game, 2), kind)


def test_a_computer_pays_more_for_a_good_that_the_royal_warehouse_pays_more_for():
    bids = []
    for lot in (goods(iron=1), goods(cog=1)):
        game = real_game()
        game.state.stock[0] = game.state.allowance[0] = lot
        propose(game, 0, 2, gives=lot, gold=-7)
        bids.append(answer(game, 2).gold)
    assert bids[1] - bids[0] >= 2


def test_a_low_bid_for_listed_goods_is_countered_with_a_higher_price():
    game = deal(wash_guard=True)
    game.state.posted[1], game.state.allowance[1] = goods(cog=2), NOTHING
    propose(game, 0, 1, takes=goods(cog=2))
    counter = answer(game, 1)
    assert counter.why == "cheap" and counter.gold < 0


def test_haggling_comes_to_an_end_and_spares_the_undisturbed():
    game, kinds = deal(), []
    made(game, 0, cog=1)
    for _ in range(COUNTERS + 1):
        propose(game, 0, 2, gives=goods(cog=1), gold=-7)
        assert answer(game, 2, undisturbed={0}) == Decline(game.state.offers[0].id, "dear")
        action = answer(game, 2)
        game.apply(2, action)
        kinds.append(type(action))
    assert kinds == [Propose] * COUNTERS + [Decline]


@pytest.mark.parametrize("players", [3, 4])
def test_a_normal_computer_accepts_every_ready_made_offer(players):
    game, tried, turns = real_game(players), 0, set()
    for _ in play(game, ["normal"] * players):
        seat = game.awaited
        if game.state.step == "act" and not game.state.offers and (game.round, seat) not in turns:
            turns.add((game.round, seat))
            for offer in usual_offers(game, seat, [other for other in range(players) if other != seat]):
                trial, tried = game.copy(), tried + 1
                trial.apply(seat, offer)
                assert isinstance(answer(trial, offer.to), Accept)
    assert tried > 30
