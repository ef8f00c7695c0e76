"""Gathering the players and agreeing the settings."""

from collections.abc import Iterable
from math import ceil
from random import Random
from typing import get_args

from engine.games import GAMES, LEVELS_OF
from engine.players.protocol import Level
from engine.protocol import Refused
from engine.table import clock
from engine.table.model import Pace, Seat, Table
from engine.table.refusals import TableRefusal
from engine.table.results import lacks_rated_options
from engine.table.session import TableSession

LEVELS: tuple[Level, ...] = get_args(Level)
PACES: tuple[Pace, ...] = get_args(Pace)
HINTS, RATED = "hints", "rated"
ALL_COMPUTERS = 0  # In place of a robot's number.
MOST_INVITED = 12


def require_lobby(table: Table) -> None:
    if table.status != "lobby":
        why = {"playing": TableRefusal.STARTED, "shelved": TableRefusal.SHELVED}
        raise Refused(why.get(table.status, TableRefusal.OVER))


def _lobby(session: TableSession, user: int) -> Table:
    """The table, if it is still a lobby. The user's click is noted."""
    table = session.table
    require_lobby(table)
    table.touch(user, session.now)
    return table


def _hosted(session: TableSession, user: int) -> Table:
    """The lobby, if this user is its host."""
    table = _lobby(session, user)
    if user != table.host:
        raise Refused(TableRefusal.NOT_HOST)
    return table


def _joined(session: TableSession, user: int) -> Table:
    """The lobby, if this user has a seat in it."""
    table = _lobby(session, user)
    if table.seat_of(user) is None:
        raise Refused(TableRefusal.JOIN_FIRST)
    return table


def _add(session: TableSession, seat: Seat) -> None:
    if len(session.table.seats) >= session.rules.seats[-1]:
        raise Refused(TableRefusal.FULL, most=session.rules.seats[-1])
    session.table.seats.append(seat)


def _add_computer(session: TableSession) -> None:
    taken = {seat.robot for seat in session.table.seats}
    _add(session, Seat(robot=min(set(range(1, len(taken) + 2)) - taken), computer=session.table.level))


def is_full(session: TableSession) -> bool:
    return len(session.table.seats) == session.rules.seats[-1]


def _update_calls(session: TableSession, user: int) -> None:
    """Once a lobby is full, drop its invitations and call its host, unless that is `user`."""
    table = session.table
    if not is_full(session):
        table.calls = [call for call in table.calls if call.kind != "full"]
        return
    table.calls = []
    if table.host not in (None, user):
        assert table.host is not None
        # Joining and leaving over and over must not be a way to pester the host.
        if table.filled_at <= session.now:
            table.filled_at = max(session.now, table.filled_at + clock.HOUR)
        table.call("full", table.host, table.filled_at)


def _tell_host_of_first_joiner(session: TableSession) -> None:
    """The host is called once, when the first other person joins. A full lobby has its own call."""
    table = session.table
    if not table.told_of_joiner and table.host is not None and not is_full(session):
        table.call("joined", table.host, clock.mention_time(table, session.now))
    table.told_of_joiner = True


def _take_back_call_about_joiner(session: TableSession) -> None:
    """The host is alone again. If their mention had not yet gone out, the next joiner counts as the first."""
    table = session.table
    for call in [call for call in table.calls if call.kind == "joined"]:
        table.calls.remove(call)
        table.told_of_joiner = call.at <= session.now


def _host_away_from(table: Table) -> float:
    """From when the host counts as away, unless they click before then."""
    last_click = max((seat.seen for seat in table.seats if seat.user == table.host), default=0)
    return last_click + clock.HOST_AWAY_AFTER


def anyone_may_start(session: TableSession) -> bool:
    """Whether the others need not wait for the host, who is away or whose lobby is full of people."""
    table = session.table
    full_of_people = is_full(session) and table.human_seats == len(table.seats)
    return full_of_people or session.now >= _host_away_from(table)


def seat_key(seat: Seat) -> int:
    """A number that names a lobby's seat however the others come and go: its user's id or its robot's."""
    return seat.user or seat.robot or 0


def _seat(table: Table, key: int) -> Seat:
    for seat in table.seats:
        if seat_key(seat) == key:
            return seat
    raise Refused(TableRefusal.NO_SUCH_SEAT)


def join(session: TableSession, user: int, name: str) -> None:
    if _lobby(session, user).seat_of(user) is not None:
        raise Refused(TableRefusal.ALREADY_SEATED)
    if user in session.table.barred:
        raise Refused(TableRefusal.BARRED)
    _add(session, Seat(user, name, seen=session.now))
    _tell_host_of_first_joiner(session)
    _update_calls(session, user)


def leave(session: TableSession, user: int) -> None:
    _joined(session, user)
    unseat(session, user)


def unseat(session: TableSession, key: int) -> None:
    table = session.table
    table.seats.remove(_seat(table, key))
    table.pass_host_on()
    _update_calls(session, key)
    if len(table.humans) == 1:
        _take_back_call_about_joiner(session)
    if not table.humans:
        table.close("ended")


