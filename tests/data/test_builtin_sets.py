"""The built-in sets keep every published fact, and the values that their balance rests on."""

import re
from collections import Counter
from itertools import pairwise
from statistics import fmean

import pytest

from data.cards.builtin import builtin_cards
from engine.auction.cards import ONE_USE, PER_ERA, WILD
from engine.rusty.goods import GOODS
from render.wording import Wording

ERAS = range(1, 6)
both_editions = pytest.mark.parametrize("game", ["industria", "industry"])

# Era, Talers, inputs, points, symbols, roads; cards that need it, by era; raw-material cards.
PRODUCERS = {
    "brick": ((1, 2, 2, 0, 0, 2), [0, 2, 3, 2, 0], 0),
    "stone": ((1, 3, 0, 0, 1, 0), [2, 3, 2, 0, 0], 1),
    "wood": ((1, 3, 0, 0, 0, 0), [3, 3, 0, 0, 0], 1),
    "ceramic": ((2, 3, 1, 1, 1, 1), [0, 0, 2, 2, 1], 0),
    "glass": ((2, 3, 1, 1, 0, 0), [0, 1, 2, 1, 1], 1),
    "iron": ((2, 3, 1, 1, 0, 3), [0, 1, 3, 1, 1], 1),
    "cement": ((3, 3, 2, 1, 0, 1), [0, 0, 2, 3, 2], 3),
    "steel": ((3, 3, 2, 1, 0, 2), [0, 0, 2, 2, 1], 1),
    "electricity": ((3, 2, 2, 1, 1, 1), [0, 0, 0, 3, 2], 0),
    "computers": ((4, 2, 2, 1, 2, 0), [0, 0, 0, 1, 4], 2),
    "plastic": ((4, 2, 2, 1, 2, 0), [0, 0, 0, 1, 3], 1),
}


def of_kind(game, *kinds):
    return [card for card in builtin_cards(game).board if card.kind in kinds]


def named(game, name):
    (card,) = [card for card in builtin_cards(game).board if card.name == name]
    return card


def linked_to(game, card):
    cards = builtin_cards(game)
    return {cards.board[place].name for place in cards.neighbours[cards.board.index(card)]}


def by_era(cards):
    return [sum(card.era == era for card in cards) for era in ERAS]


@pytest.mark.parametrize("resource", PRODUCERS)
def test_industria_producers_match_the_published_table(resource):
    (card,) = [card for card in of_kind("industria", "factory") if card.makes == resource]
    roads = len(linked_to("industria", card))
    assert (
        (card.era, card.cost, len(card.needs), card.points, len(card.networks), roads),
        by_era([card for card in builtin_cards("industria").board if resource in card.needs]),
        sum(card.makes == resource for card in of_kind("industria", "raw")),
    ) == PRODUCERS[resource]


def test_industria_has_the_cards_of_the_rulebook_example():
    oilfield, refinery = named("industria", "Oilfield"), named("industria", "Refinery")
    engineering, automobile = named("industria", "Engineering"), named("industria", "Automobile")
    assert (oilfield.points, set(oilfield.networks)) == (3, {"port", "pipeline"})
    assert (refinery.points, refinery.networks) == (4, ("pipeline",))
    assert (engineering.points, automobile.points) == (2, 5)
    assert "Refinery" in linked_to("industria", oilfield)
    assert "Automobile" in linked_to("industria", engineering)


@both_editions
def test_engineering_and_construction_are_of_the_first_era(game):
    assert (named(game, "Engineering").era, named(game, "Construction").era) == (1, 1)


def test_industry_has_pharma_and_glass_fibre_near_the_end():
    assert min(named("industry", name).era for name in ("Pharma", "Fibre Optics")) >= 4


@both_editions
def test_each_era_prints_more_than_the_last_and_its_technologies_no_less(game):
    cards = of_kind(game, "factory", "technology")
    printed = [sum(card.points for card in cards if card.era == era) for era in ERAS]
    assert all(earlier < later for earlier, later in pairwise(printed))
    assert printed[-1] <= 0.35 * sum(printed)
    means = [fmean(card.points for card in of_kind(game, "technology") if card.era == era) for era in ERAS]
    assert means == sorted(means)


def test_industria_has_five_bonus_kinds_some_twice_and_all_worth_two():
    bonuses = of_kind("industria", "bonus")
    kinds = Counter(network for card in bonuses for network in card.networks)
    assert set(kinds) == {"canal", "port", "tracks", "pipeline", "data"}
    assert sorted(kinds.values()) == [1, 2, 2, 2, 2]
    assert {(len(card.networks), card.points) for card in bonuses} == {(1, 2)}
    assert max(len(card.networks) for card in of_kind("industria", "factory")) == 2


def test_industry_has_seven_jokers_and_one_is_wild():
    jokers = [card.makes for card in of_kind("industry", "joker")]
    assert (len(jokers), jokers.count(WILD)) == (7, 1)


