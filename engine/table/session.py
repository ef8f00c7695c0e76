"""A table with its game open: a move, and whatever follows from it by itself."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Raw

from engine.games import GAMES
from engine.protocol import Action, AdvanceOrder, Cards, Event, Game, Refused
from engine.table import clock
from engine.table.model import Cause, Entry, Notice, Table
from engine.table.refusals import TableRefusal

# The snapshot keeps the log since each human's last move, for the table message, within these bounds.
FEWEST_RECENT, MOST_RECENT = 6, 200
FEWEST_WITH_LONG_TURNS = 60  # A turn's news needs all its moves, and a player may click during another's.


class TableSession:
    """It lasts for one request. After a refusal it is thrown away unsaved, so a move is all or nothing."""

    def __init__(self, table: Table, cards: Cards, now: float) -> None:
        self.table = table
        self.cards = cards
        self.now = now
        self.rules = GAMES[table.game]
        # What the store must write besides the table.
        self.deal: bytes | None = None
        self.entries: list[Entry] = []
        self.undone_from: int | None = None
        self.just_finished = False

    @cached_property
    def game(self) -> Game:
        return self.rules.from_json(self.cards, bytes(self.table.state))

    @property
    def dealt(self) -> bool:
        return bytes(self.table.state) != b"null"

    # Who may do what.

    def require_playing(self) -> None:
        if self.table.status != "playing":
            why = {"lobby": TableRefusal.NOT_STARTED, "shelved": TableRefusal.SHELVED}
            raise Refused(why.get(self.table.status, TableRefusal.OVER))

    def require_prompt(self, prompt: int) -> None:
        if prompt != self.table.prompt:
            raise Refused(TableRefusal.STALE)

    def own_seat(self, user: int) -> int:
        """The seat that a user owns in a running game, even if a computer is playing it."""
        self.require_playing()
        seat = self.table.seat_of(user)
        if seat is None:
            raise Refused(TableRefusal.NOT_SEATED)
        return seat

    def playing_seat(self, user: int) -> int:
        seat = self.own_seat(user)
        if self.table.seats[seat].computer:
            raise Refused(TableRefusal.COMPUTER_HAS_SEAT)
        return seat

    def orders(self, seat: int) -> tuple[AdvanceOrder, ...]:
        return tuple(order for order in self.table.seats[seat].orders if order.stands(self.game))

    @property
    def computer_to_move(self) -> int | None:
        """A computer seat that should act now. Those with an offer to answer come first."""
        table = self.table
        if not table.running:
            return None
        for seat in self.game.consulted:
            if table.seats[seat].computer:
                return seat
        awaited = self.game.awaited
        return awaited if awaited is not None and table.seats[awaited].computer and not table.hold else None

    # Requests.

    def play(self, user: int, prompt: int, actions: Sequence[Action]) -> None:
        seat = self.playing_seat(user)
        if not all(action.anytime for action in actions):
            self.require_prompt(prompt)
            if seat != (awaited := self.game.awaited):
                assert awaited is not None
                raise Refused(TableRefusal.NOT_YOUR_TURN, seat=awaited)
        self.table.touch(user, self.now)
        self.move(seat, actions, "click")
        self.table.seats[seat].acted = self.table.logged
        self.advance(present=seat)

    def instruct(self, user: int, orders: Sequence[AdvanceOrder], cancel: Sequence[tuple[str, int]]) -> None:
        seat = self.playing_seat(user)
        standing = [order for order in orders if order.stands(self.game)]
        if orders and not standing:
            raise Refused(TableRefusal.STALE)
        replaced = {*cancel, *(order.topic for order in standing)}
        kept = [order for order in self.orders(seat) if order.topic not in replaced]
        self.table.seats[seat].orders = (*kept, *standing)
        self.table.touch(user, self.now)
        self.advance(present=seat)

    def set_skip_optional(self, user: int, on: bool) -> None:
        seat = self.playing_seat(user)
        self.table.seats[seat].skips_optional = on
        self.table.touch(user, self.now)
        self.advance(present=seat)

    def play_for_computer(self, seat: int, actions: Sequence[Action]) -> None:
        consulted = set(self.game.consulted)
        self.move(seat, actions, "computer")
        if (set(self.game.consulted) - consulted) & set(self.table.humans) and seat == self.game.awaited:
            self.table.hold = self.now + clock.HOLD
        self.advance()

    # The move itself.

    def move(self, seat: int, actions: Sequence[Action], cause: Cause) -> None:
        table = self.table
        events = [event for action in actions for event in self.game.apply(seat, action)]
        self._log(Entry(table.logged + 1, seat, cause, tuple(actions), tuple(events)))
        if not all(action.anytime for action in actions):
            self.new_prompt()
        self._track_undo(seat, cause, actions, events)
        if any(event.reveals for event in events):
            # Spent orders are kept up to here, where an undo could still bring their question back.
            for at, other in enumerate(table.seats):
                other.orders = self.orders(at)

    def new_prompt(self) -> None:
        self.table.prompt += 1
        self.table.stopped_order = None
        self.table.paused = False

    def notice(self, seat: int, notice: Notice) -> None:
        self._log(Entry(self.table.logged + 1, seat, notice=notice))

    def advance(self, present: int | None = None) -> None:
        """Make the moves that need nobody, then settle who is waited for.

        `present` is the seat whose owner has just clicked, and so needs no mention.
        """
        table, game = self.table, self.game
        while (seat := game.awaited) is not None and table.humans:
            if (action := game.forced(table.seats[seat].skips_optional)) is not None:
                self.move(seat, (action,), "forced")
            elif not self._follow_order(seat):
                break
        table.state = Raw(game.to_json())
        if not any(seat in table.humans and not table.seats[seat].skips_optional for seat in game.consulted):
            table.hold = None
        if game.awaited is None:
            table.status, self.just_finished = "finished", True
        clock.wait_for(table, game.awaited, self.rules.long_turns, present, self.now)

    def _follow_order(self, seat: int) -> bool:
        orders = self.orders(seat)
        for order in orders:
            if (action := order.answer(self.game)) is not None:
                try:
                    self.move(seat, (action,), "order")
                except Refused as refused:
                    self.table.seats[seat].orders = tuple(other for other in orders if other != order)
                    self.table.stopped_order = refused.reason
                    return False
                return True
        return False

    def _log(self, entry: Entry) -> None:
        table = self.table
        table.logged = entry.number
        unseen = 1 + entry.number - min((table.seats[seat].acted for seat in table.humans), default=0)
        fewest = FEWEST_WITH_LONG_TURNS if self.rules.long_turns else FEWEST_RECENT
        table.recent = [*table.recent, entry][-min(max(unseen, fewest), MOST_RECENT) :]
        self.entries.append(entry)

    def _track_undo(self, seat: int, cause: Cause, actions: Sequence[Action], events: list[Event]) -> None:
        table = self.table
        # Cashing, the subsidy and offers are final: others may already be counting on them.
        final = any(event.reveals for event in events) or any(action.anytime for action in actions)
        if cause == "forced" and not final:
            return
        undoable = cause == "click" and not final
        if not undoable or seat != table.undo_seat:
            table.forget_undo()
        if undoable:
            table.undo_seat = seat
            table.undo_points.append(table.logged)
            if table.wait and table.wait.deadline:
                table.undo_seconds[table.logged] = table.wait.deadline - self.now
