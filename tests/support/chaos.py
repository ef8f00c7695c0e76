"""Five members press everything at once, while time passes, Discord fails and the bot restarts."""

import asyncio
import sqlite3
from collections import Counter, deque
from contextlib import closing, suppress
from random import Random

from simcord.backend.errors import BackendError, SetupError

from engine.games import GAMES
from engine.table.clock import DAY, HOUR
from engine.table.lobby import PACES
from engine.table.places import Place
from tests.support.invariants import check_ratings, check_table, check_tournaments
from tests.support.random_members import RandomMembers
from tests.support.reading import check_limits, controls
from tests.support.shortcut import skip_to_last_question

NAMES = ("Sam", "Sam", "@everyone **_x", "🙂" * 32)
FAILURES = (
    ("*", "/channels/*", 500, 0),
    ("*", "/webhooks/*", 503, 0),
    ("*", "/webhooks/*", 401, 50027),
    ("*", "/channels/*", 403, 50001),
    ("*", "/channels/*", 403, 50013),
    ("*", "/guilds/*", 500, 0),
    ("PATCH", "/channels/*/messages/*", 400, 50083),
    ("POST", "/channels/*/messages", 400, 200000),
    ("POST", "/channels/*/threads", 400, 160006),
    ("POST", "/interactions/*", 404, 10062),
    ("POST", "/interactions/*", 500, 0),
)
REPLIES_LOST = ("POST */messages", "POST */threads", "POST */callback", "PATCH *", "DELETE *")
WAITS = (1, 16, 16, 31, 31, 130, 130, 1000, HOUR, 7 * HOUR, DAY + HOUR, 15 * DAY)
CALM_EVERY = 20  # Rounds.