def test_industry_bonus_fields_are_worth_two_or_three_on_four_networks():
    bonuses = of_kind("industry", "bonus")
    assert {(card.name, *card.networks) for card in bonuses} == {
        ("Port", "river"),
        ("Railway Station", "tracks"),
        ("Pump Station", "pipeline"),
        ("Power Station", "power"),
    }
    assert {card.points for card in bonuses} == {2, 3}
    assert sum((card.name, card.points) == ("Port", 2) for card in bonuses) >= 3
    assert sum("river" in card.networks for card in of_kind("industry", "factory")) >= 4


def test_industry_has_the_published_first_era():
    engineering, construction = named("industry", "Engineering"), named("industry", "Construction")
    mine = named("industry", "Iron Ore Mine")
    assert (engineering.era, engineering.column, engineering.points) == (1, "L", 2)
    assert (construction.era, construction.column) == (1, "K")
    assert (mine.era, mine.cost, mine.needs, mine.points) == (1, 2, ("wood",), 2)
    assert named("industry", "Sawmill").era == 1


def test_industry_makes_cable_in_the_place_of_electricity():
    made = {card.makes for card in of_kind("industry", "factory") if card.makes}
    assert made == set(PRODUCERS) - {"electricity"} | {"cable"}


def test_each_industry_network_stays_within_two_neighbouring_eras_of_its_own():
    board = builtin_cards("industry").board
    eras = [
        {card.era for card in board if network in card.networks}
        for network in ("river", "tracks", "pipeline", "power")
    ]
    assert eras == [{1, 2}, {2, 3}, {3, 4}, {4, 5}]


@both_editions
def test_the_board_is_full_with_the_kinds_in_order_from_the_left(game):
    board = builtin_cards(game).board
    assert [(card.era, card.column) for card in board] == [(e, c) for e in ERAS for c in "ABCDEFGHIJKL"]
    order = ["raw", "joker", "bonus", "factory", "technology"]
    assert list(board) == sorted(board, key=lambda card: (card.era, order.index(card.kind)))
    assert by_era(of_kind(game, "factory")) == [6, 6, 6, 6, 4]
    assert by_era(of_kind(game, "technology")) == [2, 2, 2, 2, 4]


@both_editions
def test_the_set_runs_from_a_clay_pit_to_a_robot_factory_by_way_of_two_discounts(game):
    assert (named(game, "Clay Pit").era, named(game, "Robot Factory").era) == (1, 5)
    discounts = {card.name: card.discount for card in builtin_cards(game).board if card.discount}
    assert discounts == {"Bank": 1, "Stock Exchange": 1}


@both_editions
def test_technologies_cost_nothing_score_and_need_resources_mostly_of_their_own_era(game):
    technologies = of_kind(game, "technology")
    assert all(card.needs and card.points and not card.cost for card in technologies)
    # The fifth era has no producers, so the fourth's resources are the newest there.
    made_in = {card.makes: card.era for card in of_kind(game, "factory")}
    own = [made_in[need] == min(card.era, 4) for card in technologies for need in card.needs]
    assert sum(own) > len(own) / 2


@both_editions
def test_links_join_neighbours_of_one_kind_and_never_cross(game):
    cards = builtin_cards(game)
    links = {(a, b) for a, others in enumerate(cards.neighbours) for b in others if a < b}
    for a, b in links:
        assert cards.board[a].kind == cards.board[b].kind
        assert b // PER_ERA - a // PER_ERA <= 1
        assert abs(b % PER_ERA - a % PER_ERA) <= 1
        assert b - a != PER_ERA + 1 or (a + 1, b - 1) not in links


@both_editions
def test_names_are_plain_translated_and_unique_among_factories_and_technologies(game):
    board = builtin_cards(game).board
    for card in board:
        assert re.fullmatch("[A-Za-z ]{1,15}", card.name)
        assert Wording("fr").has("card-" + card.name.lower().replace(" ", "-"))
    assert len({card.name for card in of_kind(game, "factory", "technology")}) == 40
    assert all(card.makes for card in of_kind(game, *ONE_USE))


def rusty_piles():
    cards = builtin_cards("rusty")
    return {cards.building[pile[0]].name: [cards.building[card] for card in pile] for pile in cards.piles}


def test_rusty_has_the_published_piles_and_samples():
    cards, piles = builtin_cards("rusty"), rusty_piles()
    assert set(piles) == {"Sawmill", "Clay Mine", "Iron Mine", "Brick Factory", "Warehouse", "Market"}
    assert [level.makes.clay for level in piles["Clay Mine"][0].levels] == [2, 3, 4]
    assert all(level.takes.clay and level.makes.brick for level in piles["Brick Factory"][0].levels)
    sulphur, food = (cards.chart[GOODS.index(name)] for name in ("sulphur", "food"))
    assert (sulphur.tier, cards.crate_rates[food.tier - 1]) == (food.tier, 1 + 4)


def test_rusty_processes_bricks_and_cogs_and_most_orders_call_for_them():
    cards = builtin_cards("rusty")
    for building in cards.building:
        for level in building.levels:
            assert bool(level.makes.brick or level.makes.cog) == (building.kind == "processor")
    assert sum(bool(order.cost.brick or order.cost.cog) for order in cards.order) > len(cards.order) / 2


def test_rustys_top_level_takes_processed_goods():
    assert all(card.upgrades[-1].brick or card.upgrades[-1].cog for card in builtin_cards("rusty").building)
