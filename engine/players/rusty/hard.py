"""The hard level: it ranks whole turns with an evaluator, then tries the best out in simulated games."""

from operator import add
from random import Random

from engine.players.leads import lead
from engine.players.protocol import Choice, PlayerContext
from engine.players.rusty.candidates import Turn, TurnPlanner
from engine.players.rusty.evaluators import evaluator_for
from engine.players.rusty.normal import normal
from engine.players.rusty.playouts import play_out
from engine.rusty.actions import Propose
from engine.rusty.game import RustyView

WIDTH = 8
MOST_TRIED = 4
CLOSE = 1.2  # A turn that trails the best by more points than this is not tried.
TRUST = 10  # How many imagined games the evaluator's estimate counts for.


def hard(view: RustyView, context: PlayerContext) -> Choice:
    seat, effort = view.seat, context.effort
    out_of_time = effort.out_of_time or (lambda: False)
    if view.state.step != "act" or seat in view.consulted or out_of_time():
        return normal(view, context)
    assert seat is not None
    planner = TurnPlanner(view.determinize(context.rng), context.undisturbed)
    rated = planner.best_turns(evaluator_for(view), min(WIDTH, 1 + 2 * effort.iterations), out_of_time)
    rated = [(worth, turn) for worth, turn in rated[:MOST_TRIED] if worth > rated[0][0] - CLOSE]

    turns, totals = [turn for _, turn in rated], [TRUST * worth for worth, _ in rated]
    for _ in range(effort.iterations // len(turns) if len(turns) > 1 else 0):
        # Every turn meets the same cards, so that luck cancels out.
        seed = context.rng.getrandbits(32)
        leads = [
            lead(play_out(planner.ended(_redealt(turn, view, Random(seed))).game), seat)
            for turn in turns
            if not out_of_time()
        ]
        if len(leads) < len(turns):
            break
        totals = list(map(add, totals, leads))

    chosen = turns[totals.index(max(totals))]
    for at, action in enumerate(chosen.actions):
        if isinstance(action, Propose):
            # The rest depends on the answer.
            return Choice(chosen.actions[: at + 1])
    return Choice(planner.ended(chosen).actions)


def _redealt(turn: Turn, view: RustyView, rng: Random) -> Turn:
    """The position after a turn, with the hidden cards drawn afresh."""
    assert view.seat is not None
    game = view.determinize(rng)
    game.state, game.filled[view.seat] = turn.game.state.copy(), turn.game.filled[view.seat]
    return turn._replace(game=game)
