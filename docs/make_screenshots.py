"""Photograph the README's tables in the demo, at a phone's width. It needs Chromium.

    python -m docs.make_screenshots

Each is a decision from just past the middle of a seeded game, in which a computer made every move.
"""

import asyncio
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, cast

from playwright.async_api import Browser, async_playwright

from bot import Bot
from cli.demo.serve import open_demo
from engine.table import lobby
from tests.cli.demo_page import CHROMIUM, OFFLINE
from tests.support.shortcut import play_until

SEED = 1
MOMENTS: dict[str, Callable[[Any], bool]] = {
    "industria": lambda game: game.round >= 8 and game.state.bid > 0 and game.state.step == "bid",
    "industry": lambda game: game.round >= 9 and game.state.step == "build",
    "rusty": lambda game: game.round >= 4 and game.state.step == "act",
}


async def photograph(browser: Browser, game: str, database: Path) -> None:
    async with open_demo(database) as demo:
        host, *guests = demo.viewers[:4]
        tables = cast(Bot, demo.env.bot).services.tables
        async with tables.change(1) as session:
            session.table.status = "ended"
        await host.slash(demo.channel, "game start", game=game)
        async with tables.change(2, None) as session:
            for guest in guests:
                lobby.join(session, guest.id, guest.name)
            lobby.start(session, host.id, Random(SEED))
            play_until(session, lambda session: MOMENTS[game](session.game), SEED, "normal")
        await host.slash(demo.channel, "game board")

        page = await browser.new_page(viewport={"width": 390, "height": 1200}, device_scale_factor=2)
        await page.goto(demo.url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        table = await page.locator("article:has(.gallery-image)").bounding_box()
        assert table is not None
        file = Path(__file__).with_name("images") / f"{game}-table.png"
        await page.screenshot(path=file, clip={"x": 60, "y": table["y"], "width": 330, "height": 740})
        await page.close()
        print(file)


async def main() -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        for game in MOMENTS:
            with TemporaryDirectory() as folder:
                await photograph(browser, game, Path(folder) / "demo.db")


if __name__ == "__main__":
    asyncio.run(main())
