"""The first release's computers, to compare with. They run from the git history, in another process."""

import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import msgspec

from cogs.computers.search_pool import SECONDS_A_DECISION, SECONDS_A_TURN
from engine.codec import codec
from engine.games import GAMES
from engine.players.protocol import Choice, Effort, Player, PlayerContext
from engine.players.roster import PLAYERS
from engine.protocol import View

COMMIT = "9d8ac7a"

# This runs against the release's code, so it uses the release's names. The first line that it reads is
# the card set, and each later one a position.
_SERVER = """
import sys
from random import Random
from time import process_time
import msgspec
from engine.games import GAMES
from engine.players.protocol import Brief, Effort
from engine.players.roster import PLAYERS

rules = GAMES[sys.argv[1]]
cards = msgspec.json.decode(input(), type=rules.cards_type)
for line in sys.stdin:
    state, seat, seed, seconds = msgspec.json.decode(line)
    view, began = rules.from_json(cards, state.encode()).view(seat), process_time()
    brief = Brief(Random(seed), Effort(10**9, lambda: process_time() > began + seconds))
    actions = PLAYERS[rules.name]["hard"](view, brief).actions
    print(msgspec.json.encode([actions, process_time() - began]).decode(), flush=True)
"""

_TIMER = """
import sys
from time import process_time
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.match import play_match
from engine.players.protocol import Effort
from engine.players.roster import PLAYERS

game, games = sys.argv[1], int(sys.argv[2])
cards, began = builtin_cards(game), process_time()
for seed in range(games):
    play_match(GAMES[game], cards, [PLAYERS[game]["normal"]] * 4, seed, Effort(0))
print((process_time() - began) / games)
"""


class _TurnClock:
    """The bot's limits on thinking. They are in CPU time here, so a busy machine weakens nobody."""

    def __init__(self) -> None:
        self._turn: tuple[int, int | None] | None = None
        self.spent = 0.0

    def allowance(self, view: View) -> float:
        if self._turn != (turn := (view.round, view.awaited)):
            self._turn, self.spent = turn, 0.0
        return min(SECONDS_A_DECISION, SECONDS_A_TURN - self.spent)


@contextmanager
def todays_and_released_hard(game: str, cards: Any) -> Iterator[tuple[Player, Player]]:
    """Both think for as long as the bot would let them. They serve one game at a time."""
    clock = _TurnClock()

    def todays(view: View, context: PlayerContext) -> Choice:
        began, seconds = process_time(), clock.allowance(view)
        effort = Effort(10**9, lambda: process_time() > began + seconds)
        choice = PLAYERS[game]["hard"](view, PlayerContext(context.rng, effort))
        clock.spent += process_time() - began
        return choice

    def ask(value: object) -> None:
        assert server.stdin is not None
        print(msgspec.json.encode(value).decode(), file=server.stdin, flush=True)

    def released(view: View, context: PlayerContext) -> Choice:
        assert server.stdout is not None
        state = view.imagine(context.rng).to_json().decode()
        ask([state, view.seat, context.rng.getrandbits(32), clock.allowance(view)])
        if not (answer := server.stdout.readline()):
            sys.exit("The release's player stopped, with the error above.")
        actions, seconds = msgspec.json.decode(answer)
        clock.spent += seconds
        return Choice(tuple(map(codec(GAMES[game]).action, actions)))

    with TemporaryDirectory() as folder:
        _check_out(folder)
        # With -E, a PYTHONPATH cannot bring today's code in.
        command = [sys.executable, "-E", "-X", "utf8", "-c", _SERVER, game]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, encoding="utf-8") as server:
            ask(cards)
            yield todays, released


def released_game_seconds(game: str, games: int) -> float:
    """The mean CPU time of a game between four of the release's normal computers, on its own cards."""
    with TemporaryDirectory() as folder:
        _check_out(folder)
        command = [sys.executable, "-E", "-X", "utf8", "-c", _TIMER, game, str(games)]
        return float(subprocess.check_output(command, cwd=folder))


def _check_out(folder: str) -> None:
    command = ["git", "archive", COMMIT, "engine", "data"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True)
    if archive.returncode:
        sys.exit(f"This needs a clone whose history has commit {COMMIT}: {archive.stderr.decode().strip()}")
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
