"""Finding the large falls of a review's chart, and what caused them."""

import msgspec
import pytest

from data.cards.builtin import builtin_cards
from engine.games import ANALYSTS, GAMES
from engine.players.match import play_match
from engine.players.protocol import Choice, Effort
from engine.players.roster import PLAYERS
from engine.review.decisions import decisions
from engine.review.falls import split_fall
from engine.review.hinted import hinted_places
from engine.review.model import Fall, Review
from engine.review.prospects import large_falls, prospects
from engine.review.tasks import run_here
from engine.table.replay import rounds
from tests.support.reviews import finished, from_round, log_of


@pytest.mark.parametrize(
    ("leads", "falls"),
    [
        ((0, -2, -4, -3, -6), []),
        ((5, 1, -3, -2), [(0, 2)]),
        ((5, 4.5, -3, -3.5), [(1, 2)]),
        ((0, -3.9, -4.6), [(0, 2)]),
        ((9, 0, 6, 1, -4, -9), [(0, 1), (2, 4), (4, 5)]),
    ],
)
def test_a_large_fall_spans_one_round_or_two_and_no_two_overlap(leads, falls):
    assert large_falls(leads, least_gap=1.5) == falls


@pytest.mark.parametrize(
    ("parts", "source"),
    [
        ((-6, -1, -1), "own"),
        ((2, -7, -1), "cards"),
        ((0, -2, -4), "rivals"),
        ((-3, -3, -2), None),
        ((-4, -5, 3), None),
    ],
)
def test_a_fall_is_put_down_to_one_source_only_if_that_stands_out(parts, source):
    assert Fall(1, 1, *parts).chief_source == source


def last_rounds(game, idle_seat, count):
    """The last rounds of a game between normal computers, in which one seat then does as little as it can."""
    normal, first = PLAYERS[game]["normal"], finished(game, "normal")
    begin = rounds(first[0].copy(), first[1])[-count].number

    def idle(view, context):
        if view.round < begin or view.seat != view.awaited:
            return normal(view, context)
        return Choice((view.determinize(context.rng).cautious(),))

    players = [idle if seat == idle_seat else normal for seat in range(4)]
    match = play_match(GAMES[game], builtin_cards(game), players, 0, Effort(0))
    start, log = from_round(match.deal, log_of(match.moves), begin)
    return start, [each.log for each in rounds(start.copy(), log)], match.game


def split(game, seat, idle_seat, count):
    start, logs, end = last_rounds(game, idle_seat, count)
    before, after = run_here(prospects(ANALYSTS[game], [start, end], seat, 0, 4))[seat]
    fall = run_here(split_fall(game, ANALYSTS[game], start, logs, seat, before - after, 0, 3))
    assert fall.size == round(before - after) and (fall.first_round, fall.last_round) == (
        start.round,
        end.round,
    )
    return fall


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_that_stops_playing_has_itself_to_blame(game):
    fall = split(game, 0, idle_seat=0, count=1 if game == "rusty" else 2)
    assert fall.size >= 3 and fall.chief_source == "own"


@pytest.mark.parametrize("game", GAMES)
def test_what_a_rival_throws_away_is_credited_to_the_rivals_moves(game):
    fall = split(game, 1, idle_seat=0, count=1 if game == "rusty" else 2)
    assert fall.own == 0 and fall.rivals > 0


def test_among_normal_computers_only_the_cards_move_rustys_chart():
    fall = split("rusty", 0, idle_seat=None, count=2)
    assert fall.own == fall.rivals == 0


@pytest.mark.parametrize("game", GAMES)
def test_every_move_of_the_normal_level_is_a_hints_and_not_every_other(game):
    def shares(level):
        found = decisions(game, *finished(game, level), 0)[:25]
        return {len(hinted_places(game, view, played)) == len(played) for _, view, played in found}

    assert shares("normal") == {True} and False in shares("random")


def test_a_review_stored_before_falls_and_hints_were_told_still_opens():
    stored = """{
        "seat": 0, "judged": 1, "unclear": 0, "best": null, "first_round": 1, "prospects": [[0, -9]],
        "mistakes": [{"move": 3, "round": 1, "played": [], "other": [], "gap": 2, "interval": [1, 3],
                      "deals": 16, "reasons": []}],
        "accounts": {"start": 5, "received": {}, "spent": {}, "left": 5}, "unused": []
    }"""
    review = msgspec.json.decode(stored, type=Review)
    assert review.falls == () and review.mistakes[0].hinted == ()
