"""Choosing a lesson, beginning it and going on with it. Its moves are those of any table."""

from msgspec.structs import replace

from cogs.components import NOWHERE
from cogs.dispatch.errors import Declined
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.lobby.own_lessons import unfinished_lessons
from cogs.lobby.placing import open_table
from cogs.timer import now
from cogs.welcome.home import covers
from data.cards.builtin import builtin_cards
from engine.games import LESSONS
from engine.protocol import Refused
from engine.table import lessons
from engine.table.refusals import TableRefusal
from render.home import ShowLessons
from render.lessons.pages import StartLesson, lessons_page
from render.table_intents import StopTips


@handles(ShowLessons)
async def show_lessons(request: Request, _: ShowLessons) -> None:
    services = request.services
    begun = await unfinished_lessons(request, await services.index.of_user(request.user))
    learnt = (await services.preferences.of(request.user)).learnt
    page = lessons_page(learnt, list(begun.values()), await covers(request), request.say)
    await request.show(page, NOWHERE)


@handles(StartLesson)
async def start_lesson(request: Request, intent: StartLesson) -> None:
    """A user keeps at most one unfinished table for each game. Any other of their lessons is deleted."""
    if (lesson := LESSONS.get(intent.lesson)) is None:
        raise Refused(TableRefusal.STALE)
    services, language = request.services, request.say.language
    with request.alone("lesson", request.user, otherwise=Declined("")):  # That is a doubled click.
        known = [one for one in await services.index.of_user(request.user) if one.purpose == "lesson"]
        begun = await unfinished_lessons(request, known)
        for table_id, other in begun.items():
            if other is lesson and not intent.afresh:
                async with request.change(table_id, fresh=True) as session:
                    session.table.language = language
                await services.tables.settled(table_id)
                return
        cards = builtin_cards(lesson.game)
        await open_table(
            request, lessons.begin(lesson, cards, request.user, request.name, language, now()), False
        )
        for one in known:
            if one.id not in begun or begun[one.id].game == lesson.game:
                await services.tables.delete(one.id)


@handles(StopTips)
async def stop_tips(request: Request, _: StopTips) -> None:
    (await request.load()).own_seat(request.user)
    await request.services.preferences.update(request.user, lambda own: replace(own, tips=False))
    async with request.change():
        pass  # The table is shown again, without its tip.
    await request.tell(request.say("done-no-tips"))