class Chaos:
    def __init__(self, club, seed):
        self.club, self.env, self.backend, self.rng = club, club.env, club.env.backend, Random(seed)
        self.story = deque(maxlen=20)
        self.seen = Counter()
        self._revisions = {}
        self._finished = set()
        self._players = {}  # Of each game that has been dealt.

    async def run(self, rounds):
        try:
            await self._set_up()
            for number in range(1, rounds + 1):
                self.story.append(f"Round {number}")
                await self._round()
                await self._check()
                if number % CALM_EVERY == 0 or number == rounds:
                    await self._calm_down()
        except Exception as failure:
            failure.add_note("\n".join(self.story))
            raise

    async def _set_up(self):
        club = self.club
        club.ada = await club.member_with("Moderator", administrator=True)
        club.members = [club.ada, *(club.guild.add_member(self.env.create_user(name)) for name in NAMES)]
        club.hooks.locales = {member.id: "fr" for member in club.members[2::2]}
        self.members = RandomMembers(club, self.rng)
        self._channels = [club.channel, await club.new_channel(), await club.new_channel()]
        for member in club.members[1::2]:  # Those whose Discord is in English.
            await club.ask_for_alerts(member, "Industria", "Industry", "Rusty Industry")
        for channel, game in zip(self._channels, self.rng.sample(list(GAMES), 2), strict=False):
            await club.start(game, self.rng.randint(2, 3), 1, channel, pace=self.rng.choice(PACES))
        await club.members[1].user.slash("game start", game=self.rng.choice(list(GAMES)))
        club.hooks.group_chats.add((chat := await club.new_channel("group")).id)
        await club.start(self.rng.choice(list(GAMES)), 2, 1, chat)
        options = {"name": "Cup", "game": self.rng.choice(list(GAMES)), "rounds": 2, "final": True}
        await club.slash(club.ada, "tournament create", hall := self._channels[-1], **options)
        for member in club.members[1:]:
            await club.use(member, club.meaning("[do,tournament-join", hall), club.table(hall))
        if self.rng.random() < 0.7:
            await club.use(club.ada, club.meaning("[do,tournament-start", hall), club.table(hall))

    async def _round(self):
        (event,) = self.rng.choices(*zip(*self._events().items(), strict=True))
        self.story.append(event.__name__.strip("_"))
        await event()
        self.backend.faults.clear()
        self.club.hooks.lose_reply_to = None

    def _events(self):
        return {
            self._press: 10,
            self._press_while_discord_fails: 4,
            self._press_while_the_database_is_locked: 1,
            self._press_as_it_restarts: 1,
            self._press_late: 1,
            self._wait: 3,
            self._skip_to_an_ending: 1.5,
            self._change_the_server: 1,
        }

    # Pressing.

    async def _prepare(self, focus=None):
        """Everyone acts, on what they all see now. Returns the interactions, which have not been sent."""
        results = []
        with self.club.hooks.held() as queue:
            for member in self.rng.sample(self.club.members, len(self.club.members)):
                act = self.members.choose(member, focus)
                self.story.append(self.members.last)
                for _ in range(self.rng.choice((1, 1, 1, 2))):
                    try:
                        results.append((member, await act()))
                    except (SetupError, BackendError):  # A form that was sent already, or whose page is gone.
                        if act.func.__name__ != "submit_modal":
                            raise
        return queue, results

    def _look(self, queue, results, undisturbed):
        """Whatever failed, the bot tried to acknowledge each. If nothing did, each has its answer."""
        paths = [request.path for request in self.env.http_requests if request.path.endswith("/callback")]
        for payload in queue:
            interaction = self.backend.interactions[int(payload["id"])]
            assert any(payload["id"] in path for path in paths), f"Not acknowledged: {payload['data']}"
            if undisturbed:
                messages = self.backend.messages[interaction.channel_id]
                thinking = interaction.loading and interaction.message_id in messages
                assert interaction.responded and not thinking, f"Not answered: {payload['data']}"
        self.seen["interactions"] += len(queue)
        for member, result in results:
            if not isinstance(result, list):  # Those are an autocomplete's suggestions.
                self.members.notice(member, result)

    async def _press(self, focus=None):
        queue, results = await self._prepare(focus)
        await self.club.hooks.release(queue)
        self._look(queue, results, undisturbed=True)

    async def _press_while_discord_fails(self):
        queue, results = await self._prepare()
        self._inject_failure()
        await self.club.hooks.release(queue)
        self._look(queue, results, undisturbed=False)

    def _inject_failure(self):
        if self.rng.random() < 0.3:
            self.club.hooks.lose_reply_to = failure = self.rng.choice(REPLIES_LOST)
        else:
            method, path, status, code = failure = self.rng.choice(FAILURES)
            self.env.inject_error(method, path, status=status, code=code, times=self.rng.choice((1, 2, 50)))
        self.story.append(str(failure))
        self.seen["failures"] += 1

    async def _press_while_the_database_is_locked(self):
        queue, results = await self._prepare()
        with closing(sqlite3.connect(self.club.path)) as other:
            other.execute("BEGIN IMMEDIATE")
            await self.club.hooks.release(queue)
        self._look(queue, results, undisturbed=True)

    async def _press_as_it_restarts(self):
        queue, results = await self._prepare()
        self.seen["restarts"] += 1
        self.club.hooks.send(queue)
        await asyncio.sleep(self.rng.choice((0, 0.002, 0.02)))
        await self.club.restart(down_for=self.rng.choice(WAITS), seed=self.rng.randrange(1000))
        self._look(queue, results, undisturbed=False)

    async def _press_late(self):
        """The messages have changed, or gone, since they were clicked."""
        queue, results = await self._prepare()
        await self._press()
        await self.club.hooks.release(queue)
        self._look(queue, results, undisturbed=False)

    # What else happens.

    async def _wait(self):
        seconds = self.rng.choice(WAITS)
        self.story.append(f"{seconds} s")
        if self.rng.random() < 0.3:
            self._inject_failure()
        await self.env.advance_time(seconds)

    async def _skip_to_an_ending(self):
        """Random clicks would hardly ever finish a game."""
        channels = self.members.channels
        for channel in self.rng.sample(channels, len(channels)):
            if await self.club.services.index.in_channel(channel.id):
                table = (await self.club.session(channel)).table
                if table.running and table.wait:
                    await skip_to_last_question(self.club, channel, self.rng.randrange(100))
                    for _ in range(2):
                        await self._press(channel)
                    return

    async def _change_the_server(self):
        club, channel = self.club, self.rng.choice(self.members.channels)
        self.story.append(change := self.rng.choice(("chat", "deletion", "permission", "thread deletion")))
        if change == "chat":
            for _ in range(7):
                await club.ada.send(channel, "Hello")
        elif change == "deletion":
            for post in list(club.posts(channel))[:2]:
                with suppress(BackendError):  # The first deletion may have led the bot to delete the second.
                    await club.ada.delete(post)
        elif change == "permission":
            await club.deny(**{self.rng.choice(("attach_files", "send_messages", "view_channel")): True})
        elif channel.is_thread:
            self.backend.delete_channel(channel.id)
            await self.env.settle()

    # Checking.

    async def _check(self):
        errors, database = self.club.errors, self.club.services.database
        if errors:
            raise AssertionError(errors[0].getMessage()) from (errors[0].exc_info or (None, None))[1]
        for request in self.env.http_requests:
            if isinstance(request.json, dict):
                check_limits(request.json)
        self.club.hooks.forget_requests()
        stored = dict(await database.read("SELECT id, revision FROM tables"))
        for table_id in self._players.keys() - stored.keys():
            assert self._players.pop(table_id) <= self.members.erasing, f"Game {table_id} has vanished"
        for table_id, revision in stored.items():
            if self._revisions.get(table_id) != revision:
                self._revisions[table_id] = revision
                session, _ = await check_table(database, table_id)
                if session.dealt:
                    self._players[table_id] = session.table.users
                finished = session.table.status == "finished"
                assert finished or table_id not in self._finished, f"Game {table_id} was reopened"
                self._finished |= {table_id} if finished else set()
        rows = await database.read("SELECT channel FROM tables WHERE status = 'playing'")
        self.members.playing = {channel for (channel,) in rows}
        self.seen["tables"], self.seen["finished"] = len(self._revisions), len(self._finished)
        await check_ratings(database)

    async def _bring_back(self, table):
        """Outside a server's channels it takes a click to show a table, so its player asks for it."""
        member = self.club.member(table.host)
        if table.place is Place.DIRECT:
            actor, page = member.user, (await member.user.slash("help")).response
        else:
            channel = next(
                (one for one in self.members.channels if one.id == table.channel), self.club.channel
            )
            actor, page = member, (await member.slash(channel, "help")).response
        await self.club.click_as(actor, page, f"0:0:0:[do,private-table,[{table.id}]]")
        return await self.club.services.store.load(table.id, 0)

    async def _calm_down(self):
        """Once nothing fails any more, each open table comes to show its present question."""
        self.story.append("All is mended")
        await self.club.deny()
        await self.env.advance_time(31)
        services = self.club.services
        for (table_id,) in await services.database.read(
            "SELECT id FROM tables WHERE status IN ('lobby', 'playing')"
        ):
            session, state = await services.store.load(table_id, 0)
            if not session.table.place.is_server:
                session, state = await self._bring_back(session.table)
            assert session.computer_to_move is None, f"Game {table_id} waits for a computer"
            message = next(
                filter(None, (each.get(state.message) for each in self.backend.messages.values())), None
            )
            assert message, f"Game {table_id} has no message"
            address = f"{table_id}:{session.table.prompt}:"
            assert controls(message)[0].custom_id.startswith(address), f"Game {table_id} shows an old state"
        self.seen["tournament rounds"] = await check_tournaments(services.database)
        await self._check()
