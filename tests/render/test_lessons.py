"""Every step of every lesson, and every other choice at each, on the real rules and cards."""

import re
from copy import deepcopy
from random import Random

import pytest

from data.cards.builtin import builtin_cards
from engine.auction import edition, industry
from engine.games import GAMES, LESSONS, REGISTERED
from engine.rusty import scoring, state
from engine.table import lessons
from engine.table.view import table_view
from render.games import PRESENTERS
from render.height import SCREEN, height
from render.lessons.examples import EXAMPLES
from render.lessons.table import marks_of, other_choice
from render.limits import COMPONENTS, components
from render.panel import Buttons, Menu, Play
from render.pictures.painters import PAINTERS
from render.table.contexts import context_of
from render.table.guides import rules_page
from render.wording import LANGUAGES, Wording
from tests.support.lessons import LEARNER, message_of, steps_of

each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
each_language = pytest.mark.parametrize("language", LANGUAGES)


def choices(panel):
    groups = (
        one.buttons if isinstance(one, Buttons) else one.options
        for one in panel
        if isinstance(one, Buttons | Menu)
    )
    return [choice for group in groups for choice in group]


def moves(panel):
    return [choice.intent.actions for choice in choices(panel) if isinstance(choice.intent, Play)]


def count_words(text):
    return sum(bool(re.search(r"\w", word)) for word in text.split())


@each_lesson
@each_language
def test_each_step_is_short_fits_a_phone_and_has_its_move_on_the_table(lesson, language):
    say = Wording(language, lesson.game)
    assert len(lesson.steps) <= 30 and lesson.steps[-1].unaided
    for session, step in steps_of(lesson, language):
        panel = message_of(lesson, session)
        assert height(panel) <= SCREEN and components(panel) <= COMPONENTS, step
        if step is None:
            assert say("lesson-complete") in panel[0] and not moves(panel)
            continue
        words = say(f"lesson-{step.name}")
        if step is lesson.steps[0]:
            words += " " + panel[1]  # The aim.
        assert count_words(words) <= 40, step.name
        assert step.move in moves(panel)
        pointed = any(isinstance(block, str) and block.startswith("👉") for block in panel)
        green = [choice.intent for choice in choices(panel) if getattr(choice, "style", "") == "success"]
        assert pointed != step.unaided and green in ([], [Play(step.move)] * pointed)
        assert not step.unaided or len(moves(panel)) > 1


@each_lesson
@each_language
def test_each_step_marks_parts_that_its_picture_has(lesson, language):
    for session, step in steps_of(lesson):
        table = table_view(session)
        canvas = PAINTERS[lesson.game].compose_live(context_of(table, Wording(language)).plain)
        assert set(marks_of(lesson, table)) <= set(canvas.parts), step
        assert step is None or step.marks or "buttons" in step.reveals


@each_lesson
@each_language
def test_every_other_choice_gets_a_line_and_changes_nothing(lesson, language):
    say = Wording(language)
    for session, step in steps_of(lesson, language):
        if step is None:
            break
        table, own = session.table, context_of(table_view(session, lesson.learner), say)
        before = deepcopy((bytes(table.state), table.prompt, table.logged, table.lesson.step))
        legal = [(action,) for action in session.game.legal_actions(lesson.learner)]
        on_a_real_table = moves(PRESENTERS[lesson.game].table(own))
        for move in {*legal, *on_a_real_table} - {step.move}:
            lessons.play(session, LEARNER, table.prompt, move)
            assert (session.game.to_json(), table.prompt, table.logged, table.lesson.step) == before
            assert count_words(other_choice(lesson, table_view(session), own)) > 10
        panel = message_of(lesson, session)
        assert step.move in moves(panel)
        assert any(str(block).startswith("💡") for block in panel) == bool(table.lesson.tried)


def test_controls_appear_as_they_are_taught():
    labels = {
        step.name: [choice.label for choice in choices(message_of(LESSONS["industria"], session))]
        for session, step in steps_of(LESSONS["industria"])
        if step
    }
    assert all(label.startswith(("Pass", "Bid ")) for label in labels["bid"])
    assert (len(labels["build"]), len(labels["build-limit"])) == (1, 2)
    assert (len(labels["sell"]), len(labels["keep"])) == (1, 2)
    assert "Help" not in labels["end"] and "Help" in labels["buttons"]


