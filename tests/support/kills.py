"""Kill the real bot at random moments of play, and check each time that nothing shown was lost.

Run as `python -m tests.support.kills FOLDER KILLS`. The simulated Discord dies with the process, so a
journal file remembers what it had been sent.
"""

import asyncio
import json
import os
import signal
import sqlite3
import sys
import time
import traceback
from collections import Counter
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from random import Random

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.table.replay import replay
from render.context import RenderContext
from render.pictures.painters import PAINTERS
from render.wording import Wording
from tests.support.club import open_club
from tests.support.reading import parts


def log_digest(path, table, upto=None):
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute(
            "SELECT entry FROM log WHERE table_id = ? ORDER BY number", (table,)
        ).fetchall()
    return len(rows[:upto]), sha256(repr(rows[:upto]).encode()).hexdigest()


class Life:
    """One run of the bot, from its start to the kill."""

    def __init__(self, folder, number):
        self.path, self.number = folder / "magnate.db", number
        journal = folder / "journal"
        self.journal = os.open(journal, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        notes = [json.loads(line) for line in journal.read_text().splitlines()]
        self.shown = {note["table"]: note for note in notes if "table" in note}
        self.found = Counter()

    def note(self, **facts):
        os.write(self.journal, json.dumps(facts).encode() + b"\n")

    def watch(self, club):
        """Journal each table as Discord receives it, with the log that is committed at that moment."""
        emit = club.env.backend.emit

        def watched(event, payload):
            if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
                ids = [part["custom_id"] for part in parts(payload["components"]) if "custom_id" in part]
                if ids:
                    table, prompt = map(int, ids[0].split(":")[:2])
                    self.shown[table] = {
                        "table": table,
                        "prompt": prompt,
                        "log": log_digest(self.path, table),
                    }
                    self.note(**self.shown[table])
            emit(event, payload)

        club.env.backend.emit = watched

    async def check_stored(self, club):
        for (table_id,) in await club.services.database.read("SELECT id FROM tables"):
            session, _ = await club.services.store.load(table_id, 0)
            table, shown = (
                session.table,
                self.shown.get(table_id, {"prompt": 0, "log": log_digest(self.path, 0)}),
            )
            assert table.prompt >= shown["prompt"], f"Game {table_id} is behind what was shown"
            assert list(log_digest(self.path, table_id, shown["log"][0])) == list(shown["log"])
            self.found["pending computer turns"] += session.computer_to_move is not None
            self.found["unpublished tables"] += table.prompt > shown["prompt"]
            if session.dealt:
                deal, log = await club.services.tables.history(session.table)
                game = session.rules.from_json(session.cards, deal)
                list(replay(game, log))
                assert game.to_json() == bytes(table.state), f"Game {table_id}'s log and snapshot differ"
            counted = await club.services.database.read(
                "SELECT user FROM results WHERE table_id = ?", (table_id,)
            )
            assert {user for (user,) in counted} == (table.users if table.status == "finished" else set())
        assert set(self.shown) <= {
            row[0] for row in await club.services.database.read("SELECT id FROM tables")
        }

    async def check_recovered(self, club):
        for (table_id,) in await club.services.database.read("SELECT id FROM tables"):
            session, _ = await club.services.store.load(table_id, 0)
            assert session.computer_to_move is None, f"Game {table_id} still waits for a computer"
            assert self.shown[table_id]["prompt"] == session.table.prompt, f"Game {table_id} is not shown"

    async def live(self, ready):
        # The server must exist before its games are recovered, so a bot with no games sets it up.
        async with open_club(self.path.with_name(f"empty-{self.number}.db")) as club:
            channels = {game: await club.new_channel(game) for game in GAMES}
            club.rng.seed(self.number)
            await club.env.bot.close()
            club.env.backend.advance_clock(1000 * self.number)
            club.path = club.services.database.path = self.path
            await club.services.database.open()
            await self.check_stored(club)
            await club.services.database.close()
            self.watch(club)
            await club.restart()
            await self.check_recovered(club)
            self.note(found=self.found)
            os.write(ready, b"!")
            while True:
                await self.play(club, *club.rng.choice(list(channels.items())))

    async def play(self, club, game, channel):
        summaries = await club.services.index.in_channel(channel.id)
        if not summaries or summaries[0].status == "finished":
            return await club.slash(club.ada, "game start", channel, game=game)
        if not any(post.flags.components_v2 for post in club.posts(channel)):
            return await club.slash(club.ada, "game board", channel)
        if summaries[0].status == "playing":
            return await club.step(channel)
        seated = len((await club.session(channel)).table.seats)
        member, verb = [
            (club.bo, "join"),
            (club.ada, "computer"),
            (club.ada, "computer"),
            (club.ada, "start"),
        ][seated - 1]
        return await club.use(member, club.meaning(f"[do,{verb}", channel), club.table(channel))


def live_and_die(folder, number, seconds):
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            asyncio.run(Life(folder, number).live(writer))
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writer)
    if os.read(reader, 1):
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
    os.close(reader)
    if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != -signal.SIGKILL:
        sys.exit(f"Life {number} failed")


def main(folder, kills):
    for game, rules in GAMES.items():  # Drawn once here, so that each forked life starts warm.
        view = rules.deal(builtin_cards(game), 4, rules.options, Random(0)).view(None)
        PAINTERS[game].board(RenderContext(view, ("a", "b", "c", "d"), Wording()))
    rng = Random(0)
    for number in range(1, kills + 2):  # One more life checks the last kill.
        live_and_die(folder, number, rng.uniform(0, 0.8) if number <= kills else 0)
    found = Counter()
    for line in (folder / "journal").read_text().splitlines():
        found.update(json.loads(line).get("found", {}))
    with closing(sqlite3.connect(folder / "magnate.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        (moves,) = database.execute("SELECT count(*) FROM log").fetchone()
        (finished,) = database.execute("SELECT count(*) FROM tables WHERE status = 'finished'").fetchone()
    print(f"{kills} kills, {moves} moves, {finished} games finished, none lost. Recovered: {dict(found)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
