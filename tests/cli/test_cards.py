import pytest
from typer.testing import CliRunner

from cli.main import app
from data.cards.builtin import builtin_cards, builtin_text
from data.cards.files import open_card_file
from engine.games import GAMES
from tests.data.card_files import document, written


def cards(*arguments, charset="utf-8"):
    return CliRunner(charset=charset).invoke(app, ["cards", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_set_is_utf8_on_any_console_and_passes_the_check(game, tmp_path, monkeypatch):
    text, file = "# Été 工場\n" + builtin_text(game), tmp_path / "mine.toml"
    monkeypatch.setattr("cli.cards.builtin_text", {game: text}.get)
    file.write_bytes(cards("export", game.title(), charset="cp1252").stdout_bytes)
    assert file.read_text(encoding="utf-8") == text
    result = cards("check", file)
    assert result.exit_code == 0
    assert f"is a valid card set for {game}." in result.output


def test_the_check_lists_what_differs_and_shows_names_that_may_be_misread(tmp_path):
    file, text = tmp_path / "mine.toml", builtin_text("industry")
    file.write_text(text, encoding="utf-8")
    assert "the same as the built-in set" in cards("check", file).output
    file.write_bytes(text.replace('"Sawmill"', '"Sägemühle*"').encode("mac_roman", "replace"))
    said = cards("check", file, charset="cp1252").output
    assert "name Sawmill -> SŠgemŸhle*" in said and "misread: SŠgemŸhle*." in said


def test_exporting_an_unknown_game_lists_the_known_ones():
    result = cards("export", "chess")
    assert result.exit_code == 2
    assert all(game in result.output for game in GAMES)


def test_every_fault_is_printed_with_names_as_text_on_any_console(tmp_path):
    data, file = document("industria"), tmp_path / "mine.toml"
    data["card"][0].update(name="[/bold] 工場", era="x")
    data["card"][1]["cost"] = -1
    file.write_bytes(written(data))
    result = cards("check", file, charset="cp1252")
    heading, first, second = result.output.splitlines()
    assert (result.exit_code, heading) == (1, f"{file} has 2 faults:")
    assert first == "- card 1 ([/bold] ??), era: “x” is not a whole number."
    assert second.endswith("cost: -1 is too low. The least is 0.")


@pytest.mark.parametrize(("name", "cause"), [("absent.toml", "No such file"), ("", "is a folder")])
def test_a_path_that_is_no_file_is_named_as_such(tmp_path, name, cause):
    result = cards("check", tmp_path / name)
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize("name", ["mine.xlsx", "mine.CSV", "mine.toml"])
def test_a_set_is_exported_in_the_format_of_its_ending(tmp_path, name):
    assert cards("export", "industry", "--output", tmp_path / name).exit_code == 0
    assert open_card_file(tmp_path / name) == ("industry", builtin_cards("industry"))
    assert "valid card set for industry" in cards("check", tmp_path / name).output


@pytest.mark.parametrize(
    ("name", "cause"), [("a.csv", "one sheet"), ("a.pdf", "must end in"), ("no/a.toml", "Cannot write")]
)
def test_an_export_that_cannot_be_written_says_why(tmp_path, name, cause):
    result = cards("export", "rusty", "--output", tmp_path / name)
    assert result.exit_code != 0 and cause in result.output
    assert list(tmp_path.iterdir()) == []


def test_an_export_replaces_somebodys_edits_only_when_forced(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(edited := builtin_text("industry").replace('"Sawmill"', '"Scierie"'))
    assert "--force" in cards("export", "industry", "--output", file).output
    assert file.read_text() == edited
    assert cards("export", "industry", "--output", file, "--force").exit_code == 0
    assert cards("export", "industry", "--output", file).exit_code == 0
