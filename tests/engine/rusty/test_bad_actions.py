import pytest

from engine.rusty import actions as do
from engine.rusty.goods import NOTHING
from tests.engine.rusty.scenes import WOOD, deal, finish_turn, goods, own, refusal

ONE_WOOD = goods(wood=1)
BAD_BUNDLES = [NOTHING, (), (1,), (*ONE_WOOD, 0), (2, -1, 0, 0, 0, 0, 0), goods(wood=-1), goods(wood=10**30)]
BAD_NUMBERS = [-1, -7, 1000, 10**30]


@pytest.fixture
def game():
    game = deal()
    own(game, 0, "Wharf")
    game.state.stock[0] = game.state.posted[0] = game.state.posted[2] = (5,) * 7
    game.state.asking[2] = (1,) * 7
    return game


@pytest.mark.parametrize("bundle", BAD_BUNDLES)
def test_a_bad_bundle_is_refused(game, bundle):
    offers = [do.Propose(0, 2, bundle, NOTHING, 0), do.Propose(0, 2, NOTHING, bundle, 0)]
    for action in (do.Buy(bundle), do.Sell(bundle), do.Export(bundle), do.Export(bundle, 0), *offers):
        assert refusal(game, 0, action) in set(do.RustyRefusal)
    game.state.stock[1] = (5,) * 7
    finish_turn(game)
    assert refusal(game, 1, do.Discard(bundle)) in (
        do.RustyRefusal.BAD_GOODS,
        do.RustyRefusal.TOO_MANY_DISCARDS,
    )


@pytest.mark.parametrize("bad", BAD_NUMBERS)
def test_a_number_out_of_range_is_refused(game, bad):
    (wharf,), top = game.state.built[0], game.state.piles[0][0]
    for action in (
        do.Load((bad,)),
        do.Load(()),
        do.Build(bad, 4),
        do.Build(top, bad),
        do.Upgrade(bad, 2),
        do.Upgrade(wharf, bad),
        do.Export(goods(wood=5), bad),
        do.Export(goods(wood=5), 1, bad),
        do.Fill(bad),
        do.Post(bad, 1, 1),
        do.Post(WOOD, bad, 1),
        do.Post(WOOD, 1, bad),
        do.Reprice(bad, 1),
        do.Reprice(WOOD, bad),
        do.Take(bad, WOOD, 1, 1),
        do.Take(2, bad, 1, 1),
        do.Take(2, WOOD, bad, 1),
        do.Take(2, WOOD, 1, bad),
        do.Propose(bad, 2, ONE_WOOD, NOTHING, 0),
        do.Propose(0, bad, ONE_WOOD, NOTHING, 0),
        do.Propose(0, 2, ONE_WOOD, NOTHING, bad * 10),
        do.Accept(bad, bad),
        do.Decline(bad),
        do.Withdraw(bad),
    ):
        assert refusal(game, 0, action) in set(do.RustyRefusal)
    assert refusal(game, bad, do.Reprice(WOOD, 2)) == do.RustyRefusal.NOT_YOUR_TURN
