import json
from pathlib import Path

import msgspec
import pytest

from data.cards.builtin import builtin_cards
from engine.review.decisions import position_before
from engine.table.record import FORMAT, Record
from tests.support.reviews import finished, from_round


@pytest.fixture
def record(magnate):
    """The last two rounds of a game between random players."""
    deal, log = from_round(*finished("industria", "random"), 14)
    scores = [score.total for score in position_before(deal, log, log[-1].number + 1).scores()]
    cards, names = msgspec.Raw(msgspec.json.encode(builtin_cards("industria"))), ["Ada", "*Bo*", "Cy", "Di"]
    made = Record(
        format=FORMAT, game="industria", status="finished", names=names, options={}, scores=scores,
        log=log, deal=msgspec.Raw(deal.to_json()), cards=cards,
    )  # fmt: skip
    Path("game.json").write_bytes(msgspec.json.encode(made))
    return json.loads(Path("game.json").read_bytes())


def test_the_json_names_moves_of_the_log_and_is_the_same_for_the_same_seed(magnate, record):
    words = ["review", "game.json", "--seat", "2", "--seed", "7", "--deals", "4", "--json"]
    first, second = magnate(*words), magnate(*words)
    report = json.loads(first.said)
    assert first == second and report["moments"]
    log = {entry["number"]: entry for entry in record["log"]}
    for moment in report["moments"]:
        assert log[moment["move"]]["seat"] == 1 and moment["played"][0] == log[moment["move"]]["actions"][0]
        assert 0 < moment["interval"][0] <= moment["loss"] <= moment["interval"][1]
        assert moment["better"] != moment["played"] and moment["why"]


def test_the_text_is_plain_and_in_the_language_asked_for(magnate, record):
    said = magnate("review", "game.json", "--seat", "2", "--deals", "4", "--language", "fr").said
    assert "*Bo*" in said and "Erreur 1" in said and "**" not in said


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["game.json", "--seat", "0"], "no seat 0. Choose from 1 (Ada)"),
        (["game.json", "--seat", "5"], "no seat 5"),
        (["game.json", "--language", "xx"], "no language 'xx'"),
        (["missing.json"], "No such file"),
        (["unfinished.json"], "not finished"),
    ],
)
def test_what_cannot_be_reviewed_gets_one_line(magnate, record, words, cause):
    Path("unfinished.json").write_text(json.dumps({key: record[key] for key in record.keys() - {"deal"}}))
    result = magnate("review", *words)
    assert result.code == 1 and cause in result.said and result.said.count("\n") == 1
