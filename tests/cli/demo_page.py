"""The demo in a real browser, at a phone's width."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE_MS = 60_000
# The browser must reach nothing but the demo.
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def demo_page(*options, **browser_settings):
    command = [sys.executable, "-c", "from cli.main import app; app()", "demo", "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
                page = browser.new_page(viewport={"width": 390, "height": 844}, **browser_settings)
                page.set_default_timeout(PATIENCE_MS)
                expect.set_options(timeout=PATIENCE_MS)
                page.goto(address)
                yield Demo(page)
        finally:
            demo.terminate()
    assert demo.returncode == 0


class Demo:
    def __init__(self, page):
        self.page = page
        self.chat = page.get_by_role("log")

    @contextmanager
    def answered(self):
        self._wait_until_idle()
        with self.page.expect_response(lambda response: response.url.endswith("/action")) as answer:
            yield
        assert answer.value.json()["settlement"] == "settled"
        self._wait_until_idle()

    def _wait_until_idle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready", polling=100)

    def _option(self, name):
        self.page.get_by_role("option", name=name).and_(self.page.locator("[role=option]")).first.click()

    def command(self, name, *picks, more=None, file=None):
        self.page.get_by_role("textbox", name="Message", exact=True).fill(name)
        self._option(name)
        for pick in picks:
            self._option(pick)
        if file:
            upload = {"name": file[0], "mimeType": "text/plain", "buffer": file[1]}
            self.page.locator("input[type=file]").last.set_input_files(upload)
        for option, pick in (more or {}).items():
            self.page.get_by_text(re.compile(r"^\+\d+ more$")).click()
            self._option(option)
            self._option(pick)
        with self.answered():
            self.page.get_by_role("button", name="Send", exact=True).click()

    def buttons(self, name):
        return self.chat.get_by_role("button", name=name, exact=True)

    def press(self, name):
        with self.answered():
            self.buttons(name).last.click()

    def pick(self, menu, option):
        self.chat.locator(".select-trigger", has_text=menu).last.click()
        with self.answered():
            self._option(option)

    def go_to(self, channel):
        with self.answered():
            self.page.get_by_role("combobox", name="Channel").select_option(label=channel)

    def view_as(self, name):
        with self.answered():
            self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)
