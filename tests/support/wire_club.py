"""`magnate run` as a process, in a server of the stand-in, and the members who play there."""

import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing
from random import Random

import msgspec

from data.sqlite.database import Database
from data.stores.card_sets import CardSets
from data.stores.members.preferences import PreferenceStore
from data.stores.tables import TableStore
from engine.table.clock import hold_ends
from engine.table.model import Table
from render.ids import pack, unpack
from render.panel import Play
from tests.support.discord_server import client
from tests.support.discord_server.model import COMPONENTS_V2, DIRECT, GROUP
from tests.support.discord_server.process import DATABASE, MAGNATE_RUN, start_process
from tests.support.discord_server.server import open_server
from tests.support.reading import controls, text
from tests.support.shortcut import advise

NAMES = ("Ada", "Bo", "Cy", "Di")


@asynccontextmanager
async def open_wire_club(folder):
    """The bot is not yet running. It fails if the bot logs an error."""
    async with open_server() as server, AsyncExitStack() as stack:
        database = Database(folder / DATABASE)
        await database.open()
        stack.push_async_callback(database.close)
        club = WireClub(server, database, stack)
        yield club
    for bot in club.started:
        assert "ERROR" not in bot.log and "Traceback" not in bot.log, bot.log


def meaning(message, start):
    """A control by what it means, whatever its label or place."""
    return next((control for control in controls(message) if control.meaning.startswith(start)), None)


def prompt_of(message):
    """The number of the question that a table's message shows."""
    return next((int(control.custom_id.split(":")[1]) for control in controls(message)), None)


class WireClub:
    def __init__(self, server, database, stack):
        self.server, self.database, self._stack = server, database, stack
        self.sets = CardSets(database)
        self.tables = TableStore(database, self.sets, PreferenceStore(database))
        self.guild = server.add_guild()
        self.members = [server.add_member(self.guild, name) for name in NAMES]
        self.ada = self.members[0]
        self.started = []
        self.rng = Random(0)

    @property
    def bot(self):
        return self.started[-1]

    async def start_process(self, program=MAGNATE_RUN, **variables):
        process = start_process(self.server, self.database.path.parent, program, **variables)
        self.started.append(await self._stack.enter_async_context(process))

    async def start_bot(self, program=MAGNATE_RUN, **variables):
        await self.start_process(program, **variables)
        await self.bot.ready()

    def new_channel(self, **fields):
        return self.server.add_channel(self.guild, **fields)

    def new_direct(self, member):
        return self.server.add_chat(DIRECT, member)

    def new_group(self):
        return self.server.add_chat(GROUP, *self.members)

    # Looking.

    def table(self, channel):
        """The newest message that is a table, if there is one."""
        posts = reversed(channel.messages.values())
        return next((post for post in posts if post.flags & COMPONENTS_V2 and controls(post)), None)

    def stored(self, channel):
        """The channel's newest table in the database, if it has one."""
        return self._newest("channel = ?", channel.id)

    def stored_for(self, member):
        return self._newest("id IN (SELECT table_id FROM members WHERE user = ?)", member.id)

    def _newest(self, where, value):
        with closing(sqlite3.connect(self.database.path)) as connection:
            sql = f"SELECT snapshot FROM tables WHERE {where} ORDER BY id DESC"
            row = connection.execute(sql, (value,)).fetchone()
        return row and msgspec.json.decode(row[0], type=Table)

    async def session(self, channel):
        return (await self.tables.load(self.stored(channel).id, self.server.now()))[0]

    def awaited(self, channel):
        table = self.stored(channel)
        return table.wait and channel.guild.members[table.seats[table.wait.seat].user]

    async def shown(self, channel, after=0):
        """Wait until the table shows what is stored: a question later than `after`, or the end."""

        def up_to_date():
            if (message := self.table(channel)) is None or prompt_of(message) <= after:
                return False
            table = self.stored(channel)
            settled = table.wait or table.hold or table.status != "playing"
            ended = meaning(message, "[do,rematch") is not None
            return settled and table.prompt == prompt_of(message) and ended == (table.status == "finished")

        await self.bot.until(up_to_date)
        return self.table(channel)

    # Acting.

    def slash(self, member, channel, command, /, **values):
        return client.slash(self.server, member, channel, command, **values)

    def press(self, member, message, start):
        control = meaning(message, start)
        assert control, f"No {start} among {[control.meaning for control in controls(message)]}"
        return client.use(self.server, member, message, control)

    async def reply(self, interaction):
        return await client.reply(self.server, interaction)

    async def said(self, interaction):
        return text(await self.reply(interaction))

    async def start_game(self, channel, game="industria", humans=4, computers=0, **options):
        self.slash(self.ada, channel, "game start", game=game, **options)
        await self.bot.until(lambda: self.table(channel))
        clicks = [(member, "[do,join") for member in self.members[1:humans]]
        for member, start in clicks + [(self.ada, "[do,computer")] * computers + [(self.ada, "[do,start")]:
            before = text(self.table(channel))
            self.press(member, self.table(channel), start)
            await self.bot.until(lambda before=before: text(self.table(channel)) != before)
        return await self.shown(channel)

    async def sensible_move(self, channel):
        """The control for an easy computer's choice. If the table holds none, any other move on it."""
        session, message = await self.session(channel), self.table(channel)
        _, actions = advise(session, self.rng)
        moves = [
            control
            for control in controls(message)
            if control.meaning.startswith("[play")
            and "offer" not in control.meaning
            and not any(action.anytime for action in unpack(control.meaning, session.rules).actions)
        ]
        advised = pack(Play(tuple(actions)))
        return next((move for move in moves if move.meaning == advised), None) or self.rng.choice(moves)

    async def step(self, channel):
        """One move by the awaited member, and what follows.

        If a computer waits for an answer to its offer, time passes. Without a clock, it is told no.
        """
        table = self.stored(channel)
        if table.hold and not hold_ends(table):
            asked = table.seats[(await self.session(channel)).game.consulted[0]].user
            self.press(channel.guild.members[asked], self.table(channel), "[play,[[decline")
            await self.bot.until(lambda: self.stored(channel).logged > table.logged)
            return await self.shown(channel)
        if table.hold:
            await self.bot.pass_time(int(table.hold - self.server.now()) + 2)
            await self.bot.until(lambda: self.stored(channel).hold != table.hold)
            return await self.shown(channel)
        move = await self.sensible_move(channel)
        client.use(self.server, self.awaited(channel), self.table(channel), move)
        return await self.shown(channel, after=table.prompt)

    async def finish(self, channel):
        while self.stored(channel).status == "playing":
            await self.step(channel)
        return await self.shown(channel)
