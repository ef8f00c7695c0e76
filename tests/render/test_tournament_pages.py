from random import Random

import pytest

from cogs.components import NOWHERE, view_of
from engine.tournament import entry, rounds
from engine.tournament.model import LONGEST_NAME, MOST_ENTRANTS, Placing, Tournament
from render.limits import length, size
from render.panel import Picture
from render.tournament import pages
from render.tournament.message import announcement, tournament_message
from render.tournament.words import names, thread_titles
from render.wording import LANGUAGES, Wording

ID = 10**19 - 1000


def full(name, round_count=2):
    made = Tournament(10**9, ID, ID, "_" * LONGEST_NAME, "rusty", "en", "daily", round_count, False, 10**6)
    made.cards_name = "_" * 60
    for number in range(MOST_ENTRANTS):
        entry.join(made, ID + number, name)
    return made


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("left", [False, True])
def test_the_longest_names_of_a_full_field_fit_discords_limits(language, left, monkeypatch):
    monkeypatch.setattr(pages, "standings_picture", lambda *_: Picture(b"", "alt"))
    made, say = full("_" * 32), Wording(language)

    def check():
        message = tournament_message(made, None, say("tournament-trouble-permission"), say)
        private = pages.round_page(made, 0, say), pages.standings_page(made, 1, ID, say)
        for panel in (message, *private, pages.rules_page(made, say)):
            assert length(panel) <= 4000 and view_of(panel, NOWHERE)[1] == {}

    check()
    rounds.start(made, Random(0))
    while made.status == "running":
        assert all(size(title) <= 100 for title in thread_titles(made, 16, say))
        for match in made.unfinished.values():
            match.thread, match.ends = ID, 2e9
        check()
        for match in made.unfinished.values():
            match.placings = [Placing(1, 100, left)] * len(match.seats)
        check()
        rounds.seat_next_round(made, Random(0))
    check()
    assert size(announcement(made, f"https://discord.com/channels/{ID}/{ID}/{ID}", say)) <= 2000


def test_the_standings_open_at_the_askers_own_line():
    made = full("Sam", round_count=1)
    rounds.start(made, Random(0))
    for match in made.unfinished.values():
        match.placings = [Placing(rank, 50 - rank) for rank in range(1, 5)]
    last = match.seats[-1]
    page = pages.standings_page(made, 0, made.entrants[last].user, Wording())
    (own,) = [line for line in page if isinstance(line, str) and "◀" in line]
    assert own.startswith(f"**49. {names(made, Wording())[last]}**")
    assert len(set(names(made, Wording()).values())) == MOST_ENTRANTS + 1
