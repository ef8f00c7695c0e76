"""The real bot in a simulated server, and the members who play there."""

import logging
from contextlib import asynccontextmanager
from random import Random

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType
from simcord.results import ResponseMessage

from bot import create_bot
from data.config import Operation
from tests.support.reading import check_limits, controls, labels, text
from tests.support.simcord_hooks import SimcordHooks

NAMES = ("Ada", "Bo", "Cy", "Di", "Eve")
END_TURN = "[play,[[end]"


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@asynccontextmanager
async def open_club(path, **settings):
    """It fails if anything logs an error, or if any request breaks one of Discord's limits."""
    settings.setdefault("search_iterations", 8)
    settings.setdefault("operation", Operation())
    errors = _Errors()
    logging.getLogger().addHandler(errors)
    try:
        async with simcord.run(create_bot(path, **settings), settle_timeout=60) as env:
            try:
                club = Club(env, path, settings, errors.records)
                await env.settle()
                yield club
            finally:
                await env.bot.close()
    finally:
        logging.getLogger().removeHandler(errors)
    assert not errors.records, [(record.getMessage(), record.exc_info) for record in errors.records]
    for request in env.http_requests:
        if isinstance(request.json, dict):
            check_limits(request.json)


class Club:
    """Eve only watches, unless a test seats her."""

    def __init__(self, env, path, settings, errors):
        self.env, self.path, self.settings, self.errors = env, path, settings, errors
        self.hooks = SimcordHooks(env)
        self.hooks.number_as_in_the_fixtures()
        self.guild = env.create_guild("Club")
        self.channel = self.guild.create_text_channel("table")
        self.members = [self.guild.add_member(env.create_user(name)) for name in NAMES]
        self.ada, self.bo, self.cy, self.di, self.eve = self.members
        self.rng = Random(0)

    @property
    def services(self):
        return self.env.bot.services

    @property
    def tournaments(self):
        return self.env.bot.get_cog("TournamentService")

    async def restart(self, down_for=0, **settings):
        await self.env.bot.close()
        await self.env.advance_time(down_for)
        self.settings |= settings
        client = create_bot(self.path, **self.settings)
        set_up = client.setup_hook
        client.setup_hook = lambda: self.hooks.connect() or set_up()
        await self.env.restart_bot(client)

    # Looking.

    def posts(self, channel=None):
        """The bot's public messages, the newest first."""
        backend = self.env.backend
        for message in reversed(list(backend.messages[(channel or self.channel).id].values())):
            if message.author_id == backend.bot_user.id and not message.is_ephemeral:
                yield ResponseMessage(self.env, message)

    def table(self, channel=None):
        return next(message for message in self.posts(channel) if message.flags.components_v2)

    def mentions(self, channel=None):
        return [message.content for message in self.posts(channel) if message.content]

    def sent(self, words=""):
        """The bodies of the plain messages that the bot has posted, with these words in them."""
        posts = [r for r in self.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
        return [r.json for r in posts if r.json and r.json.get("content") and words in r.json["content"]]

    def reply(self, result):
        """The private answer to a click or a command."""
        assert result.acknowledged
        message = result.followups[-1] if result.followups else result.response
        assert message is not None and message.ephemeral
        return message

    def refreshed(self, message):
        return ResponseMessage(self.env, self.env.backend.messages[message.channel_id][message.id])

    def said(self, result):
        return text(self.reply(result))

    async def session(self, channel=None):
        """What is stored of a channel's game."""
        summary, *_ = await self.services.index.in_channel((channel or self.channel).id)
        return (await self.services.store.load(summary.id, 0))[0]

    async def log(self, channel=None):
        return (await self.services.store.history((await self.session(channel)).table))[1]

    def member(self, user):
        return next(member for member in self.members if member.id == user)

    async def awaited(self, channel=None):
        """The member whom the table waits for, if any."""
        table = (await self.session(channel)).table
        return table.wait and self.member(table.seats[table.wait.seat].user)

    async def others(self):
        """The playing members whom the table does not wait for."""
        table, awaited = (await self.session()).table, await self.awaited()
        return [
            self.member(table.seats[at].user) for at in table.humans if table.seats[at].user != awaited.id
        ]

    # Acting.

    async def slash(self, member, command, channel=None, /, **options):
        result = await member.slash(channel or self.channel, command, **options)
        assert result.acknowledged
        return result

    async def use(self, member, control, message):
        if control.value is None:
            return await member.click(message, custom_id=control.custom_id)
        return await member.select(message, [control.value], custom_id=control.custom_id)

    async def click_as(self, member, message, custom_id, value=None):
        """A click on a message, which carries an id that the message may not hold."""
        with self.hooks.held() as queue:
            result = await self.use(member, controls(message)[0], message)
        queue[0]["data"] = {"custom_id": custom_id, "component_type": 2}
        if value is not None:
            queue[0]["data"] |= {"component_type": 3, "values": [value]}
        await self.hooks.release(queue)
        return result

    async def upload_cards(self, manager, cards, name="cards.toml"):
        """Upload a set, and say yes to its changes."""
        preview = self.reply(await self.slash(manager, "settings cards", file=(name, cards)))
        return await self.press(manager, "Yes", preview)

    async def press(self, member, label, message=None):
        """The button or menu option with this label, or else the first whose label starts so."""
        message = message or self.table()
        found = [control for control in controls(message) if control.label.startswith(label)]
        assert found, f"No {label!r} among {labels(message)}"
        return await self.use(member, min(found, key=lambda control: control.label != label), message)

    async def options(self, member, channel=None):
        """The member's Options page of a lobby."""
        return self.reply(await self.use(member, self.meaning("[do,options", channel), self.table(channel)))

    async def choose(self, member, *choices, channel=None):
        """Open a lobby's Options page, and press the controls with these labels."""
        page = await self.options(member, channel)
        for label in choices:
            await self.press(member, label, self.refreshed(page))
        return self.refreshed(page)

    async def start(self, game="industria", humans=3, computers=0, channel=None, **options):
        await self.slash(self.ada, "game start", channel, game=game, **options)
        for member in self.members[1:humans]:
            await self.use(member, self.meaning("[do,join", channel), self.table(channel))
        for verb in ["computer"] * computers + ["start"]:
            await self.use(self.ada, self.meaning(f"[do,{verb}", channel), self.table(channel))

    def meaning(self, start, channel=None):
        """A control on the table by what it means, whatever the language."""
        return next(control for control in controls(self.table(channel)) if control.meaning.startswith(start))

    def moves(self, channel=None):
        return [control for control in controls(self.table(channel)) if control.meaning.startswith("[play")]

    async def step(self, channel=None):
        """The awaited member moves at random. A computer's offer lapses, or a lone player declines it."""
        if (member := await self.awaited(channel)) is None:
            table = (await self.session(channel)).table
            assert table.hold
            if table.has_company:
                return await self.env.advance_time(31)
            alone = self.member(table.seats[table.humans[0]].user)
            return await self.use(alone, self.meaning("[play,[[decline", channel), self.table(channel))
        move = self.rng.choice([move for move in self.moves(channel) if "offer" not in move.meaning])
        ending = [move for move in self.moves(channel) if move.meaning.startswith(END_TURN)]
        result = await self.use(
            member, ending[0] if ending and self.rng.random() < 0.3 else move, self.table(channel)
        )
        assert result.acknowledged or self.hooks.holding
        return result

    async def play_until(self, reached, channel=None):
        for _ in range(3000):
            if reached(session := await self.session(channel)):
                return session
            await self.step(channel)
        raise AssertionError("The game never got there")

    async def finish(self, channel=None):
        return await self.play_until(lambda session: session.table.status == "finished", channel)

    # Changing the server.

    async def deny(self, **permissions):
        """Take these permissions from the bot in the channel, and give back any others."""
        bits = discord.Permissions(**permissions).value
        overwrite = Overwrite(self.env.backend.bot_user.id, OverwriteType.MEMBER, deny=bits)
        self.env.backend.set_overwrite(self.channel.id, overwrite)
        await self.env.settle()

    async def hide(self, channel, member):
        bits = discord.Permissions(view_channel=True).value
        self.env.backend.set_overwrite(channel.id, Overwrite(member.id, OverwriteType.MEMBER, deny=bits))
        await self.env.settle()

    async def ask_for_alerts(self, member, *games):
        """Switch on table alerts for the games with these names. Returns the page of alerts."""
        page = self.reply(await self.slash(member, "play"))
        for label in ("Tell me when", *(f"{game}: off" for game in games)):
            await self.press(member, label, self.refreshed(page))
        return self.refreshed(page)

    async def member_with(self, name, **permissions):
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        self.members.append(self.guild.add_member(self.env.create_user(name), roles=[role]))
        await self.env.settle()
        return self.members[-1]

    async def new_channel(self, name="other"):
        channel = self.guild.create_text_channel(name)
        await self.env.settle()
        return channel

    async def new_thread(self):
        thread = self.env.backend.create_thread(self.channel.id, "thread", self.ada.id)
        await self.env.settle()
        return ChannelHandle(self.env, self.guild, thread)
