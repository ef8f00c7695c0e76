"""Kill `magnate run` at random moments of play, and check each time that nothing shown was lost.

The stand-in for Discord outlives the kills, so each start meets the messages that the last one left.
"""

import asyncio
import shutil
from collections import Counter
from contextlib import asynccontextmanager

from data.sqlite.database import Database
from engine.games import GAMES
from engine.table.clock import HOLD
from engine.table.places import Place
from tests.support.discord_server import client
from tests.support.discord_server.buckets import Buckets
from tests.support.discord_server.gateway import LOGINS
from tests.support.invariants import check_ratings, check_table, users_with_a_result
from tests.support.reading import Control, controls, text
from tests.support.seeding import played_session, seed_game
from tests.support.wire_club import meaning, prompt_of

MOST_REQUESTS = 30  # Between a recovery and the kill.
# A deletion that is repeated, and a click that a busy machine answered late.
EXPECTED_REFUSALS = {10008, 10062}


class Activity:
    """Something that members do, beside all the others."""

    def __init__(self, club):
        self.club = club

    async def prepare(self):
        """Once the bot has recovered. Only this may move the clock or write to the database."""

    async def step(self):
        """It is repeated until the kill cancels it anywhere, so it starts from what is stored."""
        raise NotImplementedError

    async def check(self, database):
        """After each kill, on a copy of the files. What holds for every table is checked anyway."""

    async def play(self, channel):
        """For as long as the table waits for a member."""
        await self.club.shown(channel)
        while self.club.stored(channel).wait:
            await self.club.step(channel)
        if self.club.stored(channel).hold:
            await asyncio.Event().wait()  # Time passes before the next life's play.


class Games(Activity):
    """One game after another in a channel, from the lobby on, for two members and two computers."""

    def __init__(self, club, game):
        super().__init__(club)
        self.game, self.channel = game, club.new_channel()

    async def prepare(self):
        table = self.club.stored(self.channel)
        if table and table.hold:
            await self.club.bot.pass_time(HOLD + 1)

    async def step(self):
        club, channel = self.club, self.channel
        before = club.stored(channel)
        if before is None or before.status == "finished":
            club.slash(club.ada, channel, "game start", game=self.game)
        elif before.status == "lobby":
            member = club.members[1] if len(before.seats) == 1 else club.ada
            verb = {1: "join", 4: "start"}.get(len(before.seats), "computer")
            club.press(member, club.table(channel), f"[do,{verb}")
        else:
            return await self.play(channel)
        await club.bot.until(lambda: (table := club.stored(channel)) != before and _is_shown(club, table))
        return None


class GamesOutsideServers(Games):
    """The same in a direct message or a group chat, where a kill may leave an old table standing."""

    def __init__(self, club, game, channel):
        Activity.__init__(self, club)
        self.game, self.channel = game, channel

    async def prepare(self):
        """A click must bring the table up to date, and make the computers move if they had not."""
        club, channel = self.club, self.channel
        if club.stored(channel) is None:
            return
        if _copies(club, club.stored(channel)):
            self._look()
        else:
            club.slash(club.ada, channel, "game board")
        await club.bot.until(self._is_current)

    def _look(self):
        table = self.club.table(self.channel)
        harmless = ("[do,help", "[do,options", "[do,replay")
        self.club.press(self.club.ada, table, next(start for start in harmless if meaning(table, start)))

    def _is_current(self):
        table, message = self.club.stored(self.channel), self.club.table(self.channel)
        if message is None or message not in _copies(self.club, table) or prompt_of(message) != table.prompt:
            return False
        if table.status == "lobby":
            return f"Players: {len(table.seats)}" in text(message)
        return bool(table.wait or table.hold) or meaning(message, "[do,rematch") is not None

    async def step(self):
        club, channel = self.club, self.channel
        before = club.stored(channel)
        if before is None or before.status == "finished":
            club.slash(club.ada, channel, "game start", game=self.game)
        elif before.status == "lobby":
            joining = len(before.seats) == 1 and len(channel.guild.members) > 1
            member, verb = (club.members[1], "join") if joining else (club.ada, "start")
            club.press(member, club.table(channel), f"[do,{verb}")
        else:
            return await club.step(channel)
        await club.bot.until(lambda: club.stored(channel) != before and self._is_current())
        return None


