"""Every page of a review, for moves that are paired without judging them."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from msgspec import structs

from engine.games import ANALYSTS, GAMES
from engine.review.accounts import accounts
from engine.review.attempts import Verdict, attempt
from engine.review.comparison import Comparison
from engine.review.decisions import decisions, position_before
from engine.review.model import Fall, Moment, Review
from engine.rusty.actions import Accept, Decline, Propose
from engine.rusty.goods import KINDS, NOTHING, ONE
from render import limits
from render.games import PRESENTERS
from render.panel import Ask, Buttons, Menu, Open, Play
from render.review import attempts, lines, pages
from render.review.intents import ShowDecision, TryAgain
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
            review = Review(0, 1, (mistake,), 1, best, *rest, (Fall(2, 3, -6, 1, -3),) * 7)
            for language in LANGUAGES:
                yield lines.with_positions(game, review, deal, log, NAMES, Wording(language))


def panels(reviewed):
    (moment,) = reviewed.review.mistakes
    yield from (pages.decision_page(reviewed, place, False) for place in (0, 1))
    yield pages.money_page(reviewed)
    yield attempts.verdict_page(reviewed, 1, moment, moment.played, Verdict("worse", 2, moment.reasons))
    yield attempts.verdict_page(reviewed, 1, moment, moment.other, Verdict("found", 0, moment.reasons))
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


@cache
def unjudged(game):
    """A review for each of a seat's decisions, in which that decision is its own alternative."""
    deal, log = finished(game, "normal")
    found = [each for each in decisions(game, deal, log, 0) if each.view.awaited == 0]
    rest = None, deal.round, ((0, 1),) * 4, accounts(ANALYSTS[game], deal, log, 0), ()
    moments = [Moment(number, view.round, played, played, 2, (1, 3), 2, ()) for number, view, played in found]
    whole = lines.with_positions(game, Review(0, 1, (), 0, *rest), deal, log, NAMES, Wording("en"))
    views = {number: view for number, view, _ in found}
    return [replace(whole, review=Review(0, 1, (moment,), 0, *rest), views=views) for moment in moments]


def try_page(reviewed, clicks=(), page=attempts.QUESTION):
    (moment,) = reviewed.review.mistakes
    tried = attempt(reviewed.game, reviewed.at(moment).view, clicks)
    return tried, attempts.attempt_page(reviewed, 1, moment, tried, page, False)


def words_of(panel):
    return "\n".join(block for block in panel if isinstance(block, str))


def controls_of(panel):
    buttons = [button for block in panel if isinstance(block, Buttons) for button in block.buttons]
    return buttons + [option for block in panel if isinstance(block, Menu) for option in block.options]


def assert_no_dead_control(reviewed, clicks=()):
    """On the question and on each page that it opens, every move is legal, and no page is for orders."""
    tried, question = try_page(reviewed, clicks)
    opened = [it.intent.page for it in controls_of(question) if isinstance(it.intent, Open)]
    for panel in (question, *(try_page(reviewed, clicks, page)[1] for page in opened)):
        for control in controls_of(panel):
            assert control.label not in ("Advance orders", "Withdraw")
            assert isinstance(control.intent, Play | Open | Ask | ShowDecision | TryAgain)
            game = tried.game.copy()
            for action in control.intent.actions if isinstance(control.intent, Play) else ():
                game.apply(0, action)


@pytest.mark.parametrize("game", ["industria", "industry"])
def test_trying_again_keeps_the_warning_that_an_era_ends_and_has_no_dead_control(game):
    warned = set()
    for reviewed in unjudged(game)[-24::2]:
        assert_no_dead_control(reviewed)
        if caption := PRESENTERS[game].caption(reviewed.at(reviewed.review.mistakes[0])):
            warned.add(caption)
            assert caption in words_of(try_page(reviewed)[1])
    assert warned


def test_trying_again_shows_each_answer_of_a_computer_to_an_offer():
    answers = {}
    for reviewed in unjudged("rusty"):
        (moment,) = reviewed.review.mistakes
        clicks = []
        while (game := attempt("rusty", reviewed.at(moment).view, clicks).game).state.step != "act":
            clicks.append((game.cautious(),))
        for to, good in ((to, good) for to in (1, 2, 3) for good in KINDS if game.tradable(0)[good]):
            for gold in (0, -game.state.gold[to]):
                offer = [*clicks, (Propose(game.next_offer(0), to, ONE[good], NOTHING, gold),)]
                answer = attempt("rusty", reviewed.at(moment).view, offer).move[-1][1]
                answers.setdefault(type(answer), (reviewed, offer, answer))
    assert set(answers) == {Accept, Decline, Propose}
    for reviewed, clicks, answer in answers.values():
        shown = words_of(try_page(reviewed, clicks)[1])
        told = "So far" if isinstance(answer, Accept) else reviewed.end.say("rusty-objection", why=answer.why)
        assert shown.count(told) == 1
        assert_no_dead_control(reviewed, clicks)


def test_a_mistake_says_whether_a_hint_suggests_all_of_it_or_a_part():
    reviewed = unjudged("rusty")[0]
    (moment,) = reviewed.review.mistakes

    def shown(hinted):
        mistake = structs.replace(moment, other=moment.played[-1:], hinted=tuple(hinted))
        marked = replace(reviewed, review=structs.replace(reviewed.review, mistakes=(mistake,)))
        return words_of([*pages.overview(marked, False), *pages.decision_page(marked, 1, False)])

    whole = shown(range(len(moment.played)))
    assert "the hint suggests it too" in whole and "the same move as yours" in whole
    assert "part of what you did: Build" in shown([0]) and "the hint suggests it too" not in shown([0])
    assert "💡" not in shown([])
