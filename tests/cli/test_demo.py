"""The demo: in Chromium as a newcomer meets it, and by its page's requests where timing matters."""

import json
import re
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import aiohttp
import pytest
from playwright.sync_api import expect

from cli.demo.serve import open_demo
from data.cards.builtin import builtin_text
from data.sqlite.database import UnusableDatabase
from tests.cli.demo_page import CHROMIUM, demo_page
from tests.support.club import open_club
from tests.support.reading import parts


@pytest.mark.skipif(CHROMIUM is None, reason="The browser test needs Chromium on PATH, or named in CHROMIUM")
def test_a_newcomers_first_minute():
    with demo_page(timezone_id="Asia/Kathmandu") as demo:
        page, chat = demo.page, demo.chat
        posted = chat.locator("time").first
        expect(posted).to_contain_text(":")
        local = datetime.fromisoformat(posted.get_attribute("datetime")) + timedelta(hours=5, minutes=45)
        assert f"{local.hour % 12 or 12}:{local:%M}" in posted.inner_text()

        with demo.answered():
            chat.get_by_role("link", name="/play").click()
        expect(demo.buttons("Learn")).to_be_in_viewport()
        demo.press("Play with people")
        demo.press("Open Industria")
        for leftover in chat.get_by_role("button", name="Dismiss message").all():
            leftover.click()
        demo.press("Options")
        demo.pick("No clock", "Live")
        chat.get_by_role("button", name="Dismiss message").click()
        demo.view_as("Émilie")
        demo.press("Add computer")
        expect(chat.get_by_role("button", name="Rejeter le message")).to_have_count(1)
        expect(chat).to_contain_text("Rejoindre")
        demo.press("Join")
        demo.view_as("Ada")
        page.evaluate(WATCH_FOR_BROKEN_PICTURES)
        demo.press(re.compile("^Start"))
        expect(chat.get_by_role("img", name="Industria")).to_have_js_property("naturalWidth", 1100)
        assert page.evaluate("window.brokenPictures") == 0

        expect(chat).to_contain_text("in 2 minutes")
        page.clock.set_fixed_time(time.time() + 80)
        expect(chat).to_contain_text(re.compile(r"in \d+ seconds"))

        with page.expect_response(lambda response: "component" in (response.request.post_data or "")):
            page.evaluate(CLICK_BOTH, ["Help", "Board"])
        dismiss = chat.get_by_role("button", name="Dismiss message")
        expect(dismiss).to_have_count(2)
        dismiss.first.click()
        expect(dismiss).to_have_count(1)

        chat.evaluate("log => log.scrollTop = 0")
        demo.command("/game start", "Rusty Industry", more={"thread": "True"})
        expect(chat.get_by_role("link").last).to_be_in_viewport()
        assert chat.locator("a[href*='discord.com']").count() == 0
        with demo.answered():
            chat.get_by_role("link").last.click()
        expect(chat).to_contain_text("Build mines")
        for label in ("Options", "Leave"):
            demo.press(label)
        for pages in (2, 3):  # A menu forgets a pick that came to nothing, and takes it again.
            demo.pick("No clock", "Daily")
            expect(dismiss).to_have_count(pages)
        demo.go_to("table")
        expect(chat).to_contain_text("Round 1 of")

        demo.go_to("Direct message")
        demo.command("/play")
        expect(demo.buttons("Learn")).to_be_in_viewport()
        demo.go_to("table")

        chat.evaluate("log => log.scrollTop = 0")
        demo.command("/settings cards", file=("cards.toml", builtin_text("industry").encode()))
        expect(demo.buttons(re.compile("^Yes"))).to_be_in_viewport()


WATCH_FOR_BROKEN_PICTURES = """
    window.brokenPictures = 0;
    new MutationObserver(() => {
        const empty = document.querySelector(".gallery-image:not([src])");
        window.brokenPictures += Boolean(empty?.checkVisibility({ visibilityProperty: true }));
    }).observe(document.body, { childList: true, subtree: true });
"""
CLICK_BOTH = """labels => labels.forEach(
    label => [...document.querySelectorAll("article button")].find(b => b.innerText === label).click()
)"""


class Tab:
    """What the page's script sends. It acts on the state that it last read."""

    def __init__(self, http, state):
        self.http, self.state, self.sequence = http, state, 0
        http.headers["X-Simcord-Context"] = state["context"]["id"]

    async def read(self):
        self.state = await (await self.http.get("/api/state")).json()
        return self.text

    @property
    def text(self):
        return json.dumps(self.state["messages"], ensure_ascii=False)

    async def act(self, kind, **fields):
        self.sequence += 1
        envelope = {
            "protocol_version": 3,
            "sequence": self.sequence,
            "request_id": str(uuid4()),
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
        }
        answer = await self.http.post("/api/action", json={"kind": kind, **envelope, **fields})
        assert (await answer.json())["settlement"] == "settled"
        return await self.read()

    async def press(self, label, among=""):
        """The first button with this label, in a message that holds the word `among`."""
        messages = [each for each in self.state["messages"].values() if among in json.dumps(each)]
        controls = (part for message in messages for part in parts(message["components"]))
        key = next(part["control_key"] for part in controls if part.get("label", "").startswith(label))
        return await self.act("click", control_key=key, target_id=key.split(":")[1])


