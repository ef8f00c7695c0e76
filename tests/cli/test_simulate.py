import json

import pytest
from typer.testing import CliRunner

from cli.main import app
from cli.series import Series, each_game, share_interval
from data.cards.builtin import builtin_cards, builtin_text
from data.record_file import positions, read_record
from engine.games import GAMES
from engine.players.roster import at_random


def simulate(*words):
    return CliRunner().invoke(app, ["simulate", *map(str, words)], env={"COLUMNS": "200", "NO_COLOR": "1"})


def report(*words):
    result = simulate(*words, "--json")
    assert result.exit_code == 0, result.output
    figures = json.loads(result.stdout)
    assert figures.pop("seconds") >= 0
    return figures


def refusal(*words):
    result = simulate(*words)
    assert result.exit_code == 2
    return " ".join(result.output.replace("│", " ").split())


@pytest.mark.parametrize("game", GAMES)
def test_figures_follow_the_order_of_the_seats_option(game):
    figures = report(game, "--seats", "random,normal,random", "--games", 3, "--seed", 1, "--jobs", 1)
    assert (figures["games"], sum(figures["wins"])) == (3, pytest.approx(3))
    assert figures["actions"] > 100
    assert figures["wins"][1] == max(figures["wins"])
    assert figures["mean_scores"][1] == max(figures["mean_scores"])


def test_a_run_without_a_seed_tells_the_one_that_repeats_it():
    words = ("industry", "--seats", "random,random,random", "--games", 2, "--jobs", 1)
    first = report(*words)
    assert report(*words, "--seed", first["seed"]) == first
    assert report(*words)["seed"] != first["seed"]


def test_the_number_of_processes_does_not_change_the_result():
    series = Series("industria", builtin_cards("industria"), [at_random] * 4, seed=3)
    alone = list(each_game(series.outcome, 6, jobs=1))
    assert list(each_game(series.outcome, 6, jobs=3)) == alone
    assert len({tuple(outcome.scores) for outcome in alone}) == 6


def test_each_player_sits_in_each_seat_in_turn():
    seats = []

    def noting(view, context):
        seats.append(view.seat)
        return at_random(view, context)

    series = Series("industria", builtin_cards("industria"), [at_random, noting, at_random], seed=1)
    for number, seat in enumerate([1, 2, 0]):
        seats.clear()
        series.outcome(number)
        assert set(seats) == {seat}


def test_the_table_shows_each_player_with_intervals_even_after_one_game():
    result = simulate("Industria", "--seats", "random, Easy, random", "--games", 1, "--seed", 5)
    assert result.exit_code == 0
    assert "easy" in result.stdout and "100.0% (20.7% to 100.0%)" in result.stdout
    assert "seed 5" in result.stdout


@pytest.mark.parametrize("game", GAMES)
def test_each_game_leaves_a_record_that_replays(game, tmp_path):
    folder = tmp_path / "new" / "records"
    words = ("--seats", "easy,random,random", "--games", 2, "--seed", 1, "--jobs", 1, "--records", folder)
    figures = report(game, *words)
    first, second = (read_record(file.read_bytes()) for file in sorted(folder.glob("*.json")))
    assert (first.names[0], second.names[1]) == ("Easy 1", "Easy 2")
    assert figures["mean_scores"][0] == (first.scores[0] + second.scores[1]) / 2
    assert all(positions(record)[-1].awaited is None for record in (first, second))


def test_records_never_replace_those_of_another_run(tmp_path):
    words = ("industria", "--games", 1, "--seed", 1, "--records", tmp_path, "--seats")
    for seats in ("random,random,random", "random,random,random", "random,random,random,random"):
        report(*words, seats)
    assert sorted(len(read_record(file.read_bytes()).names) for file in tmp_path.iterdir()) == [3, 4]
    assert "is a file, not a folder" in refusal(*words[:5], "--records", next(tmp_path.iterdir()))


def test_intervals_are_wilsons():
    assert share_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert share_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_card_file_replaces_the_built_in_set(tmp_path):
    file = tmp_path / "rich.toml"
    file.write_text(builtin_text("industria").replace("points = 1\n", "points = 20\n"), encoding="utf-8")
    words = ("industria", "--seats", "easy,easy,easy", "--games", 1, "--seed", 1)
    assert sum(report(*words, "--cards", file)["mean_scores"]) > sum(report(*words)["mean_scores"]) + 20
    assert "is for industria, not industry" in refusal("industry", "--cards", file)


def test_a_faulty_card_file_is_refused_with_its_faults(tmp_path):
    file = tmp_path / "faulty.toml"
    assert "No such file" in refusal("industria", "--cards", file)
    file.write_text(builtin_text("industria").replace('"wood"', '"wod"', 1), encoding="utf-8")
    assert "wod" in refusal("industria", "--cards", file)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chess"], "Choose one of: industria, industry"),
        (["industry", "--seats", "normal,clever,easy"], "'clever' is not a player"),
        (["industry", "--seats", "normal,,easy"], "'' is not a player"),
        (["industry", "--seats", "normal,easy"], "takes 3 or 4 players, not 2"),
        (["industry", "--games", 0], "--games"),
        (["industry", "--jobs", 0], "--jobs"),
        (["industry", "--iterations", 0], "--iterations"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, cause):
    assert cause in refusal(*words)
