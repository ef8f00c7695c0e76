"""A program written against an earlier release keeps working."""

import json
import runpy
from pathlib import Path

import pytest

from data.config import Configuration
from tests.support.public_names import public_names

ROOT = Path(__file__).parents[1]


def breaks(released, present):
    for name, parameters in released.items():
        if name not in present:
            yield f"{name} is gone"
            continue
        for parameter, facts in parameters.items():
            if parameter not in present[name]:
                yield f"{name} has lost {parameter}"
                continue
            for fact, value in facts.items():
                now = present[name][parameter].get(fact)
                if now != value and (fact, now) != ("required", False):
                    yield f"{name}, {parameter}: {fact} was {value}, and is {now}"
        for parameter in present[name].keys() - parameters.keys():
            if present[name][parameter].get("required"):
                yield f"{name} has come to require {parameter}"


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("tests/fixtures/public-names-*.json")), ids=lambda file: file.stem
)
async def test_every_function_flag_key_and_slash_command_of_a_release_is_still_there(file, monkeypatch):
    monkeypatch.setenv("MAGNATE_BACKUPS", "off")
    monkeypatch.setenv("MAGNATE_HTTP", "off")
    assert list(breaks(json.loads(file.read_bytes()), await public_names())) == []


def test_each_kind_of_break_is_noticed():
    released = {"a": {}, "b": {"x": {}, "y": {"default": 1}, "z": {"required": True}}}
    present = {"b": {"y": {"default": 2}, "z": {"required": False}, "new": {"required": True}}}
    assert list(breaks(released, present)) == [
        "a is gone",
        "b has lost x",
        "b, y: default was 1, and is 2",
        "b has come to require new",
    ]


def test_the_first_releases_variables_mean_the_same():
    read = Configuration.read(
        {"DISCORD_TOKEN": "t", "MAGNATE_DB": "~/a.db", "SHARD_COUNT": "3", "SHARD_IDS": "0,2"}
    )
    assert (read.token, read.database, read.shard_count, read.shard_ids) == (
        "t",
        Path.home() / "a.db",
        3,
        (0, 2),
    )


def test_python_bot_py_runs_the_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr("discord.utils.setup_logging", lambda: None)
    with pytest.raises(SystemExit, match="DISCORD_TOKEN is not set"):
        runpy.run_path(str(ROOT / "bot.py"), run_name="__main__")
