from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.card_changes import card_changes
from engine.players.trial import summary, trial_game
from engine.rusty.cards import Cost, Goods, Level


def told(old, new):
    return [(change.key, change.number, change.differences) for change in card_changes(old, new)]


def with_entry(cards, key, at, **values):
    entries = list(getattr(cards, key))
    entries[at] = replace(entries[at], **values)
    return replace(cards, **{key: tuple(entries)})


def test_another_order_is_no_change():
    cards = builtin_cards("rusty")
    assert told(cards, replace(cards, building=cards.building[::-1], order=cards.order[::-1])) == []


def test_a_card_is_followed_through_a_new_name_and_a_new_order():
    cards = builtin_cards("industria")
    new = with_entry(replace(cards, card=cards.card[::-1]), "card", 0, name="Magic", points=20)
    last = cards.card[-1]
    assert told(cards, new) == [
        ("card", 1, [(("name",), last.name, "Magic"), (("points",), last.points, 20)])
    ]


def test_cards_that_swap_places_have_changed_only_their_columns():
    cards = builtin_cards("industria")
    new = with_entry(with_entry(cards, "card", 0, column="B"), "card", 1, column="A")
    assert told(cards, new) == [
        ("card", 1, [(("column",), "A", "B")]),
        ("card", 2, [(("column",), "B", "A")]),
    ]


def test_a_change_within_a_level_or_to_the_sets_own_values_is_named_exactly():
    cards = builtin_cards("rusty")
    mill = cards.building[0]
    levels, upgrades = (*mill.levels[:2], Level(makes=Goods(cog=9))), (mill.upgrades[0], Cost(gold=50))
    new = replace(with_entry(cards, "building", 0, levels=levels, upgrades=upgrades), crate_rates=(9, 9))
    assert [(key, number, [d.path for d in found]) for key, number, found in told(cards, new)] == [
        ("building", 1, [("levels", 2, "makes"), ("upgrades", 1)]),
        (None, 0, [("crate_rates",)]),
    ]


def test_a_trial_finds_the_building_that_nobody_can_pay_for():
    dear = Cost(gold=50, cog=9, iron=9, brick=9)
    cards = with_entry(builtin_cards("rusty"), "building", -1, name="Palace", cost=dear)
    games = [trial_game("rusty", cards, number) for number in range(2)]
    trial = summary(games)
    assert "Palace" in trial.never_built and "Sawmill" not in trial.never_built
    assert trial.mean_score == sum(games[0].scores + games[1].scores) / 8
    assert (len(trial.win_shares), round(sum(trial.win_shares), 9)) == (4, 1)
