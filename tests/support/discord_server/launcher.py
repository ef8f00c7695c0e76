"""Runs a program so that it can reach the stand-in and nothing else, on clocks that can be put forward.

python -m tests.support.discord_server.launcher MODULE:FUNCTION [ARGUMENT...]

Each line of input holds the seconds to add to the wall clock and to the monotonic ones. The answer is a
line with the CPU time used so far.

With STAND_IN_WARM_UP=MODULE:FUNCTION, that runs once, and then the program in one fork after another.
"""

import asyncio
import datetime
import gc
import os
import pkgutil
import signal
import sys
import threading
import time
from types import SimpleNamespace
from urllib.parse import urlsplit

from tests.support.discord_server.process import ESCAPED

URL = os.environ["STAND_IN_URL"]
_ADDRESS = urlsplit(URL).hostname, urlsplit(URL).port
_skipped = SimpleNamespace(wall=float(os.environ.get("STAND_IN_SKIPPED", 0)), monotonic=0.0)


def _guard(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        address = arguments[1]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        address = arguments[:2]
    else:
        return
    # On Windows, asyncio's own pair of sockets connects to a port of the system's choosing.
    if address != _ADDRESS and not (os.name == "nt" and address[0] == _ADDRESS[0]):
        print(f"Stopped at {event} to {address}", file=sys.stderr, flush=True)
        os._exit(ESCAPED)


def _shift_clocks(*modules):
    wall, monotonic, counter = time.time, time.monotonic, time.perf_counter
    time.time = lambda: wall() + _skipped.wall
    time.monotonic = lambda: monotonic() + _skipped.monotonic
    time.perf_counter = lambda: counter() + _skipped.monotonic

    class Shifted(datetime.datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.datetime.fromtimestamp(time.time(), tz)

    for module in modules:
        module.datetime = SimpleNamespace(**{**vars(datetime), "datetime": Shifted})


def _lines():
    """Unbuffered, since a thread that holds the buffer's lock would hinder the interpreter's exit."""
    return open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)


def _fork_on_request():
    """Returns in each fork. A request is the wall clock's lead, and the answers are the pid and "killed"."""
    gc.freeze()
    for line in _lines():
        _skipped.wall = float(line)
        if (child := os.fork()) == 0:
            return
        print(child, flush=True)
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(status)
        print("killed", flush=True)
    sys.exit()


def _obey(loop):
    def skip(wall, monotonic):
        _skipped.wall += wall
        _skipped.monotonic += monotonic
        print(time.process_time(), flush=True)

    for line in _lines():
        loop.call_soon_threadsafe(skip, *map(float, line.split()))
    os._exit(1)  # Whoever started the process has died.


def main():
    import discord
    import yarl
    from discord.ext import tasks

    discord.http.Route.BASE = f"{URL}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{URL.replace('http', 'ws')}/gateway")
    _shift_clocks(discord.utils, tasks)
    new_loop = asyncio.events.new_event_loop

    def obedient_loop():
        loop = new_loop()
        threading.Thread(target=_obey, args=(loop,), daemon=True).start()
        return loop

    asyncio.events.new_event_loop = obedient_loop
    program = pkgutil.resolve_name(sys.argv.pop(1))
    if warm_up := os.environ.get("STAND_IN_WARM_UP"):
        pkgutil.resolve_name(warm_up)()
        _fork_on_request()
    program()


sys.addaudithook(_guard)  # A search worker imports this module afresh, and so is held too.
if __name__ == "__main__":
    main()
