"""`CHAOS=1-10 pytest -s tests/bot/test_chaos.py` runs the long form, with each of those seeds."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from render.ids import table_intents
from tests.support.chaos import Chaos

LONG = os.environ.get("CHAOS", "")
FIRST, *LAST = map(int, (LONG or "0").split("-"))
ROUNDS = 250 if LONG else 20


@pytest.mark.parametrize("seed", range(FIRST, max([FIRST, *LAST]) + 1))
async def test_five_members_who_press_everything_at_once_break_nothing(hosted, monkeypatch, seed):
    monkeypatch.setattr("data.sqlite.database.BUSY_SECONDS", 0.01)
    # Each restart would otherwise start a worker process.
    monkeypatch.setattr("cogs.computers.search_pool.ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    async with hosted(search_iterations=2, seed=seed) as club:
        chaos = Chaos(club, seed)
        await chaos.run(ROUNDS)
        used = chaos.members.used
        print(f"Seed {seed}: {len(used)} kinds of control and command;", dict(chaos.seen))
        if LONG:
            pressed = {kind.split()[1] for kind in used if kind.startswith("do ")}
            tags = {intent.__struct_config__.tag for intent in table_intents()}
            print("Not met:", *sorted(tags - pressed))
            assert {f"/{name}" for name in chaos.members.commands} <= set(used)
