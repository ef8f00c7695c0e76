"""The demo in a real browser."""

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
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def demo_page(width=1100, height=1300):
    command = [sys.executable, "-c", "from cli.main import app; app()", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
                page = browser.new_page(viewport={"width": width, "height": height})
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
    def _answered(self):
        with self.page.expect_response(lambda response: response.url.endswith("/action")):
            yield
        self.page.wait_for_timeout(150)

    def command(self, name, *picks):
        self.page.get_by_role("textbox", name="Message", exact=True).fill(name)
        self.page.get_by_role("option", name=name).first.click()
        for pick in picks:
            self.page.get_by_role("option", name=pick, exact=True).click()
        with self._answered():
            self.page.get_by_role("button", name="Send", exact=True).click()

    def buttons(self, name):
        return self.chat.get_by_role("button", name=name, exact=True)

    def press(self, name):
        with self._answered():
            self.buttons(name).last.click()

    def view_as(self, name):
        self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)
        self.page.wait_for_timeout(300)
