import re

import pytest
from playwright.sync_api import expect

from tests.cli.demo_page import CHROMIUM, demo_page

MOVE = re.compile(r"^(Auction .*|Pass|Sell to .*|Build nothing|Done building)$")


@pytest.mark.skipif(CHROMIUM is None, reason="The browser test needs Chromium on PATH, or named in CHROMIUM")
def test_a_newcomer_plays_the_first_round_in_the_demo():
    with demo_page() as demo:
        demo.command("/game start", "Industria")
        demo.press("Add computer")
        expect(demo.chat).to_contain_text("Players: 2 of 4")
        demo.press("Add computer")
        expect(demo.chat).to_contain_text("Players: 3 of 4")
        demo.press("Start")
        expect(demo.chat).to_contain_text("Era I · Round 1 of 16")
        board = demo.chat.get_by_role("img", name=re.compile("Industria")).last
        board.scroll_into_view_if_needed()
        expect(board).not_to_have_js_property("naturalWidth", 0)

        for _ in range(12):
            if "Round 2 of 16" not in demo.chat.inner_text():
                demo.press(MOVE)
        expect(demo.chat).to_contain_text("Round 2 of 16")
