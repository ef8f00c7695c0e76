import pytest

from engine.auction.cards import COLUMNS, Card, CardSet
from engine.auction.checks import Flaw
from engine.auction.rules import INDUSTRIA, INDUSTRY
from tests.data.card_files import worded
from tests.engine.auction.scene import both_editions


def faults(rules, changes, count=60):
    """Of a set of bare factories, and the jokers that Industry needs, with some cards changed."""
    cards = [
        {"name": f"Works {at}", "era": at % 60 // 12 + 1, "column": COLUMNS[at % 12], "kind": "factory"}
        for at in range(count)
    ]
    if rules is INDUSTRY:
        for at in range(52, 59):
            cards[at].update(kind="joker", makes="any" if at == 58 else "wood")
    for at, fields in changes.items():
        cards[at].update(fields)
    found = rules.card_faults(CardSet(rules.name, tuple(Card(**card) for card in cards)))
    assert len(worded(found)) == len(found)
    return [(fault.why, *fault.path[1:]) for fault in found]


@both_editions
def test_our_own_split_of_kinds_is_not_required(rules):
    assert faults(rules, {}) == []


@both_editions
def test_each_of_the_sixty_places_is_filled_once(rules):
    assert faults(rules, {}, count=59) == [(Flaw.CARD_COUNT,), (Flaw.PLACES_EMPTY,)]
    assert faults(rules, {}, count=61) == [(Flaw.CARD_COUNT,), (Flaw.PLACE_TAKEN, 60, "column")]
    assert faults(rules, {1: {"column": "A"}}) == [(Flaw.PLACE_TAKEN, 1, "column"), (Flaw.PLACES_EMPTY,)]


def test_industry_has_seven_jokers_and_one_is_wild():
    assert faults(INDUSTRY, {0: {"kind": "joker", "makes": "wood"}}) == [(Flaw.JOKER_COUNT,)]
    assert faults(INDUSTRY, {52: {"makes": "any"}}) == [(Flaw.WILD_COUNT,)]
    assert faults(INDUSTRY, {58: {"makes": "wood"}}) == [(Flaw.WILD_COUNT,)]


BONUS = {"kind": "bonus", "points": 2, "networks": ("tracks",)}
RAW = {"kind": "raw", "makes": "wood"}


@pytest.mark.parametrize(
    ("rules", "card", "why", "field"),
    [
        (INDUSTRIA, {"makes": "cable"}, Flaw.OTHER_EDITION, "makes"),
        (INDUSTRY, {"needs": ("electricity",)}, Flaw.OTHER_EDITION, "needs"),
        (INDUSTRIA, {"networks": ("river",)}, Flaw.OTHER_EDITION, "networks"),
        (INDUSTRY, RAW, Flaw.OTHER_EDITION, "kind"),
        (INDUSTRIA, {**RAW, "kind": "joker"}, Flaw.OTHER_EDITION, "kind"),
        (INDUSTRIA, {"kind": "raw"}, Flaw.MAKES_NOTHING, "makes"),
        (INDUSTRIA, {**RAW, "makes": "any"}, Flaw.NOT_WILD, "makes"),
        (INDUSTRY, {"makes": "any"}, Flaw.NOT_WILD, "makes"),
        (INDUSTRIA, {**RAW, "points": 1}, Flaw.NOT_FOR_KIND, "points"),
        (INDUSTRY, {"kind": "technology", "cost": 1}, Flaw.NOT_FOR_KIND, "cost"),
        (INDUSTRY, {"kind": "technology", "makes": "wood"}, Flaw.NOT_FOR_KIND, "makes"),
        (INDUSTRY, {"kind": "technology", "networks": ("river",)}, Flaw.NOT_FOR_KIND, "networks"),
        (INDUSTRY, {**BONUS, "discount": 1}, Flaw.NOT_FOR_KIND, "discount"),
        (INDUSTRY, {**BONUS, "links": ("Works 1",)}, Flaw.NOT_FOR_KIND, "links"),
        (INDUSTRY, {**BONUS, "networks": ()}, Flaw.BONUS_NETWORK, "networks"),
        (INDUSTRY, {**BONUS, "networks": ("river", "power")}, Flaw.BONUS_NETWORK, "networks"),
        (INDUSTRY, {**BONUS, "points": 4}, Flaw.BONUS_POINTS, "points"),
        (INDUSTRIA, {**BONUS, "points": 3}, Flaw.BONUS_POINTS, "points"),
        (INDUSTRY, {"networks": ("river", "river")}, Flaw.LISTED_TWICE, "networks"),
        (INDUSTRY, {"name": "WORKS 1"}, Flaw.NAME_TAKEN, "name"),
        (INDUSTRY, {"links": ("Nowhere",)}, Flaw.UNKNOWN_LINK, "links"),
        (INDUSTRY, {"links": ("Works 2",)}, Flaw.SELF_LINK, "links"),
        (INDUSTRY, {"links": ("Works 52",)}, Flaw.MIXED_LINK, "links"),
        (INDUSTRY, {"kind": "technology", "links": ("Works 1",)}, Flaw.MIXED_LINK, "links"),
    ],
)
def test_a_card_that_the_rules_cannot_play_is_refused(rules, card, why, field):
    assert faults(rules, {2: card}) == [(why, 2, field)]


def test_bonuses_and_one_use_cards_may_share_a_name_with_any_card():
    cards = {0: {**BONUS, "name": "Works 2"}, 1: {**RAW, "name": "Works 2"}, 3: {"links": ("Works 2",)}}
    assert faults(INDUSTRIA, cards) == []


@pytest.mark.parametrize(
    ("changes", "lacking"),
    [
        ({0: {"needs": ("wood",)}}, [0]),
        ({12: {"needs": ("wood",)}}, []),
        ({0: {"needs": ("wood",)}, 1: RAW}, []),
        ({0: {"needs": ("wood", "wood")}, 1: RAW}, [0]),
        ({0: {"needs": ("iron",)}, 1: {"needs": ("wood",), "makes": "iron"}, 2: {"makes": "wood"}}, []),
        ({0: {"needs": ("wood",), "makes": "iron"}, 1: {"needs": ("iron",), "makes": "wood"}}, [0, 1]),
        ({0: {"needs": ("iron",)}, 12: {"makes": "iron"}}, [0]),
        ({36: {"needs": ("plastic",)}, 48: {"makes": "plastic"}}, [36]),
    ],
)
def test_each_input_can_be_had_in_the_cards_own_era(changes, lacking):
    assert faults(INDUSTRIA, changes) == [(Flaw.UNOBTAINABLE, at, "needs") for at in lacking]
