"""A lesson's table: the real picture, question and controls, with the words of the step at hand."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from engine.lessons.script import Lesson
from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import SCREEN, height, packed_rows
from render.home import PlayComputers, ShowLessons
from render.lessons.controls import StepControls
from render.lessons.pages import StartLesson, differences_buttons
from render.panel import Button, Buttons, Divider, Panel, Picture
from render.table.history import brief
from render.table_intents import RefreshTextTable, ShowBoard, ShowBoardText, ShowHelp, ShowSeat
from render.wording import Wording


def marks_of(lesson: Lesson, table: TableView) -> tuple[str, ...]:
    """The parts of the picture to mark: the step's, and none once the lesson is complete."""
    assert table.lesson is not None
    at = table.lesson.step
    return lesson.steps[at].marks if at < len(lesson.steps) else ()


def other_choice(lesson: Lesson, table: TableView, own: RenderContext[Any]) -> str:
    """What the learner's latest choice would have done, if it was not the script's. `own` is their view."""
    assert table.lesson is not None
    if not table.lesson.tried:
        return ""
    step, say = lesson.steps[table.lesson.step], own.say.about(lesson.game)
    then = say(f"lesson-{step.name}-clue") if step.unaided else say("lesson-not-played")
    return f"💡 {PRESENTERS[lesson.game].would_do(own, table.lesson.tried)} {then}"


def lesson_message(
    lesson: Lesson,
    table: TableView,
    context: RenderContext[Any],
    own: RenderContext[Any],
    picture: Picture | None,
    is_text_table: bool = False,
) -> Panel:
    """`context` is what the real table would be made from, and `own` has the learner's view.

    Without a picture, the text says what it would show.
    """
    assert table.lesson is not None
    at, say, presenter = table.lesson.step, context.say.about(lesson.game), PRESENTERS[lesson.game]
    picture = picture and structs.replace(picture, size=presenter.picture_size)
    if at == len(lesson.steps):
        return _complete(lesson, presenter.scores_so_far(own)[lesson.learner].total, picture, say)
    step, game = lesson.steps[at], say(f"game-{lesson.game}")
    above: Panel = ["-# " + say("lesson-title", game=game, step=at + 1, steps=len(lesson.steps))]
    above += [say("lesson-aim-same" if lesson.after else f"aim-{lesson.game}")] * (at == 0)
    above += [picture] if picture else []
    standing = [] if picture else presenter.summary(context)
    news, words = _news(lesson, table, context), f"🎓 {say(f'lesson-{step.name}')}"
    tried, move_name = other_choice(lesson, table, own), presenter.move(own.plain, step.move)
    buttons = _buttons(lesson, at, say, has_picture=picture is not None, is_text_table=is_text_table)

    # As on the real table, the question gets briefer if it must. Then small print and old news give way.
    for brevity, with_notes in ((0, True), (1, True), (1, False)):
        asked = StepControls(lesson, at, presenter.table(replace(context, brevity=brevity)), move_name, say)
        question: Panel = [words, *[Divider()] * with_notes, *asked.lines(with_notes)]
        answer: Panel = [*([] if step.unaided else [asked.instruction()]), *asked.controls]
        if height([*above, *news[-2:], *question, *answer, *buttons]) <= SCREEN:
            break
    while news and height([*above, *news, *question, *answer, *buttons]) > SCREEN:
        del news[0]
    below = [*question, *filter(None, [tried]), *answer]  # A try changes nothing else on the page.
    return [*above, *news, *below, *standing, *buttons]


def _news(lesson: Lesson, table: TableView, context: RenderContext[Any]) -> list[str]:
    """What has happened since the learner's last move, that move included."""
    since = table.seats[lesson.learner].acted
    return [line.text for line in brief(lesson.game, context, table.recent) if line.number >= since]


def _buttons(lesson: Lesson, at: int, say: Wording, has_picture: bool, is_text_table: bool) -> Panel:
    buttons = [Button(say("button-refresh"), RefreshTextTable())] * is_text_table
    if lesson.has_revealed(at, "buttons"):
        buttons += [Button(say("button-seat"), ShowSeat()), Button(say("button-help"), ShowHelp())]
        if has_picture:
            buttons.append(Button(say("button-board"), ShowBoard()))
        else:
            buttons.append(Button(say("button-board-text"), ShowBoardText(1)))
    return packed_rows(buttons)


def _complete(lesson: Lesson, points: int, picture: Picture | None, say: Wording) -> Panel:
    first_game = Button(say("button-first-game"), PlayComputers(lesson.game, "easy", 1), "success")
    others = [] if lesson.after else differences_buttons([lesson.game], say)
    return [
        f"## 🎉 {say('lesson-complete')}",
        say(f"lesson-{lesson.steps[-1].name}-done"),
        say("lesson-score", points=points),
        *([picture] if picture else []),
        say(f"lesson-recap-{lesson.game}"),
        Buttons((first_game,)),
        *packed_rows([*others, Button(say("button-other-lessons"), ShowLessons())]),
    ]


def outdated_message(game: str, say: Wording) -> Panel:
    """For a lesson that was begun under a release with another script."""
    return [
        say("lesson-outdated"),
        Buttons((Button(say("button-start-again"), StartLesson(game), "primary"),)),
    ]
