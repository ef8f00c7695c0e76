import pytest

from engine.auction.actions import Subsidy
from engine.auction.events import Cashed, GameOver
from engine.auction.rules import INDUSTRIA, INDUSTRY
from tests.engine.auction.scene import OWN, A, B, Scene, bonus, both_editions, factory, one_use, technology


def all_built(rules, cards):
    return Scene(rules, cards).develop(A, *(card["name"] for card in cards))


def on_one_network(network, bonuses):
    factories = [factory(f"Mill {number}", networks=(network,)) for number in range(4)]
    return factories + [bonus(f"Port {number}", network) for number in range(bonuses)]


def test_the_industria_rulebooks_example_scores_26():
    cards = [
        factory("Oilfield", era=1, points=3, networks=("port", "pipeline"), links=("Refinery",)),
        factory("Refinery", era=2, points=4, networks=("pipeline",)),
        technology("Engineering", era=3, points=2, links=("Automobile",)),
        technology("Automobile", era=4, points=5),
        bonus("Port", "port"),
        bonus("Pipeline", "pipeline"),
    ]
    score = all_built(INDUSTRIA, cards).finish().set_cash(0).score()
    assert score.parts == {"buildings": 14, "links": 6, "bonuses": 6, "money": 0}
    assert (score.now, score.total) == (14, 26)


def test_the_industry_rulebooks_three_ports_and_four_factories_score_24():
    assert all_built(INDUSTRY, on_one_network("river", bonuses=3)).score().parts["bonuses"] == 24


@pytest.mark.parametrize(("rules", "network", "points"), [(INDUSTRY, "river", 16), (INDUSTRIA, "port", 8)])
def test_a_second_bonus_on_a_network_scores_only_in_industry(rules, network, points):
    assert all_built(rules, on_one_network(network, bonuses=2)).score().parts["bonuses"] == points


def test_industry_bonuses_on_one_network_each_score_their_own_value():
    cards = [
        factory("Mill", networks=("river",)),
        bonus("Port", "river"),
        bonus("Harbour", "river", points=3),
    ]
    assert all_built(INDUSTRY, cards).score().parts["bonuses"] == 5


def test_an_industry_final_score_with_every_part():
    cards = [
        factory("F1", era=1, points=5, networks=("river", "pipeline"), links=("F2",)),
        factory("F2", era=2, points=5, networks=("river", "tracks"), links=("F3",)),
        factory("F3", era=1, points=4, networks=("tracks",), links=("F4",)),
        factory("F4", networks=("river",)),
        technology("X1", era=3, points=5, links=("X2",)),
        technology("X2", era=4, points=5),
        bonus("Port", "river"),
        bonus("Second Port", "river"),
        bonus("Railway Station", "tracks", points=3),
        bonus("Pump Station", "pipeline"),
        one_use("Timber", "wood"),
    ]
    scene = Scene(INDUSTRY, cards)
    scene.play(A, Subsidy())
    scene.develop(A, "F1", "F2", "F3", "X1", "X2", "Port", "Second Port", "Railway Station")
    score = scene.finish().set_cash(8).score()
    assert score.parts == {"buildings": 20, "money": 2, "links": 9, "bonuses": 14, "jokers": 2, "subsidy": -5}
    assert (score.total, len(scene.state.built[A])) == (42, 8)


@pytest.mark.parametrize(("raw", "points"), [(0, 1), (1, 2)])
def test_three_player_industria_ends_with_no_extra_taler_and_cashes_raw_materials(raw, points):
    scene = Scene(INDUSTRIA, [one_use("Timber", "wood")] * raw, players=3)
    scene.last_turn_of(A, era=4).set_cash(5).finish()
    assert (scene.cash[A], scene.score().total) == (5 + raw, points)
    assert scene.events[-1 - raw :] == [Cashed(A, 0)] * raw + [GameOver()]


def test_standings_count_a_raw_material_as_the_taler_it_will_become():
    scene = Scene(INDUSTRIA, [one_use("Timber", "wood")]).last_turn_of(A).set_cash(5)
    assert scene.score().parts["money"] == 2


def test_a_score_may_be_negative():
    scene = Scene(INDUSTRY).set_cash(0)
    scene.play(A, Subsidy())
    assert scene.score().total == -4


@both_editions
def test_a_link_counts_once_and_a_chain_of_three_is_two_links(rules):
    cards = [factory("F1", links=("F2",)), factory("F2", links=("F1", "F3")), factory("F3", era=2)]
    assert all_built(rules, cards).score().parts["links"] == 6


@both_editions
def test_links_and_bonuses_count_only_what_one_seat_has_built(rules):
    mine = [
        factory("F1", links=("F2", "F3")),
        factory("F2", networks=("tracks",)),
        bonus("Station", "tracks"),
    ]
    scene = Scene(rules, mine, [factory("F3", networks=("tracks",))])
    scene.develop(A, "F1", "Station").develop(B, "F3").finish().set_cash()
    assert (scene.score(A).total, scene.score(B).total) == (0, 0)


@both_editions
def test_a_late_factory_loses_only_its_printed_points(rules):
    late = factory("Mill", points=5, makes="wood", discount=1, networks=("tracks",), links=("Hut",))
    scene = Scene(rules, [late, factory("Hut", era=3, cost=2, needs=("wood",)), bonus("Station", "tracks")])
    scene.last_turn_of(A, era=2).develop(A, "Mill", "Station").last_turn_of(A, era=3)
    assert scene.set_cash(1).build(A, "Hut", OWN).amount == 1
    assert (scene.score().now, scene.score().total) == (0, 3 + 2)


@both_editions
@pytest.mark.parametrize(
    ("cash", "ranks"),
    [
        ((0, 3, 0, 0), [2, 1, 3, 3]),  # Points come first,
        ((0, 2, 1, 0), [1, 2, 3, 4]),  # then cards built, then all the money held,
        ((0, 4, 4, 3), [4, 1, 1, 3]),  # and seats still level share the win.
    ],
)
def test_ties_go_to_cards_built_and_then_to_money(rules, cash, ranks):
    scene = Scene(rules, [factory("Hut")]).develop(A, "Hut").finish().set_cash(*cash)
    assert [score.rank for score in scene.game.scores()] == ranks


def test_a_worthless_duplicate_bonus_still_counts_for_the_tie_break():
    scene = Scene(INDUSTRIA, [bonus("Port", "port"), bonus("Harbour", "port")], [factory("Hut")])
    scene.develop(A, "Port", "Harbour").develop(B, "Hut").finish().set_cash(0, 2)
    assert (scene.score(A).rank, scene.score(B).rank) == (1, 2)


@both_editions
def test_a_spent_one_use_card_does_not_count_for_the_tie_break(rules):
    scene = Scene(rules, [factory("Hut", needs=("wood",)), one_use("Timber", "wood")], [factory("Mill")])
    scene.last_turn_of(A).build(A, "Hut", "Timber")
    scene.develop(B, "Mill").finish().set_cash()
    assert (scene.score(A).rank, scene.score(B).rank) == (1, 1)


@both_editions
def test_the_money_tie_break_counts_the_talers_that_scored_too(rules):
    scene = Scene(rules, [factory("Hut", points=1)], [factory("Mill")])
    scene.develop(A, "Hut").develop(B, "Mill")
    first, second, *_ = scene.finish().set_cash(2, 3).game.scores()
    assert (first.total, first.rank, second.total, second.rank) == (1, 2, 1, 1)
