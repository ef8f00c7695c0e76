"""The hard level: it plans whole turns, then tries the best plans out in simulated games."""

from operator import add
from random import Random

from msgspec.structs import replace

from engine.players.leads import lead
from engine.players.protocol import Choice, PlayerContext
from engine.players.rusty.card_values import values_of
from engine.players.rusty.normal import WEIGHTS, normal
from engine.players.rusty.plans import Plan, TurnPlanner
from engine.players.rusty.playouts import play_out
from engine.rusty.actions import Propose
from engine.rusty.game import RustyView

WIDTH = 8
RIVAL_PLANS = 4
CLOSE = 1.2  # A plan that trails the best by more points than this is not tried.
TRUST = 10  # How many imagined games a plan's own estimate counts for.
# Normal underrates orders and buildings, because it pays for them before it sees what else the goods and gold
# could do. A plan has seen that. And normal overrates the trade board, which is only its last resort.
PLANNING = replace(WEIGHTS, order=1.0, sets=1.0, saleable=0.6, glut=0.8)


def hard(view: RustyView, context: PlayerContext) -> Choice:
    seat, effort = view.seat, context.effort
    out_of_time = effort.out_of_time or (lambda: False)
    if view.state.step != "act" or seat in view.consulted or out_of_time():
        return normal(view, context)
    assert seat is not None
    card_values = values_of(view.cards, WEIGHTS)
    planner = TurnPlanner(view.determinize(context.rng), values_of(view.cards, PLANNING), context.undisturbed)
    plans = planner.plans(min(WIDTH, 1 + 2 * effort.iterations), out_of_time)
    plans = [plan for plan in plans[:RIVAL_PLANS] if plan.gain > plans[0].gain - CLOSE]

    totals = [TRUST * plan.gain for plan in plans]
    for _ in range(effort.iterations // len(plans) if len(plans) > 1 else 0):
        # Every plan meets the same cards, so that luck cancels out.
        seed = context.rng.getrandbits(32)
        leads = [
            lead(play_out(planner.ended(_redealt(plan, view, Random(seed))).game, card_values), seat)
            for plan in plans
            if not out_of_time()
        ]
        if len(leads) < len(plans):
            break
        totals = list(map(add, totals, leads))

    chosen = plans[totals.index(max(totals))]
    for at, action in enumerate(chosen.actions):
        if isinstance(action, Propose):
            # The rest depends on the answer.
            return Choice(chosen.actions[: at + 1])
    return Choice(planner.ended(chosen).actions)


def _redealt(plan: Plan, view: RustyView, rng: Random) -> Plan:
    """The position after a plan, with the hidden cards drawn afresh."""
    assert view.seat is not None
    game = view.determinize(rng)
    game.state, game.filled[view.seat] = plan.game.state.copy(), plan.game.filled[view.seat]
    return plan._replace(game=game)