def add_computer(session: TableSession, user: int, prompt: int) -> None:
    table = _joined(session, user)
    session.require_prompt(prompt)
    _add_computer(session)
    _update_calls(session, user)
    table.prompt += 1


def set_level(session: TableSession, user: int, robot: int, level: Level) -> None:
    table = _joined(session, user)
    if level not in LEVELS_OF[table.game]:
        raise Refused(TableRefusal.STALE)
    if robot == ALL_COMPUTERS:
        table.level = level
    for seat in table.seats if robot == ALL_COMPUTERS else [_seat(table, robot)]:
        if seat.robot:
            seat.computer = level


def remove(session: TableSession, user: int, key: int) -> None:
    _hosted(session, user)
    expel(session, key)


def expel(session: TableSession, key: int) -> None:
    """Remove a seat from a lobby. A member who is removed needs the host's invitation to sit down again."""
    table = session.table
    require_lobby(table)
    if _seat(table, key).user is not None:
        table.barred.append(key)
    unseat(session, key)


def invitable(session: TableSession, user: int, members: Iterable[int]) -> list[int]:
    """Those of these members whom the user may invite: nobody who is seated or invited already.

    Only the host can invite a member who was removed.
    """
    table = _inviting(session, user)
    alerted = {call.target for call in table.calls if call.kind == "alert"}
    excluded = table.known_users - alerted - set(table.barred if user == table.host else ())
    room = max(0, MOST_INVITED - len(table.calls) + len(alerted))
    return [member for member in dict.fromkeys(members) if member not in excluded][:room]


def invite(session: TableSession, members: Iterable[int]) -> None:
    table = session.table
    for member in members:
        table.barred = [other for other in table.barred if other != member]
        table.call("invite", member, session.now)


def needs_players(session: TableSession) -> bool:
    return session.table.status == "lobby" and not is_full(session)


def call_role(session: TableSession, user: int, role: int) -> None:
    _inviting(session, user).call("role", role, session.now)


def _inviting(session: TableSession, user: int) -> Table:
    """The lobby, if this user has a seat in it and there is room for another player."""
    table = _joined(session, user)
    if is_full(session):
        raise Refused(TableRefusal.FULL, most=len(table.seats))
    return table


def set_pace(session: TableSession, user: int, pace: Pace) -> None:
    table = _hosted(session, user)
    if not table.place.is_server:
        raise Refused(TableRefusal.NO_CLOCKS)
    table.pace = pace


def set_language(session: TableSession, user: int, language: str) -> None:
    _hosted(session, user).language = language


def switches(table: Table) -> dict[str, bool]:
    """The lobby's on-or-off options, by name, with how each stands."""
    own = {name: on for name, on in table.options.items() if name in GAMES[table.game].options}
    rated = {RATED: not table.casual and not lacks_rated_options(table)} if table.place.is_server else {}
    return {**rated, HINTS: table.hints, **own}


def set_switch(session: TableSession, user: int, switch: str, on: bool) -> None:
    table = _hosted(session, user)
    if switch == HINTS:
        table.hints = on
    elif switch == RATED:
        table.casual = not on
        if on:
            table.options |= dict.fromkeys(session.rules.rated_options, True)
    elif switch in table.options:
        table.options[switch] = on


def start(session: TableSession, user: int, rng: Random, fill: bool = False) -> None:
    """Seat the players at random, and deal. With `fill`, computers take the seats that the game needs."""
    table, rules = _joined(session, user), session.rules
    if user != table.host and not anyone_may_start(session):
        raise Refused(TableRefusal.HOST_STARTS, time=f"<t:{ceil(_host_away_from(table))}:R>")
    while fill and len(table.seats) < rules.seats[0]:
        _add_computer(session)
    if len(table.seats) not in rules.seats:
        raise Refused(TableRefusal.TOO_FEW, least=rules.seats[0], seated=len(table.seats))
    rng.shuffle(table.seats)
    deal(session, rng, present=table.seat_of(user))


def deal(session: TableSession, rng: Random, present: int | None = None) -> None:
    """Begin the game with the seats in the order that they have."""
    table, rules = session.table, session.rules
    session.game = rules.deal(session.cards, len(table.seats), table.options, rng)
    session.deal = session.game.to_json()
    table.lacked_rated_options = lacks_rated_options(table)
    table.status, table.calls = "playing", []
    for seat in table.seats:
        seat.reserve = clock.RESERVE if table.pace == "live" else 0
    session.new_prompt()
    session.call_absent("start")
    session.advance(present)


def rematch(old: Table, user: int, name: str, now: float) -> Table:
    """A new lobby with a finished game's settings and computers."""
    robots = [Seat(robot=seat.robot, computer=seat.computer) for seat in old.seats if seat.robot]
    return Table(
        id=0,
        game=old.game,
        guild=old.guild,
        channel=old.channel,
        host=user,
        seats=[Seat(user, name, seen=now), *sorted(robots, key=seat_key)],
        options={name: old.options.get(name, usual) for name, usual in GAMES[old.game].options.items()},
        cards="",
        language=old.language,
        touched=now,
        pace=old.pace,
        hints=old.hints,
        casual=old.casual,
        level=old.level,
        rematch_of=old.id,
        place=old.place,
    )
