"""A table that follows a lesson's script. Only the script's move is made, and the rivals answer at once."""

from collections.abc import Iterable, Sequence

from engine.games import LESSONS
from engine.lessons.script import PLAYERS, Lesson
from engine.protocol import Action, Cards, Refused
from engine.table.model import LessonProgress, Seat, Table
from engine.table.places import Place
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from engine.table.solo import solo_lobby


def begin(lesson: Lesson, cards: Cards, user: int, name: str, language: str, now: float) -> TableSession:
    """A table on a private page, at the lesson's first step."""
    session = solo_lobby(lesson.game, cards, user, name, language, now)
    table, (learner,) = session.table, session.table.seats
    table.seats = [Seat(robot=robot, computer="easy", skips_optional=True) for robot in range(1, PLAYERS)]
    table.seats.insert(lesson.learner, learner)
    table.options |= lesson.options
    table.status, table.place, table.purpose = "playing", Place.PAGE, "lesson"
    table.casual, table.hints, table.lesson = True, False, LessonProgress(lesson.name, lesson.checksum)
    session.game = lesson.deal(cards)
    session.deal = session.game.to_json()
    _move_rivals(session, lesson, lesson.opening)
    return session


def script_of(table: Table) -> Lesson | None:
    """The table's lesson, or None if it has none, or this release no longer has the same script."""
    progress = table.lesson
    lesson = LESSONS.get(progress.name) if progress else None
    return lesson if lesson and progress and lesson.checksum == progress.checksum else None


def play(session: TableSession, user: int, prompt: int, actions: Sequence[Action]) -> None:
    """Make the step's move and go on to the next step. Any other legal move is only noted as tried."""
    table, seat = session.table, session.playing_seat(user)
    progress, lesson = table.lesson, script_of(table)
    if progress is None or lesson is None:
        raise Refused(TableRefusal.STALE)
    if not all(action.anytime for action in actions):
        session.require_prompt(prompt)
    trial = session.game.copy()
    for action in actions:
        trial.apply(seat, action)
    table.touch(user, session.now)
    step = lesson.steps[progress.step]
    if tuple(actions) != step.move:
        progress.tried = tuple(actions)
        return
    session.move(seat, actions, "click")
    progress.step, progress.tried = progress.step + 1, ()
    _move_rivals(session, lesson, step.then)
    if progress.step == len(lesson.steps):
        table.close("ended")


def _move_rivals(session: TableSession, lesson: Lesson, moves: Iterable[tuple[int, Action]]) -> None:
    session.advance(present=lesson.learner)
    for seat, action in moves:
        session.move(seat, (action,), "computer")
        session.advance(present=lesson.learner)


def played_to(lesson: Lesson, cards: Cards, step: str, name: str, language: str) -> TableSession:
    """A lesson's table at the step of this name, to serve as an example. It is never stored."""
    user = 1
    session = begin(lesson, cards, user, name, language, now=0)
    for each in lesson.steps[: [each.name for each in lesson.steps].index(step)]:
        play(session, user, session.table.prompt, each.move)
    return session
