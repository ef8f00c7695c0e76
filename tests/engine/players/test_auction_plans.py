from random import Random

import pytest

from data.cards.builtin import builtin_cards
from engine.auction.build_orders import BuildInOrder
from engine.auction.orders import topics_ahead
from engine.auction.rules import INDUSTRIA
from engine.games import GAMES
from engine.players.roster import PLANNERS
from tests.engine.auction.scene import A, Scene, factory, technology
from tests.render.auction.scenes import random_game


@pytest.mark.parametrize("name", PLANNERS)
@pytest.mark.parametrize("players", [3, 4])
def test_a_plan_has_one_order_for_every_question_ahead_and_bids_no_more_than_the_cash(name, players):
    rng, steps = Random(0), set()
    for game, _ in random_game(name, builtin_cards(name), players, seed=3):
        if rng.random() < 0.15:
            seat, before = rng.randrange(players), game.to_json()
            orders = PLANNERS[name](game.view(seat))
            assert sorted(order.topic for order in orders) == sorted(topics_ahead(game, seat))
            assert all(type(order) in GAMES[name].advance_orders and order.stands(game) for order in orders)
            bids = [getattr(order, "amount", 0) for order in orders if order.topic[0] == "bid"]
            assert max(bids, default=0) <= game.state.cash[seat]
            assert game.to_json() == before
            steps.add(game.state.step)
    assert steps >= {"choose", "bid", "decide", "build"}


def test_a_plan_ranks_its_builds_and_leaves_out_one_that_only_costs():
    own = [factory("Junk", cost=4), technology("Gas", points=2), technology("Steam", points=6)]
    scene = Scene(INDUSTRIA, own).last_turn_of(A).set_cash(9)
    wanted = BuildInOrder(scene.game.round, (scene["Steam"], scene["Gas"]))
    assert PLANNERS["industria"](scene.game.view(A)) == (wanted,)
