import pytest

from engine.rusty.scoring import economy_points
from tests.engine.rusty.scenes import deal, goods, own


@pytest.mark.parametrize(
    ("counts", "bonus", "total"),
    [
        ((3, 1, 1, 0), 0, 5), ((4, 0, 0, 0), 1, 5), ((5, 0, 0, 0), 2, 7), ((4, 1, 1, 1), 1, 8),
        ((4, 2, 2, 2), 2, 12), ((5, 5, 1, 1), 4, 16), ((6, 1, 1, 1), 3, 12), ((8, 0, 0, 0), 2, 10),
        ((9, 0, 0, 0), 3, 12),
    ],
)  # fmt: skip
def test_orders_score_their_best_split_into_sets(counts, bonus, total):
    game = deal()
    game.state.gold = [5, 5, 5]
    game.filled[0] = tuple(colour + 4 * nth for colour, count in enumerate(counts) for nth in range(count))
    score = game.scores()[0]
    assert (score.parts["sets"], score.total) == (bonus, total)


def test_three_economy_points_score_one_and_each_negative_one_costs_one():
    assert [economy_points(economy) for economy in (-4, -1, 0, 2, 3, 8, 9)] == [-4, -1, 0, 0, 1, 2, 3]


def competition(game):
    return [score.parts["competition"] for score in game.scores()]


def test_the_tie_breaks_settle_first_and_last_in_the_competition():
    game = deal(4)
    game.state.economy = [6, 6, 1, 1]
    for seat, name, level in [
        (0, "Sawmill", 1), (0, "Iron Mine", 2), (1, "Sawmill", 3), (1, "Market", 3), (2, "Sawmill", 1),
        (2, "Clay Mine", 1), (3, "Clay Mine", 1), (3, "Sawmill", 1), (3, "Sawmill", 1),
    ]:  # fmt: skip
        own(game, seat, name, level)
    assert competition(game) == [0, 2, 0, -2]
    assert [score.total for score in game.scores()] == [2, 4, 0, -2]


@pytest.mark.parametrize(
    ("economy", "points", "ranks"),
    [
        ([1, 1, 0], [2, 2, -2], [1, 1, 3]),
        ([1, 0, 0], [2, -2, -2], [1, 2, 2]),
        ([1, 1, 1], [0, 0, 0], [1, 1, 1]),
    ],
)
def test_seats_still_level_share_the_full_award_unless_all_are_level(economy, points, ranks):
    game = deal()
    game.state.economy, game.state.gold = economy, [5, 5, 5]
    assert competition(game) == points
    assert [score.rank for score in game.scores()] == ranks


@pytest.mark.parametrize(
    ("winner", "loser", "third"),
    [
        ([("Farm", 1), ("Market", 1)], [("Sawmill", 3)], []),
        ([("Farm", 1)], [("Sawmill", 3)], [("Sawmill", 1)]),
        ([("Farm", 3)], [("Sawmill", 2), ("Sawmill", 2)], []),
        ([("Farm", 2), ("Farm", 1)], [("Sawmill", 1)], []),
        ([("Farm", 1)], [("Sawmill", 1), ("Market", 3)], [("Market", 1)]),
    ],
    ids=["unique types", "unique among all seats", "at level III", "upgraded", "fewer buildings"],
)
def test_buildings_break_a_tie_before_goods_and_gold(winner, loser, third):
    game = deal()
    game.state.economy, game.state.crates = [1, 1, 0], [0, 2, 0]
    game.state.stock[1], game.state.gold[1] = goods(cog=9), 99
    for seat, buildings in enumerate((winner, loser, third)):
        for name, level in buildings:
            own(game, seat, name, level)
    # The chain first gives seat 0 the competition, and then the game on equal points.
    assert [(score.total, score.rank) for score in game.scores()[:2]] == [(2, 1), (2, 2)]


def test_goods_in_all_three_places_break_a_tie_before_gold():
    game = deal()
    state = game.state
    factories = [own(game, seat, "Brick Factory") for seat in range(3)]
    state.stock = [goods(wood=1), goods(cog=3), goods(cog=3)]
    state.posted[0], state.batch[factories[0]] = goods(wood=1), 1
    state.gold = [0, 8, 9]
    assert competition(game) == [2, -2, 0]
