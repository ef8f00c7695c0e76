import pytest
from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.rusty.cards import Cost, Level
from engine.rusty.checks import Flaw, card_faults
from render.faults import fault_lines
from render.wording import LANGUAGES, Wording
from tests.engine.rusty.scenes import CARDS


def changed(table, place, **fields):
    entries = list(getattr(CARDS, table))
    entries[place] = replace(entries[place], **fields)
    return replace(CARDS, **{table: tuple(entries)})


def every(table, **fields):
    return replace(CARDS, **{table: tuple(replace(entry, **fields) for entry in getattr(CARDS, table))})


def renamed(places, name):
    cards = [replace(card, name=name) if at in places else card for at, card in enumerate(CARDS.building)]
    return replace(CARDS, building=tuple(cards))


DAMAGED = {
    Flaw.BASIC_COUNT: (replace(CARDS, building=CARDS.building[1:]), ("building",)),
    Flaw.AUCTION_COUNT: (replace(CARDS, building=CARDS.building[:-1]), ("building",)),
    Flaw.PILE_COUNT: (renamed(range(6), "Clay Mine"), ("building",)),
    Flaw.STRAY_PILE: (changed("building", 0, name="Saw Mill"), ("building", 0, "name")),
    Flaw.ORDER_COUNT: (replace(CARDS, order=CARDS.order[1:]), ("order",)),
    Flaw.CHARACTER_COUNT: (replace(CARDS, character=()), ("character",)),
    Flaw.GOOD_COUNT: (changed("good", 1, name="wood"), ("good",)),
    Flaw.EMPTY_TIER: (every("good", tier=1), ("good",)),
    Flaw.FREE_GOLD: (changed("good", 2, sell=5), ("good", 2, "sell")),
    Flaw.FREE_ORDER: (changed("order", 3, cost=Cost()), ("order", 3, "cost")),
    Flaw.MISSING_COLOUR: (every("order", colour="red"), ("order",)),
    Flaw.FIELD_NEEDED: (
        changed("building", 65, levels=(Level(rate=1), Level(), Level(rate=1))),
        ("building", 65, "levels", 1, "rate"),
    ),
    Flaw.FIELD_UNUSED: (changed("building", 0, exports=("wood",)), ("building", 0, "exports")),
    Flaw.MIXED_TYPE: (changed("building", 65, name="Farm"), ("building", 65, "kind")),
}


def test_sound_sets_have_no_faults():
    assert card_faults(CARDS) == card_faults(builtin_cards("rusty")) == []


@pytest.mark.parametrize("flaw", Flaw)
def test_each_fault_is_found_placed_and_worded(flaw):
    cards, path = DAMAGED[flaw]
    faults = card_faults(cards)
    assert {(fault.why, fault.path) for fault in faults} == {(flaw, path)}
    assert len({Wording(language)(flaw, **faults[0].facts) for language in LANGUAGES}) == len(LANGUAGES)


def test_a_misspelt_pile_name_is_placed_and_the_near_miss_suggested():
    lines = fault_lines(card_faults(renamed((0, 3), "Sawmil")), Wording("en"), markdown=False)
    assert [line.split(",")[0] for line in lines] == ["building 1", "building 4"]
    assert all("“Sawmil”" in line and line.endswith("Did you mean “Sawmill”?") for line in lines)


def test_a_stray_pile_name_that_is_like_no_other_gets_no_suggestion():
    (fault,) = card_faults(renamed((8,), "Zoo"))
    assert (fault.path, "suggestion" in fault.facts) == (("building", 8, "name"), False)


def test_no_card_is_blamed_when_a_pile_is_split_evenly():
    assert [fault.why for fault in card_faults(renamed(range(3), "Sawmil"))] == [Flaw.PILE_COUNT]
