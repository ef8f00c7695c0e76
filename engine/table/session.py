"""A table with its game open: a move, and whatever follows from it by itself."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Raw
from msgspec.structs import replace

from engine.games import GAMES, REGISTERED
from engine.protocol import Action, AdvanceOrder, Cards, Event, Game, Refused
from engine.table import clock, proposals
from engine.table.model import CLICKED, CallKind, Cause, Entry, Notice, OrderNote, Table, UndoPoint
from engine.table.preferences import Preferences
from engine.table.refusals import TableRefusal
from engine.table.results import is_rated

# The snapshot keeps the log since each human's last move, for the table message, within these bounds.
FEWEST_RECENT, MOST_RECENT = 6, 200
FEWEST_WITH_LONG_TURNS = 60  # A turn's news needs all its moves, and a player may click during another's.
MOST_NOTES = 4


class TableSession:
    """A table with its game decoded, for one request.

    After a refusal it is thrown away unsaved, so a move is all or nothing.
    """

    def __init__(self, table: Table, cards: Cards, now: float) -> None:
        self.table = table
        self.cards = cards
        self.now = now
        self.rules = GAMES[table.game]
        self.preferences: Mapping[int, Preferences] = {}  # By user. Whoever has none has the defaults.
        self._click: tuple[int, UndoPoint] | None = None  # The awaited seat's, until it has moved.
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

    def preferences_of(self, user: int | None) -> Preferences:
        return self.preferences.get(user or 0, Preferences())

    # Who may do what.

    def require_playing(self) -> None:
        if self.table.status != "playing":
            why = {"lobby": TableRefusal.NOT_STARTED, "shelved": TableRefusal.SHELVED}
            raise Refused(why.get(self.table.status, TableRefusal.OVER))

    def require_prompt(self, prompt: int) -> None:
        if prompt != self.table.prompt:
            raise Refused(TableRefusal.STALE)

    def require_no_lesson(self) -> None:
        """A lesson changes only by its script: see `lessons.py`."""
        if self.table.lesson:
            raise Refused(TableRefusal.IN_LESSON)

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

    def moving_seat(self, user: int) -> int:
        """The seat with which a user may move now. A move ends any pause but a moderator's."""
        seat = self.playing_seat(user)
        self.require_no_lesson()
        if self.table.paused_by == "moderator":
            raise Refused(TableRefusal.PAUSED_BY_MODERATOR)
        return seat

    def orders(self, seat: int) -> tuple[AdvanceOrder, ...]:
        return tuple(order for order in self.table.seats[seat].orders if order.stands(self.game))

    @property
    def computer_to_move(self) -> int | None:
        """A computer seat that should act now. Those with an offer to answer come first."""
        table = self.table
        if not table.running or table.lesson:
            return None
        for seat in self.game.consulted:
            if table.seats[seat].computer:
                return seat
        awaited = self.game.awaited
        return awaited if awaited is not None and table.seats[awaited].computer and not table.hold else None

    # Requests.

    def play(self, user: int, prompt: int, actions: Sequence[Action]) -> None:
        seat = self.moving_seat(user)
        if not all(action.anytime for action in actions):
            self.require_prompt(prompt)
            if seat != (awaited := self.game.awaited):
                assert awaited is not None
                raise Refused(TableRefusal.NOT_YOUR_TURN, seat=awaited)
        self.table.touch(user, self.now)
        if not all(action.survives_undo for action in actions):
            self._begin_click(seat)
        self.move(seat, actions, "click")
        self.advance(present=seat)

    def instruct(self, user: int, orders: Sequence[AdvanceOrder], cancel: Sequence[tuple[str, int]]) -> None:
        table, seat = self.table, self.moving_seat(user)
        own = table.seats[seat]
        standing = [order for order in orders if order.stands(self.game)]
        if orders and not standing:
            raise Refused(TableRefusal.STALE)
        self._begin_click(seat, own.orders)
        replaced = {*cancel, *(order.topic for order in standing)}
        own.orders = (*(order for order in own.orders if order.topic not in replaced), *standing)
        own.notes = tuple(note for note in own.notes if note.order not in standing)
        table.touch(user, self.now)
        self.advance(present=seat)
        # It made no move. An Undo that appeared on the table now would give the orders away.
        if table.solo or (table.undo_seat == seat and table.undo):
            self._keep_undo_point()

    def note_hint(self, user: int) -> None:
        """Tell a rated game's table that a player took a hint, once for each decision."""
        at = self.playing_seat(user)
        seat = self.table.seats[at]
        if is_rated(self.table) and seat.hinted != self.table.prompt:
            seat.hinted = self.table.prompt
            self.notice(at, Notice.HINTED)

    def set_skip_optional(self, user: int, on: bool) -> None:
        seat = self.moving_seat(user)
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
        table, game = self.table, self.game
        in_turn, round_number, consulted = seat == game.awaited, game.round, game.consulted
        events = [event for action in actions for event in game.apply(seat, action)]
        if cause in CLICKED:
            table.seats[seat].acted = table.logged + 1
            self._keep_undo_point()
        self._log(Entry(table.logged + 1, seat, cause, tuple(actions), tuple(events)))
        if not all(action.anytime for action in actions):
            self.new_prompt()
            table.seats[seat].count_round(round_number)
        if _ends_undo(table.undo_seat == seat, in_turn, cause, actions, events):
            table.forget_undo()
        # A computer's offer lapses in half a minute, which is no reason to call someone who is elsewhere.
        if len(table.humans) > 1 and (cause != "computer" or clock.is_active(table, self.now)):
            self.call("offer", [other for other in game.consulted if other not in consulted])
        if game.round != round_number and self.rules.advance_orders and table.slow:
            self.call_absent("round")
        if any(event.reveals for event in events):
            # Spent orders are kept up to here, where an undo could still bring their question back.
            for at, other in enumerate(table.seats):
                other.orders = self.orders(at)

    def new_prompt(self) -> None:
        self.table.prompt += 1
        if self.table.paused_by != "moderator":
            self.table.paused, self.table.paused_by = False, None

    def notice(self, seat: int, notice: Notice) -> None:
        self._log(Entry(self.table.logged + 1, seat, notice=notice))

    def call(self, kind: CallKind, seats: Sequence[int]) -> None:
        """Owe the humans among these seats one mention."""
        at = clock.mention_time(self.table, self.now) if kind == "offer" else self.now
        for seat in map(self.table.seats.__getitem__, seats):
            if seat.user is not None and seat.computer is None:
                self.table.call(kind, seat.user, at)

    def call_absent(self, kind: CallKind) -> None:
        seats = enumerate(self.table.seats)
        self.call(kind, [at for at, seat in seats if self.now - seat.seen > clock.ACTIVE_WITHIN])

    def _finish(self) -> None:
        """End the game, and call those who were not there. A player who was just replaced is told that."""
        table, recently = self.table, self.now - clock.ACTIVE_WITHIN
        table.status, self.just_finished = "finished", True
        table.proposal, table.erased, table.unseen = None, [], False
        table.calls = [call for call in table.calls if call.kind == "replaced" and call.at >= recently]
        self.call_absent("end")
        for seat in table.seats:
            if seat.excused and seat.user is not None:
                table.call("end", seat.user, self.now)

    def advance(self, present: int | None = None) -> None:
        """Make the moves that need nobody, then settle who is waited for.

        `present` is the seat whose owner has just clicked, and so needs no mention.
        """
        table, game = self.table, self.game
        while (seat := game.awaited) is not None and table.is_wanted and table.paused_by != "moderator":
            if (action := game.forced(table.seats[seat].skips_optional)) is not None:
                self._note_overruled(seat, action)
                self.move(seat, (action,), "forced")
            elif not self._follow_order(seat):
                break
        table.state = Raw(game.to_json())
        if not any(seat in table.humans and not table.seats[seat].skips_optional for seat in game.consulted):
            table.hold = None
        elif not table.has_company and table.running and game.awaited not in table.humans:
            # A lone player's offer is still there after a pause or an undo.
            table.hold = table.hold or self.now + clock.HOLD
        consulted = {table.seats[seat].user for seat in game.consulted}
        table.calls = [call for call in table.calls if call.kind != "offer" or call.target in consulted]
        if table.seat_requests and game.round > 1:
            table.drop_seat_requests()
        if game.awaited is None:
            self._finish()
        user = None if game.awaited is None else table.seats[game.awaited].user
        own = self.preferences_of(user)
        clock.wait_for(table, game.awaited, self.rules.long_turns, present, self.now, own)
        proposals.settle(table, game.round, self.now)
        self.choose_tip()

    def choose_tip(self) -> None:
        """Give a lone beginner's decision one tip, on something that has not come up before."""
        table, game, tips = self.table, self.game, self.table.tips
        if tips is None:
            return
        asked = [seat for seat in table.humans if seat == game.awaited or seat in game.consulted]
        topics = list(REGISTERED[table.game].tips(game.view(asked[0]))) if asked else []
        if tips.shown_at == table.prompt and tips.told[-1] in topics:
            return
        new = [topic for topic in topics if topic not in tips.told][:1]
        tips.told, tips.shown_at = tips.told + new, table.prompt if new else 0

    # Advance orders.

    def _follow_order(self, seat: int) -> bool:
        """Make the seat's move by its advance order, if it has one that the rules accept."""
        if self.stopped_orders(seat):
            return False
        clicked = self._click is not None and self._click[0] == seat
        for order in self.orders(seat):
            try:
                if (action := order.answer(self.game)) is not None:
                    self.move(seat, (action,), "click-order" if clicked else "order")
                    return True
            except Refused as refused:
                self._note(seat, order, refused, forced=False)
                break
        return False

    def stopped_orders(self, at: int) -> list[AdvanceOrder]:
        """The seat's orders that could not answer the question at hand."""
        seat, prompt = self.table.seats[at], self.table.prompt
        return [note.order for note in seat.notes if note.prompt == prompt and note.order in seat.orders]

    def _note_overruled(self, seat: int, forced: Action) -> None:
        for order in self.orders(seat):
            if (action := order.answer(self.game)) not in (None, forced):
                assert action is not None
                try:
                    self.game.copy().apply(seat, action)
                except Refused as refused:
                    self._note(seat, order, refused, forced=True)

    def _note(self, at: int, order: AdvanceOrder, refused: Refused, forced: bool) -> None:
        seat = self.table.seats[at]
        note = OrderNote(order, refused.reason, self.table.prompt, self.game.round, forced)
        seat.notes = (*(other for other in seat.notes if other.order != order), note)[-MOST_NOTES:]

    def take_untold_notes(self, user: int) -> list[OrderNote]:
        if (at := self.table.seat_of(user)) is None:
            return []
        seat = self.table.seats[at]
        untold = [note for note in seat.notes if not note.told]
        seat.notes = tuple(replace(note, told=True) for note in seat.notes)
        return untold

    # The log, and what can be taken back.

    def _log(self, entry: Entry) -> None:
        table = self.table
        table.logged = entry.number
        unseen = 1 + entry.number - min((table.seats[seat].acted for seat in table.humans), default=0)
        fewest = FEWEST_WITH_LONG_TURNS if self.rules.long_turns else FEWEST_RECENT
        table.recent = [*table.recent, entry][-min(max(unseen, fewest), MOST_RECENT) :]
        self.entries.append(entry)

    def _begin_click(self, seat: int, orders: tuple[AdvanceOrder, ...] | None = None) -> None:
        table = self.table
        if seat == self.game.awaited and not table.challenge:  # A daily challenge has no undo.
            wait = table.wait and replace(table.wait)
            self._click = seat, UndoPoint(table.logged, table.prompt, wait, orders)

    def _keep_undo_point(self) -> None:
        if self._click is not None:
            (seat, point), self._click = self._click, None
            if seat != self.table.undo_seat:
                self.table.forget_undo()
            self.table.undo_seat = seat
            self.table.undo.append(point)


def _ends_undo(
    own: bool, in_turn: bool, cause: Cause, actions: Sequence[Action], events: list[Event]
) -> bool:
    """Whether a move makes all before it final. It is `own` if made by the seat that may undo."""
    if any(event.reveals for event in events) or any(action.final for action in actions):
        return True
    if cause == "forced" or not in_turn:
        return False
    return not own or cause in ("clock", "computer")
