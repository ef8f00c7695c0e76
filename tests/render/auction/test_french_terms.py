"""French has the French rulebook's terms: enchérir, and in Industry développer and case."""

import re
from importlib.resources import files

import pytest

from tests.render.auction.scenes import labels, text
from tests.render.auction.test_every_position import PRESENTER, positions, reachable, shown

NEVER = r"\bmis(e|er|es|ez)\b|glaisière|points? de victoire"
INDUSTRIA_ONLY = r"(?<!-)\b(constru|cartes?\b)"


@pytest.mark.parametrize("name", ["auction", "auction-help", "hints-auction", "plan"])
def test_no_message_that_both_editions_share_spells_out_a_term_that_differs(name):
    source = files("render").joinpath(f"locales/fr/{name}.ftl").read_text(encoding="utf-8")
    shared = [line for line in source.splitlines() if not re.match(r"#|game-industria|\s+\*\[raw\]", line)]
    assert [line for line in shared if re.search(f"{NEVER}|{INDUSTRIA_ONLY}", line, re.IGNORECASE)] == []


def test_industrys_table_and_pages_use_its_own_terms():
    seen = ""
    for game in positions("industry")[::6]:
        panels = [PRESENTER.table(shown(game, None, "fr")), *reachable(game, game.state.turn, "fr").values()]
        seen += "\n".join(line for panel in panels for line in (text(panel), *labels(panel)))
    assert "Enchérir" in seen and "Développer" in seen
    seen = re.sub(r"Construction\b", "", seen)  # A technology's name.
    assert re.findall(f"{NEVER}|{INDUSTRIA_ONLY}", seen, re.IGNORECASE) == []
