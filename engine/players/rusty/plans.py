"""Whole turns, found by a beam search over the moves that the normal level weighs one at a time."""

from collections.abc import Callable, Collection, Hashable
from operator import attrgetter
from typing import NamedTuple

from engine.players.rusty.bargains import offer_to_make
from engine.players.rusty.card_values import CardValues
from engine.players.rusty.moves import Moves, RatedMove
from engine.players.rusty.normal import TAKING_GOLD, best, closing
from engine.players.rusty.playouts import make_move
from engine.players.rusty.valuation import Valuation, turns_left
from engine.protocol import Action
from engine.rusty.game import RustyGame
from engine.rusty.position import END

_SETBACK = -0.6  # The worst move that may still lead somewhere.
_gain = attrgetter("gain")


class Plan(NamedTuple):
    gain: float
    actions: tuple[Action, ...]
    game: RustyGame  # After those actions, with every offer among them accepted.


class TurnPlanner:
    """Plans the active seat's turn. No hidden card comes into play before that turn ends."""

    def __init__(self, game: RustyGame, card_values: CardValues, undisturbed: Collection[int]) -> None:
        self.start = Plan(0.0, (), game)
        self.seat = game.state.turn
        self.card_values = card_values
        self.undisturbed = undisturbed
        self.turns = turns_left(game, self.seat, card_values.weights)

    def plans(self, width: int, out_of_time: Callable[[], bool]) -> list[Plan]:
        """The best plan for each choice of building and upgrades, the best first. None has ended the turn."""
        seen: set[Hashable] = set()
        found: dict[Hashable, Plan] = {}
        beam = [self.start]
        while beam:
            steps: list[tuple[float, Plan, RatedMove]] = []
            for plan in beam:
                moves = Moves(self._valuation(plan.game))
                whole = self._with_leftovers_used(plan, moves)
                estate = moves.valuation.estate
                if estate not in found or whole.gain > found[estate].gain:
                    found[estate] = whole
                steps += [(plan.gain + move.gain, plan, move) for move in self._options(moves)]
            beam = []
            for _, plan, move in sorted(steps, key=lambda step: -step[0]) if not out_of_time() else ():
                after = self._extended(plan, move)
                key = self._key(after.game)
                if key not in seen:
                    seen.add(key)
                    beam.append(after)
                    if len(beam) == width:
                        break
        return sorted(found.values(), key=_gain, reverse=True)

    def ended(self, plan: Plan) -> Plan:
        while plan.actions[-1:] != (END,):
            plan = self._extended(plan, closing(self._valuation(plan.game)))
        return plan

    def _options(self, moves: Moves) -> list[RatedMove]:
        options = [move for move in (*moves.investments(), *moves.exports()) if move.gain > _SETBACK]
        if moves.due:
            options.append(TAKING_GOLD)
        if offer := offer_to_make(moves.valuation, self.undisturbed):
            options.append(offer)
        return options

    def _with_leftovers_used(self, plan: Plan, moves: Moves) -> Plan:
        while move := best(moves.exchanges()) or best(moves.clearance()):
            plan = self._extended(plan, move)
            moves = Moves(self._valuation(plan.game))
        return plan

    def _extended(self, plan: Plan, move: RatedMove) -> Plan:
        game = plan.game.copy()
        make_move(game, self.seat, move)
        return Plan(plan.gain + move.gain, plan.actions + move.actions, game)

    def _valuation(self, game: RustyGame) -> Valuation:
        return Valuation(game, self.seat, self.card_values, self.turns)

    def _key(self, game: RustyGame) -> Hashable:
        state, seat = game.state, self.seat
        levels = tuple((state.level[card], state.batch[card]) for card in state.built[seat])
        holdings = state.gold[seat], state.stock[seat], state.economy[seat], state.crates[seat]
        return *holdings, levels, state.bought, state.took_gold, state.orders, *state.posted
