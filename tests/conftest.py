"""A test whose stand-in for Discord has come loose fails, instead of reaching for the real one."""

import gc
import sys

import pytest

import engine.players.auction.learned  # noqa: F401 (It keeps numpy to one thread, if it comes first.)

_LOOPBACK = (None, "localhost", "127.0.0.1", "::1")


def _loopback_only(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in _LOOPBACK:
        pytest.fail(f"A test tried to reach {host}")  # No `except Exception` catches this, so none retries.


sys.addaudithook(_loopback_only)


def pytest_collection_finish():
    """The modules, and the games that tests share, would otherwise be searched for cycles again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
