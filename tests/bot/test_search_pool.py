import asyncio

import pytest

from cogs.computers.search_pool import SearchPool


@pytest.mark.parametrize(("allowed", "workers"), [({5}, 1), ({0, 1, 2}, 2)])
def test_searches_leave_one_of_the_allowed_cores_free(monkeypatch, allowed, workers):
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: allowed, raising=False)
    assert SearchPool(None).workers == workers


async def test_a_review_gives_way_to_every_search_that_is_waiting(monkeypatch):
    monkeypatch.setattr("cogs.computers.search_pool.cores", lambda: 1)
    pool, order = SearchPool(1), []

    async def in_worker(work, *arguments):
        order.append("search" if arguments else work)
        await asyncio.sleep(0)

    pool._in_worker = in_worker
    searches = [pool.choose("industria", "hard", None, frozenset(), 1) for _ in range(2)]
    await asyncio.gather(pool.run_behind("first"), pool.run_behind("second"), *searches)
    assert order == ["first", "search", "search", "second"]
