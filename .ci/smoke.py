"""Show that an installed Magnate finds its cards, wording, fonts and migrations, and that its commands run.

Run it with the Python of the environment in question, from outside the checkout.
"""

import asyncio
import json
import os
import re
import sqlite3
import subprocess
import sys
import threading
from contextlib import chdir, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

import msgspec
import simcord
from PIL import Image

import bot
from cli.demo.serve import open_demo
from data.cards.builtin import builtin_cards
from data.sqlite.database import migrations
from engine.games import GAMES, LESSONS
from engine.players.auction.learned.storage import any_cards_file, weights_file
from engine.table.model import Entry
from engine.table.record import FORMAT, Record
from render.ids import pack
from render.panel import Play

MAGNATE = Path(sys.executable).with_name("magnate")
PATIENCE = 120


def magnate(*arguments: str, **environment: str) -> bytes:
    command = [MAGNATE, *arguments]
    return subprocess.check_output(command, env=os.environ | environment, timeout=PATIENCE)


def check_simulation(game: str) -> None:
    result = json.loads(
        magnate("simulate", game, "--seats", "random,normal,normal", "--games", "3", "--json")
    )
    assert result["games"] == 3 and result["actions"] > 0, result


def check_cards(game: str) -> None:
    Path("cards.toml").write_bytes(magnate("cards", "export", game))
    assert f"valid card set for {game}".encode() in magnate("cards", "check", "cards.toml")


def finished_record(name: str) -> Record:
    rules, cards = GAMES[name], builtin_cards(name)
    game = rules.deal(cards, 3, rules.options, Random(1))
    deal, log = game.to_json(), []
    while (seat := game.awaited) is not None:
        action = game.cautious()
        log.append(Entry(len(log) + 1, seat, actions=(action,), events=tuple(game.apply(seat, action))))
    return Record(
        format=FORMAT,
        game=name,
        status="finished",
        names=["Zoé", "Bo", "Cy"],
        options=dict(rules.options),
        scores=[score.total for score in game.scores()],
        log=log,
        deal=msgspec.Raw(deal),
        cards=msgspec.Raw(msgspec.json.encode(cards)),
    )


def check_board(game: str) -> None:
    Path("game.json").write_bytes(msgspec.json.encode(finished_record(game)))
    pixels = set()
    for language in ("en", "fr"):
        magnate("replay", "game.json", "--draw", "board.png", "--language", language)
        with Image.open("board.png") as board:
            pixels.add(board.convert("RGB").tobytes())
    assert len(pixels) == 2, "The French board is the English one."


def check_migrated(database: str) -> None:
    with closing(sqlite3.connect(database)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
    assert version == len(migrations()) > 0, version


async def check_bot() -> None:
    client = bot.create_bot(Path("bot.db"))
    async with simcord.run(client):
        await client.close()
    check_migrated("bot.db")


async def check_lesson() -> None:
    """From the demo's greeting, three clicks lead to a lesson, which is then played to its end."""
    async with open_demo(Path("lesson.db")) as demo:
        ada, channel = demo.viewers[0], demo.channel
        for label in ("Play", "Learn", "Industria"):
            await ada.click(channel.history(viewer=ada)[-1], label=label)
        for step in LESSONS["industria"].steps:
            page, move = channel.history(viewer=ada)[-1], pack(Play(step.move))
            ids = re.findall(r"'custom_id': '([^']+)'", str([part.to_dict() for part in page.components]))
            await ada.click(page, custom_id=next(one for one in ids if one.endswith(move)))
        page = channel.history(viewer=ada)[-1]
        assert "Lesson complete" in str([part.to_dict() for part in page.components])


def check_expert(game: str) -> None:
    for file in (weights_file(builtin_cards(game)), any_cards_file(game)):
        assert file.exists(), f"The expert's {file.name} is not installed."
    result = json.loads(magnate("simulate", game, "--seats", "expert,easy,easy", "--games", "1", "--json"))
    assert result["games"] == 1 and result["actions"] > 0, result


def check_demo_and_backup() -> None:
    command = [MAGNATE, "demo", "--no-browser", "--database", "demo.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        watchdog = threading.Timer(PATIENCE, demo.kill)
        watchdog.start()
        try:
            addresses = (re.search(r"http://127\.0\.0\.1\S+", line) for line in demo.stdout or ())
            address = next(filter(None, addresses), None)
            assert address, "The demo printed no address."
            with build_opener(ProxyHandler({})).open(address[0], timeout=PATIENCE) as page:
                assert b"<html" in page.read().lower()
            magnate("backup", "copy.db", MAGNATE_DB="demo.db")
            check_migrated("copy.db")
            demo.terminate()
            assert demo.wait() == 0, f"The demo stopped with status {demo.returncode}."
        finally:
            watchdog.cancel()
            demo.kill()


def main() -> None:
    assert Path(bot.__file__).is_relative_to(sys.prefix), f"{bot.__file__} is not an installed copy."
    for game in GAMES:
        check_simulation(game)
        check_cards(game)
        check_board(game)
        print(f"{game}: simulated, its cards exported and checked, a record replayed and drawn in French")
    asyncio.run(check_bot())
    print("The bot logs in to the simulator and migrates a new database")
    asyncio.run(check_lesson())
    print("The demo opens on the greeting, which leads to a lesson that is played to its end")
    for game in ("industria", "industry"):
        check_expert(game)
    print("The expert finds its weights, and plays a game of each")
    check_demo_and_backup()
    print("The demo serves its page, is backed up while it runs, and stops cleanly")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        main()
