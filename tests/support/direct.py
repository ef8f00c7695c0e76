"""A member's direct messages with the bot, driven like a channel of the club."""

from simcord.results import ResponseMessage

from tests.support.club import END_TURN
from tests.support.reading import controls


def table_id(message):
    return int(controls(message)[0].custom_id.split(":")[0])


class OwnTable:
    """One user's table outside a server's channels: in their direct messages, or on a private page."""

    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel = club, actor, channel

    def messages(self):
        """All that the user sees of the bot there, the newest first."""
        backend = self.club.env.backend
        stored = reversed(backend.messages[self.channel.id].values())
        return [ResponseMessage(self.club.env, one) for one in stored if one.author_id == backend.bot_user.id]

    def table(self):
        def is_table(message):
            return controls(message) and (not message.ephemeral or message.components[0].get("id") == 1 << 29)

        return next(filter(is_table, self.messages()))

    async def session(self):
        return await self.club.services.tables.load(table_id(self.table()))

    async def press(self, label, message=None):
        return await self.club.press(self.actor, label, message or self.table())

    async def step(self):
        table = self.table()
        moves = [
            one for one in controls(table) if one.meaning.startswith("[play") and "offer" not in one.meaning
        ]
        ending = [move for move in moves if move.meaning.startswith(END_TURN)]
        rng = self.club.rng
        await self.club.use(
            self.actor, ending[0] if ending and rng.random() < 0.5 else rng.choice(moves), table
        )

    async def finish(self):
        while (await self.session()).table.status == "playing":
            await self.step()


def direct(club, member):
    return OwnTable(club, member.user, member.user.dm_channel)
