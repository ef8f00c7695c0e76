import pytest

from cogs.computers.search_pool import SearchPool


@pytest.mark.parametrize(("allowed", "workers"), [({5}, 1), ({0, 1, 2}, 2)])
def test_searches_leave_one_of_the_allowed_cores_free(monkeypatch, allowed, workers):
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: allowed, raising=False)
    assert SearchPool(None)._workers == workers