@asynccontextmanager
async def open_tab(page):
    address, capability = page.url.split("#")
    async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": capability}) as http:
        yield Tab(http, await (await http.post("/api/pages", json={})).json())


@pytest.fixture
def database(tmp_path):
    return tmp_path / "demo.db"


async def open_lobby(page):
    await page.viewers[0].slash(page.channel, "game start", game="industria")
    await page.refresh()


async def test_it_opens_on_the_greeting_three_clicks_from_a_lesson_at_the_real_time(database):
    async with open_demo(database) as page, open_tab(page) as tab:
        assert "I host three board games" in tab.text and len(tab.state["messages"]) == 1
        for label in ("Play", "Learn"):
            await tab.press(label)
        assert "Step 1 of" in await tab.press("Industria")
        shown = datetime.fromisoformat(tab.state["profile"]["presentationTime"])
        assert datetime.now(UTC) - shown < timedelta(minutes=1)


@pytest.mark.parametrize("change", ["edited", "posted anew"])
async def test_a_click_on_a_table_that_has_just_changed_means_what_its_button_said(database, change):
    async with open_demo(database) as page, open_tab(page) as late, open_tab(page) as other:
        await open_lobby(page)
        for tab in (late, other):
            await tab.read()
        await other.press("Start")
        if change == "posted anew":
            await page.viewers[0].slash(page.channel, "game board")
        await page.refresh()
        assert "The game in brief" in await late.press("Rules")


async def test_a_restart_shows_the_stored_games_in_the_channel_and_in_threads(database):
    async with open_demo(database) as page, open_tab(page) as tab:
        await open_lobby(page)
        await tab.read()
        await tab.press("Start")
        await page.viewers[0].slash(page.channel, "game start", game="rusty", thread=True)
    async with open_demo(database) as page, open_tab(page) as tab:
        assert "Round 1 of" in tab.text and len(tab.state["messages"]) == 2
        assert "Talers" in await tab.press("My seat")
        _, thread, _ = tab.state["channels"]
        assert "Build mines" in await tab.act("focus", target_id=thread["id"])


async def test_each_member_has_their_own_direct_messages_whose_games_outlast_a_restart(database):
    async with open_demo(database) as page, open_tab(page) as tab:
        for label in ("Play", "Learn", "Industria"):  # A lesson is stored outside the server too.
            await tab.press(label)
        ada, *_, emilie = page.viewers
        await emilie.user.slash("game start", game="industria")
        await tab.act("focus", target_id=tab.state["channels"][-1]["id"])
        assert not tab.state["messages"]
        await tab.act("viewer", viewer_id=str(emilie.id))
        assert "Ma place" in await tab.press("Commencer")
    async with open_demo(database) as page, open_tab(page) as tab:
        await tab.act("viewer", viewer_id=str(emilie.id))
        table, direct = tab.state["channels"]
        await tab.act("focus", target_id=direct["id"])
        assert "thalers" in await tab.press("Ma place")
        assert "Ma place" not in await tab.act("viewer", viewer_id=str(ada.id))
        await tab.act("focus", target_id=table["id"])
        assert "Continue the Industria lesson" in await tab.press("Play")


async def test_a_restart_shows_a_stored_tournament_and_its_buttons_work(database):
    async with open_demo(database) as page:
        await page.viewers[0].slash(page.channel, "tournament create", name="Cup", game="rusty", rounds=1)
    async with open_demo(database) as page, open_tab(page) as tab:
        assert sum("Entrants: 0" in json.dumps(each) for each in tab.state["messages"].values()) == 1
        assert "Entrants: 1" in await tab.press("Join", among="Entrants")


async def test_its_server_has_the_ids_under_which_the_first_release_stored_games(database):
    async with open_demo(database) as page:
        ids = [page.viewers[0].id, page.viewers[3].id, page.channel.guild.id, page.channel.id]
    assert [each - 1456074443980800000 for each in ids] == [8, 11, 12, 14]


@pytest.mark.parametrize("change", ["UPDATE tables SET guild = 99", "UPDATE members SET user = 99"])
async def test_it_refuses_a_database_with_another_servers_or_users_games(database, change):
    async with open_club(database) as club:
        await club.slash(club.ada, "game start", game="industria")
    with closing(sqlite3.connect(database)) as stored, stored:
        stored.execute(change)
    with pytest.raises(UnusableDatabase, match="a real bot's games"):
        async with open_demo(database):
            pass