class PrivateTables(Activity):
    """Lessons, or daily challenges, each by a new member, on a page that is opened again after a kill."""

    def __init__(self, club, meaning, share=1.0):
        """`meaning` is that of the button which opens the page. It plays in this share of the lives."""
        super().__init__(club)
        self.button, self.share, self.channel = Control("", f"0:0:0:{meaning}"), share, club.new_channel()
        self.member = self.page = None

    def _stored(self):
        return self.member and self.club.stored_for(self.member)

    def _is_current(self):
        table = self._stored()
        settled = table and (table.wait or table.status != "playing")
        return settled and prompt_of(self.page) == table.prompt and self.page.components[0]["id"] > 1000

    async def prepare(self):
        club, self.page = self.club, None
        if club.rng.random() >= self.share:
            return
        if not self._stored() or self._stored().status != "playing":
            self.member = club.server.add_member(club.guild, "Guest")
        self.page = await club.reply(club.slash(self.member, self.channel, "help"))
        client.use(club.server, self.member, self.page, self.button)
        await club.bot.until(self._is_current)

    async def step(self):
        moves = [one for one in controls(self.page) if one.meaning.startswith("[play")] if self.page else []
        if not moves:
            await asyncio.Event().wait()
        before = self.page.components
        client.use(self.club.server, self.member, self.page, self.club.rng.choice(moves))
        await self.club.bot.until(lambda: self.page.components is not before and self._is_current())


class Endings(Activity):
    """Games in their last moves, so that many kills fall round the storing of results."""

    def __init__(self, club):
        super().__init__(club)
        self.channel, self.lengths = None, {}

    async def prepare(self):
        club = self.club
        if self.channel and (club.stored(self.channel).status != "finished" or club.rng.random() < 0.7):
            return
        game = club.rng.choice(list(GAMES))
        if game not in self.lengths:
            whole = await played_session(club, club.guild.channels[0], game, lambda at: not at.table.wait)
            self.lengths[game] = max(seat.acted for seat in whole.table.seats)
        self.channel = await seed_game(
            club, game, lambda at: at.table.logged >= self.lengths[game] - 1 or not at.table.wait
        )
        club.slash(club.ada, self.channel, "game board")

    async def step(self):
        await self.play(self.channel)
        await asyncio.Event().wait()

    async def check(self, database):
        await check_ratings(database)


def _copies(club, table):
    """The messages that show a table, and that can be clicked."""
    place = club.server if table.place is Place.PAGE else club.server.channels[table.channel]
    messages = place.messages.values()
    ours = f"{table.id}:"
    return [each for each in messages if any(one.custom_id.startswith(ours) for one in controls(each)[:1])]


def _is_shown(club, table):
    return [prompt_of(message) for message in _copies(club, table)] == [table.prompt]