# The learner's money and score at each step and at the end. The lessons' words are written for these.
COURSES = {
    "industria": (
        "5/1 3/1 3/1 3/1 1/0 1/0 5/1 5/1 5/1 5/1 6/4 5/3 4/3 4/3 3/5 1/5 1/5 1/5"
        " 4/6 2/9 2/9 3/10 3/10 4/10 4/10 1/15"
    ),
    "industry": (
        "5/1 3/1 3/1 3/1 1/0 1/0 5/1 5/1 3/1 4/1 6/4 5/3 4/3 4/3 3/5 1/5 2/5 2/5"
        " 6/7 4/10 4/10 5/10 5/10 6/11 5/10 1/13"
    ),
    "rusty": ("5/-2 4/2 2/2 2/2 1/2 1/2 3/2 0/0 0/1 0/1 0/1 0/2 0/2 8/4 10/4 10/4 10/4 6/5 9/5 8/5 6/6 6/8"),
    "industria-differences": ("5/1 4/1 4/1 4/1 1/1 1/1 3/2 3/2 3/2"),
    "industry-differences": ("5/1 4/3 5/3 3/3 4/5 4/5 7/6 7/6 6/8"),
}


@each_lesson
def test_a_lesson_takes_the_course_that_its_words_describe(lesson):
    """If this fails, a rule or a card has changed: read the lesson again before mending the figures."""
    course = []
    for session, _ in steps_of(lesson):
        own = session.game.state
        money = own.gold if lesson.game == "rusty" else own.cash
        course.append(f"{money[lesson.learner]}/{session.game.scores()[lesson.learner].total}")
    assert " ".join(course) == COURSES[lesson.name]
    assert lesson.after or session.game.scores()[lesson.learner].rank == 1


def test_the_figures_that_lessons_and_tips_quote_are_those_of_the_rules():
    assert (edition.INCOME, edition.RESOURCE_PRICE, edition.CASH_VALUE, edition.SHORT_ERAS) == (1, 1, 1, 3)
    assert (edition.LINK_POINTS, edition.TALERS_A_POINT, industry.JOKER_POINTS) == (3, 3, 2)
    assert (edition.SUBSIDY, edition.SUBSIDY_POINTS) == (3, -5)
    assert (state.STORAGE, state.SALES, state.INSTEAD_OF_BUILDING) == (5, 2, 5)
    assert (scoring.ECONOMY_A_POINT, scoring.COMPETITION, scoring.economy_points(-2)) == (3, 2, -2)
    assert [scoring.set_bonus(counts) for counts in ([1, 1, 1, 1], [4, 0, 0, 0], [5, 0, 0, 0])] == [1, 1, 2]
    exchanges = builtin_cards("rusty").board_exchanges
    assert [(one.rate, len(one.goods)) for one in exchanges] == [(5, 5), (2, 2)]


@each_lesson
def test_the_cards_that_a_step_names_are_those_that_the_lesson_plays(lesson):
    """The scripts know a card by its place in the built-in set."""
    say, names = Wording("en", lesson.game), PRESENTERS[lesson.game].card_names(builtin_cards(lesson.game))
    for session, step in steps_of(lesson):
        if step and not step.unaided:
            own = context_of(table_view(session, lesson.learner), say)
            shown = " ".join(PRESENTERS[lesson.game].summary(own)) + PRESENTERS[lesson.game].move(
                own, step.move
            )
            shown += " ".join(block for block in PRESENTERS[lesson.game].table(own) if isinstance(block, str))
            told = re.sub(
                "Royal Warehouse|a Market|Your Well and Bakery|Your Quarry", "", say(f"lesson-{step.name}")
            )
            assert [name for name in names if name in told and name not in shown] == [], step.name


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_pages_examples_come_from_the_lesson(game):
    say, lesson = Wording(), LESSONS[game]
    assert rules_page(say, game, max(EXAMPLES[game]))[0].endswith(say("picture-guide-title"))
    for example in EXAMPLES[game].values():
        table = table_view(lessons.played_to(lesson, builtin_cards(game), example.step, "Ada", "en"))
        parts = PAINTERS[game].compose_live(context_of(table, say).plain).parts
        assert set(example.marks or ()) <= set(parts) and say.has(f"example-{example.name}")


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("industria", {"new-era", "expiring", "going-late", "extra-taler", "raw", "auction-last-round"}),
        ("industry", {"new-era", "expiring", "extra-taler", "joker", "subsidy"}),
        ("rusty", {"load", "discard", "crate", "negative-economy", "trade-board", "rusty-last-round"}),
    ],
)
def test_a_game_brings_up_tips_that_are_each_one_short_line(game, expected):
    rng, topics = Random(1), set()
    for _ in range(2):
        played = GAMES[game].deal(builtin_cards(game), 3, {}, rng)
        while (seat := played.awaited) is not None:
            topics.update(REGISTERED[game].tips(played.view(seat)))
            played.apply(seat, rng.choice(played.legal_actions(seat)))
    assert expected <= topics
    for say in (Wording(language, game) for language in LANGUAGES):
        assert all(len(say(f"tip-{topic}", mark="🔴")) <= 100 for topic in topics)
