"""The moves and the whole turns that are worth trying.

Every search, review and shortlist takes them from here. The hand-written valuation proposes them, and an
evaluator says which turn is best.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from engine.players.evaluator import Evaluator
from engine.players.leads import lead
from engine.players.protocol import Move
from engine.players.rusty.bargains import offer_to_make
from engine.players.rusty.card_values import values_of
from engine.players.rusty.moves import Moves, RatedMove
from engine.players.rusty.normal import TAKING_GOLD, best, closing
from engine.players.rusty.playouts import make_move
from engine.players.rusty.valuation import Valuation, turns_left
from engine.players.rusty.weights import PLANNING, WEIGHTS
from engine.rusty.game import RustyGame
from engine.rusty.position import END, RustyPosition

_SETBACK = -0.6  # The worst move that may still lead somewhere.
_GAIN_SHARE = (
    0.25  # How much a turn's own gain counts, since an evaluator overlooks details such as which goods stay.
)


def candidate_moves(position: RustyPosition) -> list[Move]:
    """The active seat's worthwhile ways to score, build or buy, the best first."""
    moves = _moves(position)
    rated = sorted([*moves.investments(), *moves.exchanges()], key=attrgetter("gain"), reverse=True)
    return [move.actions for move in rated if move.gain > 0]


def clearing_moves(position: RustyPosition) -> list[Move]:
    """Selling or listing the active seat's spare goods, if that is worthwhile."""
    return [move.actions for move in _moves(position).clearance()]


def _moves(position: RustyPosition) -> Moves:
    return Moves(Valuation(position, position.state.turn, values_of(position.cards, WEIGHTS)))


class Turn(NamedTuple):
    """A way to play the rest of the active seat's turn, but for ending it."""

    gain: float  # The sum of its moves' gains.
    actions: Move
    game: RustyGame  # After those actions, with every offer among them accepted.


class TurnPlanner:
    """Finds whole turns by a beam search over single moves. No hidden card comes into play in a turn."""

    def __init__(self, game: RustyGame, undisturbed: Collection[int]) -> None:
        self._start = Turn(0.0, (), game)
        self._seat = game.state.turn
        self._card_values = values_of(game.cards, PLANNING)
        self._undisturbed = undisturbed
        self._turns_left = turns_left(game, self._seat, PLANNING)

    def best_turns(
        self, evaluator: Evaluator[RustyPosition], width: int, out_of_time: Callable[[], bool] = lambda: False
    ) -> list[tuple[float, Turn]]:
        """The best turn for each choice of building and upgrades, with its worth, the best first."""
        turns = list({self._key(turn.game): turn for turn in self._candidates(width, out_of_time)}.values())
        points = evaluator.evaluate([turn.game for turn in turns])
        worths = [
            lead(each, self._seat) + _GAIN_SHARE * turn.gain for each, turn in zip(points, turns, strict=True)
        ]
        found: dict[Hashable, tuple[float, Turn]] = {}
        for worth, turn in sorted(zip(worths, turns, strict=True), key=lambda rated: -rated[0]):
            state = turn.game.state
            estate = self._card_values.estate([(card, state.level[card]) for card in state.built[self._seat]])
            found.setdefault(estate, (worth, turn))
        return list(found.values())

    def ended(self, turn: Turn) -> Turn:
        while turn.actions[-1:] != (END,):
            turn = self._extended(turn, closing(self._valuation(turn.game)))
        return turn

    def _candidates(self, width: int, out_of_time: Callable[[], bool]) -> Iterator[Turn]:
        seen: set[Hashable] = set()
        beam = [self._start]
        while beam:
            steps: list[tuple[float, Turn, RatedMove]] = []
            for turn in beam:
                moves = Moves(self._valuation(turn.game))
                yield from self._with_leftovers_used(turn, moves)
                steps += [(turn.gain + move.gain, turn, move) for move in self._options(moves)]
            beam = []
            for _, turn, move in sorted(steps, key=lambda step: -step[0]) if not out_of_time() else ():
                after = self._extended(turn, move)
                key = self._key(after.game)
                if key not in seen:
                    seen.add(key)
                    beam.append(after)
                    if len(beam) == width:
                        break

    def _options(self, moves: Moves) -> Sequence[RatedMove]:
        options = [move for move in (*moves.investments(), *moves.exports()) if move.gain > _SETBACK]
        if moves.due:
            options.append(TAKING_GOLD)
        if offer := offer_to_make(moves.valuation, self._undisturbed):
            options.append(offer)
        return options

    def _with_leftovers_used(self, turn: Turn, moves: Moves) -> Iterator[Turn]:
        """The turn as it stands, and after each further export, sale or listing of what is left."""
        yield turn
        while move := best(moves.exchanges()) or best(moves.clearance()):
            yield (turn := self._extended(turn, move))
            moves = Moves(self._valuation(turn.game))

    def _extended(self, turn: Turn, move: RatedMove) -> Turn:
        game = turn.game.copy()
        make_move(game, self._seat, move)
        return Turn(turn.gain + move.gain, turn.actions + move.actions, game)

    def _valuation(self, game: RustyGame) -> Valuation:
        return Valuation(game, self._seat, self._card_values, self._turns_left)

    def _key(self, game: RustyGame) -> Hashable:
        state, seat = game.state, self._seat
        levels = tuple((card, state.level[card], state.batch[card]) for card in state.built[seat])
        holdings = state.stock[seat], state.economy[seat], state.crates[seat]
        return *holdings, levels, state.took_gold, state.orders, *state.posted, *state.gold
