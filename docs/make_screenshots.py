"""Photograph the README's screens in the demo, at a phone's width. It needs Chromium.

    python -m docs.make_screenshots

Three show the way in: the greeting, the page of `/play`, and a lesson's first move. Three show a table, each
at a decision just past the middle of a seeded game in which a computer made every move.
"""

import asyncio
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, cast

from playwright.async_api import Browser, Page, async_playwright

from bot import Bot
from cli.demo.serve import open_demo
from engine.table import lobby
from tests.cli.demo_page import CHROMIUM, OFFLINE
from tests.support.shortcut import play_until

SEED = 1
WAY_IN_HEIGHT, TABLE_HEIGHT = 610, 740
READY = "() => window.simcordPreview?.ready"
PICTURES_LOADED = "() => [...document.querySelectorAll('.gallery-image')].every((each) => each.naturalWidth)"
MOMENTS: dict[str, Callable[[Any], bool]] = {
    "industria": lambda game: game.round >= 8 and game.state.bid > 0 and game.state.step == "bid",
    "industry": lambda game: game.round >= 9 and game.state.step == "build",
    "rusty": lambda game: game.round >= 4 and game.state.step == "act",
}


async def open_page(browser: Browser, url: str) -> Page:
    page = await browser.new_page(viewport={"width": 390, "height": 1200}, device_scale_factor=2)
    await page.goto(url)
    await page.wait_for_function(READY)
    return page


async def photograph(page: Page, name: str, height: int) -> None:
    """Save the newest message, from its top, once its pictures have loaded."""
    await page.mouse.move(0, 0)
    await page.wait_for_function(PICTURES_LOADED)
    message = await page.get_by_role("log").locator("article").last.bounding_box()
    assert message is not None
    file = Path(__file__).with_name("images") / f"{name}.png"
    await page.screenshot(path=file, clip={"x": 60, "y": message["y"], "width": 330, "height": height})
    print(file)


async def photograph_way_in(browser: Browser, database: Path) -> None:
    async with open_demo(database) as demo:
        page = await open_page(browser, demo.url)
        await photograph(page, "greeting", WAY_IN_HEIGHT)
        for name, labels in (("play", ["Play"]), ("lesson", ["Learn", "Industria"])):
            for label in labels:
                async with page.expect_response(lambda response: response.url.endswith("/action")):
                    await page.get_by_role("log").get_by_role("button", name=label, exact=True).last.click()
                await page.wait_for_function(READY)
            await photograph(page, name, WAY_IN_HEIGHT)
        await page.close()


async def photograph_table(browser: Browser, game: str, database: Path) -> None:
    async with open_demo(database) as demo:
        host, *guests = demo.viewers[:4]
        tables = cast(Bot, demo.env.bot).services.tables
        await host.slash(demo.channel, "game start", game=game)
        async with tables.change(1, None) as session:
            for guest in guests:
                lobby.join(session, guest.id, guest.name)
            lobby.start(session, host.id, Random(SEED))
            play_until(session, lambda session: MOMENTS[game](session.game), SEED, "normal")
        await host.slash(demo.channel, "game board")

        await demo.refresh()
        page = await open_page(browser, demo.url)
        await photograph(page, f"{game}-table", TABLE_HEIGHT)
        await page.close()


async def main() -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        with TemporaryDirectory() as folder:
            await photograph_way_in(browser, Path(folder) / "way-in.db")
            for game in MOMENTS:
                await photograph_table(browser, game, Path(folder) / f"{game}.db")


if __name__ == "__main__":
    asyncio.run(main())
