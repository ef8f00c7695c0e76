"""Taking a lesson: on its own table without Discord, or through the real bot."""

from data.cards.builtin import builtin_cards
from engine.table import lessons
from engine.table.view import table_view
from render.ids import pack
from render.lessons.table import lesson_message
from render.panel import Picture, Play
from render.table.contexts import context_of
from render.wording import Wording
from tests.support.direct import OwnTable
from tests.support.reading import controls, text

LEARNER = 5


def steps_of(lesson, language="en"):
    """The lesson's table at each of its steps, and then at its end, where the step is None."""
    session = lessons.begin(lesson, builtin_cards(lesson.game), LEARNER, "Ada", language, 0)
    for step in lesson.steps:
        yield session, step
        lessons.play(session, LEARNER, session.table.prompt, step.move)
    yield session, None


def message_of(lesson, session):
    """The lesson's message, with a blank in place of its picture."""
    table, say = table_view(session), Wording(session.table.language)
    own = context_of(table_view(session, lesson.learner), say)
    return lesson_message(lesson, table, context_of(table, say), own, Picture(b"", ""))


class Learner(OwnTable):
    """A member who does what the lesson's page says."""

    def __init__(self, club, member):
        super().__init__(club, member, club.channel)

    async def open(self, *labels):
        """Type `/play`, and press the buttons with these labels."""
        page = self.club.reply(await self.club.slash(self.actor, "play"))
        for label in labels:
            await self.press(label, self.club.refreshed(page))
        return next((one for one in self.messages() if one.id == page.id), None)

    async def follow(self, message=None):
        message = message or self.table()
        (instruction,) = (line for line in text(message).split("\n") if line.startswith("👉"))
        named = instruction.split("**")[1].replace("\\", "").split()
        fitting = [one for one in controls(message) if one.label.split() == named or "👉" in one.label]
        return await self.club.use(self.actor, fitting[0], message)

    async def take(self, steps):
        """Follow the page where it says what to do, and find the right move where it does not."""
        for step in steps:
            if step.unaided:
                meaning = pack(Play(step.move))
                found = next(one for one in controls(self.table()) if one.meaning == meaning)
                await self.club.use(self.actor, found, self.table())
            else:
                await self.follow()
