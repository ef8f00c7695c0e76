import pytest
from msgspec.structs import replace

from data.cards.builtin import builtin_cards
from engine.rusty.cards import Cost, Level
from engine.rusty.checks import Flaw, card_faults
from render.wording import LANGUAGES, Wording
from tests.engine.rusty.scenes import CARDS


def changed(table, place, **fields):
    entries = list(getattr(CARDS, table))
    entries[place] = replace(entries[place], **fields)
    return replace(CARDS, **{table: tuple(entries)})


def every(table, **fields):
    return replace(CARDS, **{table: tuple(replace(entry, **fields) for entry in getattr(CARDS, table))})


DAMAGED = {
    Flaw.BASIC_COUNT: (replace(CARDS, building=CARDS.building[1:]), ("building",)),
    Flaw.AUCTION_COUNT: (replace(CARDS, building=CARDS.building[:-1]), ("building",)),
    Flaw.PILE_COUNT: (changed("building", 0, name="Saw Mill"), ("building",)),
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
