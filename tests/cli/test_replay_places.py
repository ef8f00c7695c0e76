"""`magnate replay` accepts only places that the record's moves give."""

import json
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from data.record_file import BadRecord, positions, read_record

FIXTURES = Path(__file__).parent.parent / "fixtures"
FINISHED = [file for file in sorted(FIXTURES.glob("rare-record-*.json")) if "unfinished" not in file.name]


def replay_with(magnate, name, **changes):
    Path("record.json").write_text(json.dumps(json.loads((FIXTURES / name).read_bytes()) | changes))
    return magnate("replay", "record.json")


@pytest.mark.parametrize("file", FINISHED, ids=lambda file: file.stem)
def test_a_record_whose_seats_changed_hands_opens_with_its_places(magnate, file):
    record, result = json.loads(file.read_bytes()), magnate("replay", str(file))
    assert result.code == 0
    for place, name, score in zip(record["places"], record["names"], record["scores"], strict=True):
        assert f"{place}. {name}: {score}\n" in result.said


@pytest.mark.parametrize("name", ["record-1-rusty-by-crates.json", "record-2-rusty-by-crates.json"])
@pytest.mark.parametrize("places", [[1, 1, 1], [3, 3, 3], [0, -1, 99]])
def test_places_that_the_moves_do_not_give_are_refused(magnate, name, places):
    result = replay_with(magnate, name, places=places)
    assert result.code == 1 and f"It gives the places {places}, but the moves give [" in result.said


def accepted_places(name):
    record = read_record((FIXTURES / f"rare-record-2-{name}.json").read_bytes())
    accepted = []
    for record.places in product((1, 2, 3), repeat=3):
        with suppress(BadRecord):
            positions(record)
            accepted.append(list(record.places))
    return accepted, record


def test_a_seat_that_its_player_chose_to_leave_must_rank_last():
    record = json.loads((FIXTURES / "rare-record-2-leaver.json").read_bytes())
    (left,) = [entry["seat"] for entry in record["log"] if entry.get("notice") == "left"]
    assert accepted_places("leaver")[0] == [record["places"]] and record["places"][left] == 3


def test_a_seat_that_its_player_did_not_choose_to_leave_keeps_its_place_or_ranks_last():
    accepted, record = accepted_places("replaced")
    (replaced,) = [entry.seat for entry in record.log if entry.notice == "replaced"]
    record.places = accepted[0]
    earned = positions(record)[-1].scores()[replaced].rank
    assert sorted(places[replaced] for places in accepted) == sorted({earned, 3})
