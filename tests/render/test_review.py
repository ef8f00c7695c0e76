"""Every page of a review, for moves that are paired without judging them."""

from random import Random

import pytest

from engine.games import ANALYSTS, GAMES
from engine.review.accounts import accounts
from engine.review.attempts import Verdict, attempt
from engine.review.comparison import Comparison
from engine.review.decisions import decisions, position_before
from engine.review.model import Moment, Review
from render import limits
from render.review import attempts, lines, pages
from render.wording import LANGUAGES, Wording
from tests.support.reviews import finished

NAMES = ["*_" * 16, "@everyone", "W" * 32, "W" * 32]


def reviews(game, level, seed, rounds, every):
    """Each has one decision, as a mistake and with the moves the other way round as a best decision."""
    (deal, log), analyst, rng = finished(game, level, seed), ANALYSTS[game], Random(seed)
    horizon = None if GAMES[game].long_turns else 1
    end = position_before(deal, log, len(log) + 1)
    unused = tuple(analyst.unused(end, 0, [event for entry in log for event in entry.events]))
    rest = deal.round, ((0, 1),) * 4, accounts(analyst, deal, log, 0), unused
    for number, view, played in [d for d in decisions(game, deal, log, 0) if d.view.round >= rounds][::every]:
        if others := [move for move in analyst.alternatives(view, played) if move != played]:
            other = rng.choice(others)
            pairs = [analyst.outcomes(view, (other, played), rng, horizon) for _ in range(2)]
            mistake, best = (
                Moment(number, view.round, played, other, 2.5, (1, 4), 2, tuple(reasons[:3]))
                for reasons in (
                    analyst.explain(view, other, played, Comparison(pairs)),
                    analyst.explain(view, played, other, Comparison([pair[::-1] for pair in pairs])),
                )
            )
            review = Review(0, 1, (mistake,), 1, best, *rest)
            for language in LANGUAGES:
                yield lines.with_positions(game, review, deal, log, NAMES, Wording(language))


def panels(reviewed):
    (moment,) = reviewed.review.mistakes
    yield from (pages.decision_page(reviewed, place, False) for place in (0, 1))
    yield pages.money_page(reviewed)
    yield attempts.verdict_page(reviewed, 1, moment, moment.played, Verdict("worse", 2))
    if pages.may_try(reviewed, 1):
        tried = attempt(reviewed.game, reviewed.at(moment).view, ())
        yield attempts.attempt_page(reviewed, 1, moment, tried, attempts.QUESTION, False)


@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits_a_message_in_every_language_and_pings_nobody(game):
    made = list(reviews(game, "random", 0, 5, 1 if GAMES[game].long_turns else 4))
    assert made
    for panel in [pages.overview(made[-1], False), *(panel for each in made for panel in panels(each))]:
        assert limits.length(panel) <= limits.TEXT and limits.components(panel) <= limits.COMPONENTS
        assert not any("@everyone" in block for block in panel if isinstance(block, str))


def test_a_move_of_several_steps_is_never_named_by_one_of_them():
    several = 0
    for reviewed in reviews("industria", "normal", 0, 12, 1):
        (moment,) = reviewed.review.mistakes
        if len(lines.steps_of("industria", reviewed.at(moment), moment.played)) > 1:
            several += 1
            assert not lines.short_move("industria", reviewed.at(moment), moment.played)
            assert not set("“«") & set("".join(lines.reason_lines(reviewed, moment)))
    assert several
