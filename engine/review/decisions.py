"""Finding a seat's own decisions in a log."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from engine.games import ANALYSTS, GAMES
from engine.protocol import Game, Refused, View
from engine.review.model import ReviewRefusal, Steps
from engine.table.model import CLICKED, Entry, Notice, Table
from engine.table.replay import replay

# Any earlier owner of a seat is known by the log number at which it was taken over from them.
LAST_OWNER = 0
_BY_HAND = (*CLICKED, "order")


class Decision(NamedTuple):
    number: int  # Of its first entry in the log.
    view: View  # What its seat could see.
    played: Steps


def position_before(deal: Game, log: Iterable[Entry], number: int) -> Game:
    game = deal.copy()
    for _ in replay(game, (entry for entry in log if entry.number < number)):
        pass
    return game


def tenure(table: Table, user: int) -> tuple[int, set[int]]:
    """The seat that a user last held, and which of its owners they were."""
    held = [(former.seat, former.until) for former in table.former if former.user == user]
    if (seat := table.seat_of(user)) is not None:
        held.append((seat, LAST_OWNER))
    if not held:
        raise Refused(ReviewRefusal.NOT_PLAYED)
    seat = held[-1][0]
    return seat, {owner for at, owner in held if at == seat}


def _own_moves(log: Sequence[Entry], seat: int, owners: Collection[int]) -> set[int]:
    """The numbers of the log entries that these owners chose, or the computer if no person had the seat."""
    entries = [entry for entry in log if entry.seat == seat]
    human = any(entry.notice or entry.cause in _BY_HAND for entry in entries)
    causes, owner, own = _BY_HAND if human else ("computer",), LAST_OWNER, set()
    for entry in reversed(entries):
        if entry.notice == Notice.TOOK_OVER:
            owner = entry.number
        elif owner in owners and entry.cause in causes:
            own.add(entry.number)
    return own


def decisions(
    game_name: str, deal: Game, log: Sequence[Entry], seat: int, owners: Collection[int] = (LAST_OWNER,)
) -> list[Decision]:
    """The decisions that these owners made alone, with no part by a clock, a stand-in or another owner."""
    analyst, long_turns = ANALYSTS[game_name], GAMES[game_name].long_turns
    own, game, found = _own_moves(log, seat, owners), deal.copy(), []
    begun: Decision | None = None
    chosen = on_turn = False
    for entry in log:
        mine = entry.seat == seat and bool(entry.actions)
        if mine and entry.cause != "forced":
            if begun is None:
                begun = Decision(entry.number, game.view(seat), ())
                chosen, on_turn = True, game.awaited == seat
            chosen &= entry.number in own
        for action in entry.actions:
            game.apply(entry.seat, action)
        # Rivals take part in a long turn. Otherwise what they do meanwhile is their own affair.
        if begun is not None and (mine or long_turns):
            begun = begun._replace(played=(*begun.played, *((entry.seat, each) for each in entry.actions)))
            if not on_turn or (mine and analyst.ends_decision(entry.actions[-1])):
                if chosen:
                    found.append(begun)
                begun = None
    return found
