"""Over whole games, every number that is offered or announced is the net change that the move makes."""

import re
from functools import cache

import pytest

from engine.auction.actions import Build, Keep, Sell, Subsidy
from engine.auction.events import Built
from engine.table.view import table_view
from render.panel import Ask, Open, Option, Play
from render.table.contexts import context_of
from render.table.history import brief
from render.wording import LANGUAGES, Wording
from tests.render.auction.scenes import EDITIONS, PRESENTER, context, controls, text
from tests.support.heights import decisions, shown

NET = r"([+−]?\d+) (?:Taler|thaler)s?, ([+−]?\d+) points?"
every_way_of_playing = pytest.mark.parametrize(
    ("edition", "plans"), [(edition, plans) for edition in EDITIONS for plans in (False, True)]
)


def number(figure):
    return int(figure.replace("−", "-"))


@cache
def played(edition, plans):
    """A copy of the game at each decision about money, with the panels shown for it; and the end.

    With `plans`, one player still answers every question, or hardly any build would be offered.
    """
    moments = []
    for session in decisions(edition, seed=2, planners=3 * plans):
        game = session.game
        if game.state.step in ("decide", "build"):
            panels = [shown(session, language) for language in LANGUAGES]
            panels += [PRESENTER.page(context(game, game.awaited, it), ("subsidy",)) for it in LANGUAGES]
            moments.append((game.copy(), panels))
    return moments, session


def change(game, actions):
    """What a move does to the awaited seat's money and score."""
    seat, after = game.awaited, game.copy()
    for action in actions:
        after.apply(seat, action)
    return after.state.cash[seat] - game.state.cash[seat], after.scores()[seat].total - game.scores()[
        seat
    ].total


@every_way_of_playing
def test_every_offered_number_is_what_the_click_changes(edition, plans):
    checked = 0
    for game, panels in played(edition, plans)[0]:
        for panel in panels:
            # The builds that have buttons are told above them, in the same order.
            told = iter(re.findall(rf"^\*\*.+\*\*\s?: {NET}$", text(panel), re.MULTILINE))
            for control in (it for it in controls(panel) if isinstance(it.intent, Play)):
                actions = control.intent.actions
                if isinstance(actions[-1], Build) or actions == (Subsidy(),):
                    in_label = isinstance(control, Option) or actions == (Subsidy(),)
                    figures = re.search(NET, control.label).groups() if in_label else next(told)
                    assert tuple(map(number, figures)) == change(game, actions), control.label
                    checked += 1
                if len(actions) == 1 and isinstance(actions[0], Build | Keep | Sell):
                    for sign, amount in re.findall(r"\((\+|pay |payer )(\d+)\)", control.label):
                        assert int(amount) * (1 if sign == "+" else -1) == change(game, actions)[0]
                        checked += 1
    assert checked


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_figure_or_name_is_cut_from_a_private_page(edition, language):
    for game, _ in played(edition, False)[0][::6]:
        for page in (("mine",), ("orders",), ("subsidy",)):
            panel = PRESENTER.page(context(game, game.awaited, language), page)
            assert "…" not in text(panel)
            # An ellipsis that ends a label says that the control leads to a page or a form.
            for control in controls(panel):
                leads_on = isinstance(control.intent, Open | Ask)
                assert "…" not in control.label.removesuffix("…" * leads_on)
                assert "…" not in getattr(control, "description", "").removesuffix("…" * leads_on)


@every_way_of_playing
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_news_gives_what_building_did_to_the_score(edition, plans, language):
    _, session = played(edition, plans)
    game, changes = session.rules.from_json(session.cards, session.deal), {}
    for entry in (entry for entry in session.entries if entry.actions):
        for action in entry.actions:
            before = game.scores()[entry.seat].total
            if any(isinstance(event, Built) for event in game.apply(entry.seat, action)):
                changes[entry.number] = game.scores()[entry.seat].total - before
    lines = brief(edition, context_of(table_view(session), Wording(language)), session.entries)
    told = [(line.number, re.search(r"\(([+−]?\d+) points?\)$", line.text)) for line in lines]
    for last, figure in (it for it in told if it[1]):
        covered = [each for each in changes if each <= last]
        assert number(figure[1]) == sum(changes.pop(each) for each in covered)
    assert not changes
