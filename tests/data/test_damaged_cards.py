"""Whatever is done to a card file, it is refused in words or it plays to the end."""

from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.cards.builtin import builtin_text
from data.cards.faults import BadCardSet
from data.cards.reader import read_cards
from engine.games import GAMES
from tests.data.card_files import document, worded, written
from tests.engine.random_play import play_out

every_game = pytest.mark.parametrize("game", GAMES)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=30)

junk = st.recursive(
    st.integers(-2, 60) | st.booleans() | st.floats() | st.text(max_size=40),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=4,
)


def accepted(raw, rng):
    try:
        game, cards = read_cards(raw)
    except BadCardSet as refusal:
        assert worded(refusal.faults)
        return False
    rules = GAMES[game]
    ended = play_out(rules.deal(cards, rng.choice(rules.seats), rules.options, rng), rng)
    assert min(score.rank for score in ended.scores()) == 1
    return True


def slots(value):
    """Every place in a document that holds a value, as its container and its key there."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [slot for key in keys for slot in [(value, key), *slots(value[key])]]


@every_game
@seeded
@given(seed=st.integers(0), patches=st.lists(st.binary(max_size=4), min_size=1, max_size=3))
def test_damaged_bytes_never_crash_the_reader(game, seed, patches):
    rng, raw = Random(seed), builtin_text(game).encode()
    for patch in patches:
        at = rng.randrange(len(raw))
        raw = raw[:at] + patch + raw[at + rng.choice((0, 1, 9, 99)) :]
    accepted(raw, rng)


@every_game
@seeded
@given(seed=st.integers(0), values=st.lists(st.none() | junk, min_size=1, max_size=3))
def test_damaged_values_never_crash_the_reader(game, seed, values):
    rng, data = Random(seed), document(game)
    for value in values:
        container, key = rng.choice(slots(data) if rng.random() < 0.8 else [(data, key) for key in data])
        if value is None:
            del container[key]
        else:
            container[key] = value
    accepted(written(data), rng)


@every_game
def test_sets_with_values_moved_from_card_to_card_play_if_they_are_accepted(game):
    rng, data, kept = Random(0), document(game), 0
    for _ in range(30):
        tables = [(table, key) for table, key in slots(data) if isinstance(table, dict) and table is not data]
        source, key = rng.choice(tables)
        target = rng.choice([table for table, _ in tables if table.keys() & source.keys()])
        before = dict(target)
        target[key] = deepcopy(source[key])
        if accepted(written(data), rng):
            kept += target != before
        else:
            target.clear()
            target.update(before)
    assert kept >= 3