class Kills:
    def __init__(self, club, activities):
        self.club, self.activities = club, activities
        self.found = Counter()
        self._checked = {}  # By table, its revision and its log after the last kill.

    async def run(self, kills):
        club = self.club
        await club.database.close()
        await club.start_process(STAND_IN_WARM_UP="tests.support.warm_up:main")
        for number in range(1, kills + 1):
            await self._start()
            if number % 5 == 0:
                await asyncio.sleep(club.rng.uniform(0, 0.05))  # In the middle of its recovery.
            else:
                async with _opened(club.database):
                    await self._recover()
                    await self._play()
            await club.bot.kill_fork()
            await self._check_stored()
        await self._start()
        await club.database.open()
        await self._recover()
        assert await club.database.read("PRAGMA integrity_check") == [("ok",)]
        for (table_id,) in await club.database.read("SELECT id FROM tables"):
            await check_table(club.database, table_id)

    async def _start(self):
        server = self.club.server
        assert {request.refusal["code"] for request in server.refused} <= EXPECTED_REFUSALS, server.refused
        assert "ERROR" not in self.club.bot.log, self.club.bot.log
        server.forget_the_past()
        server.buckets = Buckets()  # A real restart takes longer than they last, but a fork does not.
        server.gateway.logins_left = LOGINS  # With half of the day's gone, the bot would wait.
        await self.club.bot.fork()
        await self.club.bot.ready()

    async def _recover(self):
        """With no click, the computers move, and each table comes to have one message, which is current."""
        club = self.club
        # One query, since a tournament may seat another table at any moment.
        sql = (
            "SELECT id, due = 0 OR post_due = 0 FROM tables WHERE status IN ('lobby', 'playing')"
            " OR post_due = 0 OR id IN (SELECT table_id FROM results ORDER BY table_id DESC LIMIT 12)"
        )
        async with asyncio.timeout(60):
            while any(dict(rows := await club.database.read(sql)).values()):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        for table_id, _ in rows:
            session, _ = await club.tables.load(table_id, 0)
            if session.table.place.needs_token:  # Only a click can write there.
                continue
            assert session.computer_to_move is None, f"Game {table_id} still waits for a computer"
            if session.table.place is Place.DIRECT:  # A new copy needs a click too.
                continue
            assert _is_shown(club, session.table), f"Game {table_id} has {_copies(club, session.table)}"

    async def _play(self):
        async def repeat(activity):
            while True:
                await activity.step()

        club = self.club
        for activity in self.activities:
            await activity.prepare()
        enough = len(club.server.requests) + club.rng.randint(1, MOST_REQUESTS)
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(repeat(activity)) for activity in self.activities]
            await club.bot.until(lambda: len(club.server.requests) >= enough)
            await asyncio.sleep(club.rng.uniform(0, 0.01))
            for task in playing:
                task.cancel()

    async def _check_stored(self):
        """On a copy, so that it is the bot that recovers the real files."""
        path = self.club.database.path
        copy = path.with_name("copy.db")
        for ending in ("", "-wal"):
            shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
        async with _opened(Database(copy)) as database:
            revisions = dict(await database.read("SELECT id, revision FROM tables"))
            assert set(revisions) >= set(self._checked), "A game is gone"
            for table_id, revision in revisions.items():
                if self._checked.get(table_id, (None,))[0] != revision:
                    await self._check_table(database, table_id)
            for activity in self.activities:
                await activity.check(database)

    async def _check_table(self, database, table_id):
        session, log = await check_table(database, table_id)
        table, (revision, earlier) = session.table, self._checked.get(table_id, (0, []))
        assert table.revision > revision and log[: len(earlier)] == earlier, f"Game {table_id} went back"
        shown = max(map(prompt_of, _copies(self.club, table)), default=-1)
        assert table.prompt >= shown, f"Game {table_id} is behind what was shown"
        if table.status == "finished" and table.challenge:
            assert await database.read("SELECT 1 FROM tries WHERE table_id = ? AND place", (table_id,))
            self.found["daily challenges finished"] += 1
        elif table.status == "finished":
            assert await users_with_a_result(database, table_id) == table.users
            self.found["games finished"] += 1
        self._checked[table_id] = table.revision, [] if table.status == "finished" else log
        if revision and not table.tournament:  # Moves that were skipped to do not count.
            self.found["moves"] += len(log) - len(earlier)
        self.found["lessons finished"] += table.purpose == "lesson" and table.status == "ended"
        self.found["computers' turns cut short"] += session.computer_to_move is not None
        self.found["tables stored but not shown"] += table.prompt > shown


@asynccontextmanager
async def _opened(database):
    await database.open()
    try:
        yield database
    finally:
        await database.close()
