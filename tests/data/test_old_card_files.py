"""Beside each release's card file lies the set that this release read from it, as a game stores it."""

from pathlib import Path

import msgspec
import pytest

from data.cards.files import open_card_file
from engine.games import GAMES
from engine.players.match import play_match
from engine.players.protocol import Effort
from engine.players.roster import PLAYERS

FIXTURES = Path(__file__).parent.parent / "fixtures"
FILES = sorted(file for file in FIXTURES.glob("cards-*") if file.suffix != ".json")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_releases_card_file_gives_the_same_set_and_can_be_played(file):
    name, cards = open_card_file(file)
    game, stored = file.stem.split("-")[2], file.with_suffix(".json").read_bytes()
    assert (name, cards) == (game, msgspec.json.decode(stored, type=GAMES[game].cards_type))
    match = play_match(GAMES[game], cards, [PLAYERS[game]["easy"]] * 4, 0, Effort(0))
    assert max(score.total for score in match.game.scores()) > 0
