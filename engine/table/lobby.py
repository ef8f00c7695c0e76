"""Gathering the players and agreeing the settings."""

from random import Random
from typing import get_args

from engine.games import GAMES
from engine.players.protocol import Level
from engine.protocol import Refused
from engine.table.model import Pace, Seat, Table
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession

LEVELS: tuple[Level, ...] = get_args(Level)
PACES: tuple[Pace, ...] = get_args(Pace)
HINTS = "hints"


def _lobby(session: TableSession, user: int) -> Table:
    table = session.table
    if table.status != "lobby":
        raise Refused(TableRefusal.STARTED if table.status == "playing" else TableRefusal.OVER)
    table.touch(user, session.now)
    return table


def _hosted(session: TableSession, user: int) -> Table:
    table = _lobby(session, user)
    if user != table.host:
        raise Refused(TableRefusal.NOT_HOST)
    return table


def _joined(session: TableSession, user: int) -> Table:
    table = _lobby(session, user)
    if table.seat_of(user) is None:
        raise Refused(TableRefusal.JOIN_FIRST)
    return table


def _add(session: TableSession, seat: Seat) -> None:
    if len(session.table.seats) >= session.rules.seats[-1]:
        raise Refused(TableRefusal.FULL, most=session.rules.seats[-1])
    session.table.seats.append(seat)


def seat_key(seat: Seat) -> int:
    """Names a lobby's seat however the others come and go. No user id is as small as a robot's number."""
    return seat.user or seat.robot or 0


def _seat(table: Table, key: int) -> Seat:
    for seat in table.seats:
        if seat_key(seat) == key:
            return seat
    raise Refused(TableRefusal.NO_SUCH_SEAT)


def join(session: TableSession, user: int, name: str) -> None:
    if _lobby(session, user).seat_of(user) is not None:
        raise Refused(TableRefusal.ALREADY_SEATED)
    _add(session, Seat(user, name))


def leave(session: TableSession, user: int) -> None:
    table = _joined(session, user)
    table.seats.remove(_seat(table, user))
    table.pass_host_on()
    if not table.humans:
        table.status = "ended"


def add_computer(session: TableSession, user: int, prompt: int) -> None:
    table = _joined(session, user)
    session.require_prompt(prompt)
    taken = {seat.robot for seat in table.seats}
    _add(session, Seat(robot=min(set(range(1, len(taken) + 2)) - taken), computer="normal"))
    table.prompt += 1


def set_level(session: TableSession, user: int, robot: int, level: Level) -> None:
    _seat(_joined(session, user), robot).computer = level


def remove(session: TableSession, user: int, key: int) -> None:
    table = _hosted(session, user)
    table.seats.remove(_seat(table, key))


def set_pace(session: TableSession, user: int, pace: Pace) -> None:
    _hosted(session, user).pace = pace


def set_language(session: TableSession, user: int, language: str) -> None:
    _hosted(session, user).language = language


def switches(table: Table) -> dict[str, bool]:
    return {HINTS: table.hints, **table.options}


def set_switch(session: TableSession, user: int, switch: str, on: bool) -> None:
    table = _hosted(session, user)
    if switch == HINTS:
        table.hints = on
    elif switch in table.options:
        table.options[switch] = on


def start(session: TableSession, user: int, rng: Random) -> None:
    """Seat the players at random, and deal."""
    table, rules = _hosted(session, user), session.rules
    if len(table.seats) not in rules.seats:
        raise Refused(TableRefusal.TOO_FEW, least=rules.seats[0], seated=len(table.seats))
    rng.shuffle(table.seats)
    session.game = rules.deal(session.cards, len(table.seats), table.options, rng)
    session.deal = session.game.to_json()
    table.status = "playing"
    session.new_prompt()
    session.advance(present=table.seat_of(user))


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
        options={**GAMES[old.game].options, **old.options},
        cards="",
        language=old.language,
        touched=now,
        pace=old.pace,
        hints=old.hints,
        rematch_of=old.id,
    )
