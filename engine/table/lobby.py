"""Gathering the players and agreeing the settings."""

from random import Random
from typing import get_args

from engine.players.protocol import Level
from engine.protocol import Refused
from engine.table.model import Pace, Seat, Table
from engine.table.sitting import Sitting
from engine.table.why import Why

LEVELS: tuple[Level, ...] = get_args(Level)
PACES: tuple[Pace, ...] = get_args(Pace)
HINTS = "hints"


def _lobby(sitting: Sitting, user: int) -> Table:
    table = sitting.table
    if table.status != "lobby":
        raise Refused(Why.STARTED if table.status == "playing" else Why.OVER)
    table.touch(user, sitting.now)
    return table


def _hosted(sitting: Sitting, user: int) -> Table:
    table = _lobby(sitting, user)
    if user != table.host:
        raise Refused(Why.NOT_HOST)
    return table


def _joined(sitting: Sitting, user: int) -> Table:
    table = _lobby(sitting, user)
    if table.seat_of(user) is None:
        raise Refused(Why.JOIN_FIRST)
    return table


def _add(sitting: Sitting, seat: Seat) -> None:
    if len(sitting.table.seats) >= sitting.rules.seats[-1]:
        raise Refused(Why.FULL, most=sitting.rules.seats[-1])
    sitting.table.seats.append(seat)


def seat_key(seat: Seat) -> int:
    """Names a lobby's seat however the others come and go. No user id is as small as a robot's number."""
    return seat.user or seat.robot or 0


def _seat(table: Table, key: int) -> Seat:
    for seat in table.seats:
        if seat_key(seat) == key:
            return seat
    raise Refused(Why.NO_SUCH_SEAT)


def join(sitting: Sitting, user: int, name: str) -> None:
    if _lobby(sitting, user).seat_of(user) is not None:
        raise Refused(Why.ALREADY_SEATED)
    _add(sitting, Seat(user, name))


def leave(sitting: Sitting, user: int) -> None:
    table = _joined(sitting, user)
    table.seats.remove(_seat(table, user))
    table.pass_host_on()
    if not table.humans:
        table.status = "ended"


def add_computer(sitting: Sitting, user: int, prompt: int) -> None:
    table = _joined(sitting, user)
    sitting.require_prompt(prompt)
    taken = {seat.robot for seat in table.seats}
    _add(sitting, Seat(robot=min(set(range(1, len(taken) + 2)) - taken), computer="normal"))
    table.prompt += 1


def set_level(sitting: Sitting, user: int, robot: int, level: Level) -> None:
    _seat(_joined(sitting, user), robot).computer = level


def remove(sitting: Sitting, user: int, key: int) -> None:
    table = _hosted(sitting, user)
    table.seats.remove(_seat(table, key))


def set_pace(sitting: Sitting, user: int, pace: Pace) -> None:
    _hosted(sitting, user).pace = pace


def set_language(sitting: Sitting, user: int, language: str) -> None:
    _hosted(sitting, user).language = language


def switches(table: Table) -> dict[str, bool]:
    return {HINTS: table.hints, **table.options}


def set_switch(sitting: Sitting, user: int, switch: str, on: bool) -> None:
    table = _hosted(sitting, user)
    if switch == HINTS:
        table.hints = on
    elif switch in table.options:
        table.options[switch] = on


def start(sitting: Sitting, user: int, rng: Random) -> None:
    """Seat the players at random, and deal."""
    table, rules = _hosted(sitting, user), sitting.rules
    if len(table.seats) not in rules.seats:
        raise Refused(Why.TOO_FEW, least=rules.seats[0], seated=len(table.seats))
    rng.shuffle(table.seats)
    sitting.game = rules.deal(sitting.cards, len(table.seats), table.options, rng)
    sitting.deal = sitting.game.to_json()
    table.status = "playing"
    sitting.new_prompt()
    sitting.run_on(present=table.seat_of(user))


def rematch(old: Table, user: int, name: str, now: float) -> Table:
    """A new lobby with a finished game's settings and computers."""
    robots = [Seat(robot=seat.robot, computer=seat.computer) for seat in old.seats if seat.robot]
    return Table(
        id=0,
        game=old.game,
        guild=old.guild,
        channel=old.channel,
        host=user,
        seats=[Seat(user, name), *sorted(robots, key=seat_key)],
        options=old.options,
        cards="",
        language=old.language,
        touched=now,
        pace=old.pace,
        hints=old.hints,
        rematch_of=old.id,
    )
