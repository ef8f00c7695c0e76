"""The pages that lead to a lesson."""

from collections.abc import Collection, Sequence

from engine.games import GAMES, LESSONS
from engine.lessons.script import Lesson
from engine.table.view import TableView
from render.height import packed_rows
from render.home import back_button
from render.panel import Button, Buttons, Intent, Panel, Picture, rows
from render.table_intents import Flag, ShowRules
from render.wording import Wording


class StartLesson(Intent, frozen=True, tag="lesson"):
    """Go on with a lesson if it was begun, unless it is to be taken `afresh`. Otherwise begin it."""

    lesson: str
    afresh: Flag = 0


def differences_buttons(learnt: Collection[str], say: Wording) -> list[Button]:
    """The short lessons for someone who has learnt these games."""
    return [
        Button(say("button-differences", game=say(f"game-{lesson.game}")), StartLesson(lesson.name))
        for lesson in LESSONS.values()
        if lesson.after in learnt and lesson.game not in learnt
    ]


def go_on_button(lesson: Lesson, say: Wording) -> Button:
    return Button(say("button-go-on", game=say(f"game-{lesson.game}")), StartLesson(lesson.name), "success")


def lessons_page(learnt: Collection[str], begun: Sequence[Lesson], picture: Picture, say: Wording) -> Panel:
    """One click on a game's name opens its lesson."""
    names = [Button(say(f"game-{game}"), StartLesson(game), "success") for game in GAMES]
    again = [
        Button(say("button-restart", game=say(f"game-{lesson.game}")), StartLesson(lesson.name, afresh=1))
        for lesson in begun
    ]
    done = [say(f"game-{game}") for game in GAMES if game in learnt]
    return [
        say("lessons-which"),
        picture,
        *(f"**{say(f'game-{game}')}**\n-# {say(f'game-{game}-about')}" for game in GAMES),
        *(["-# " + say("lessons-learnt", games=say.series(done))] if done else []),
        *rows(names),
        *packed_rows([*differences_buttons(learnt, say), *again, back_button(say)]),
    ]


def lesson_offer(game: str, say: Wording) -> Panel:
    """For a member who sits down with other people to a game that is new to them."""
    buttons = (
        Button(say("button-take-lesson"), StartLesson(game), "primary"),
        Button(say("button-rules"), ShowRules(game, 1)),
    )
    return [say("lesson-offer", game=say(f"game-{game}")), say.about(game)(f"aim-{game}"), Buttons(buttons)]


def beside_lesson(panel: Panel, table: TableView, say: Wording) -> Panel:
    """A table's private page. If it was opened from a lesson, it says how to get back."""
    return [f"-# 🎓 {say('lesson-side-page')}", *panel] if table.lesson else panel
