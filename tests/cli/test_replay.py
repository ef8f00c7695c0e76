import json
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from cli.main import app
from data.record_file import positions, read_record
from tests.fixtures.make import ENDINGS

FIXTURES = Path(__file__).parent.parent / "fixtures"
SHORT = FIXTURES / "record-1-rusty-by-crates.json"


def replay(*words):
    result = CliRunner().invoke(app, ["replay", *map(str, words)])
    assert result.exception is None or isinstance(result.exception, SystemExit)
    return result


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("record-*.json")), ids=lambda file: file.stem)
def test_a_recorded_game_of_each_ending_still_plays_out_the_same(file):
    ending = file.stem.split("-", 2)[2]
    result = replay(file)
    assert result.exit_code == 0, result.output
    assert all(f": {score}\n" in result.output for score in json.loads(file.read_bytes())["scores"])
    assert ENDINGS[ending][-1](positions(read_record(file.read_bytes()))[-1])


def test_any_position_can_be_drawn_and_the_game_animated(tmp_path):
    for move in (0, 40):
        assert (
            replay(SHORT, "--draw", tmp_path / f"{move}.png", "--move", move, "--language", "fr").exit_code
            == 0
        )
    assert Image.open(tmp_path / "0.png").tobytes() != Image.open(tmp_path / "40.png").tobytes()
    assert replay(SHORT, "--gif", tmp_path / "game.gif").exit_code == 0
    assert Image.open(tmp_path / "game.gif").n_frames > 20
    assert "there is no move 9999" in replay(SHORT, "--draw", tmp_path / "x.png", "--move", 9999).output


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (
            lambda record: record["log"][5].update(seat=(record["log"][5]["seat"] + 1) % 3),
            "Move 6 is against the rules",
        ),
        (lambda record: record["log"][5].update(actions=[["fly"]]), "Move 6 is damaged"),
        (lambda record: record["log"][5].update(seat=77), "Move 6 is"),
        (lambda record: record["log"][5].update(events=[]), "other events than those recorded"),
        (lambda record: record["log"].pop(), "before the game's end"),
        (lambda record: record.update(scores=[99, 0, 0]), "but the moves give"),
        (lambda record: record.update(format=3), "Upgrade Magnate"),
        (lambda record: record.update(format=0), "no release wrote"),
        (lambda record: record["cards"].update({"a\nb": 1}), "set-up is damaged"),
        (lambda record: record["deal"]["state"].update(subsidised=[]), "is damaged"),
        (lambda record: record.update(game="chess"), "unknown game"),
        (lambda record: record.update(names=["Alone"]), "names 1 players"),
        (lambda record: record["cards"].update(card=[]), "card set has faults"),
        (lambda record: record["deal"]["state"].update(status=[]), "Move"),
        (lambda record: record.pop("deal"), "was not finished"),
        (lambda record: record.clear(), "not a game record"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(tmp_path, damage, cause):
    record = json.loads((FIXTURES / "record-1-industria-after-era-four.json").read_bytes())
    damage(record)
    (tmp_path / "record.json").write_text(json.dumps(record))
    result = replay(tmp_path / "record.json")
    assert result.exit_code == 1 and cause in result.output
    assert result.output.count("\n") == 1


@pytest.mark.parametrize("ending", ["industry-plain-draws", "rusty-by-crates"])
def test_whichever_part_of_the_deal_is_damaged_there_is_no_traceback(tmp_path, ending):
    whole = (FIXTURES / f"record-1-{ending}.json").read_bytes()
    refused = 0
    for key, value in json.loads(whole)["deal"]["state"].items():
        record = json.loads(whole)
        record["deal"]["state"][key] = value[1:] if isinstance(value, list) else 99
        (tmp_path / "record.json").write_text(json.dumps(record))
        result = replay(tmp_path / "record.json", "--draw", tmp_path / "deal.png", "--move", 0)
        assert result.exit_code == 0 or result.output.count("\n") == 1
        refused += result.exit_code
    assert refused >= 10


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_a_record_saved_again_by_an_editor_still_reads(tmp_path, encoding):
    (tmp_path / "record.json").write_text(
        json.dumps(json.loads(SHORT.read_bytes()), indent=2), encoding=encoding
    )
    assert replay(tmp_path / "record.json").exit_code == 0


def test_a_missing_file_is_named(tmp_path):
    assert "absent.json: No such file" in replay(tmp_path / "absent.json").output
