"""Judging the decisions of Rusty Industry. Each is a whole turn, with the answers to its offers."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.players.leads import lead
from engine.players.protocol import Effort, PlayerContext
from engine.players.rusty.candidates import TurnPlanner
from engine.players.rusty.evaluators import evaluator_for
from engine.players.rusty.normal import normal
from engine.players.rusty.playouts import play_out
from engine.protocol import Action, Event, Reason
from engine.review.comparison import Comparison, Facts, Outcome
from engine.review.model import Steps
from engine.review.protocol import ALL, Analyst, Budget, Horizon, Stage, after_move
from engine.review.rusty.reasons import explain, wasted
from engine.rusty import actions as do
from engine.rusty.game import RustyGame, RustyView
from engine.rusty.position import RustyPosition

_BEAM = 6
_FRESH_PLANS = 3

_ACCOUNTS: dict[tuple[type[Action], bool], str] = {
    (do.TakeGold, True): "review-money-not-building",
    (do.End, True): "review-money-not-building",
    (do.Sell, True): "review-money-royal-sales",
    (do.Buy, False): "review-money-royal-purchases",
    (do.Take, True): "review-money-player-sales",
    (do.Accept, True): "review-money-player-sales",
    (do.Take, False): "review-money-player-purchases",
    (do.Accept, False): "review-money-player-purchases",
    (do.Build, False): "review-money-buildings",
    (do.Upgrade, False): "review-money-upgrades",
    (do.Fill, False): "review-money-orders",
}


class RustyAnalyst(Analyst):
    budget = Budget(
        stages=(Stage(ALL, ALL, 1, 0), Stage(5, 2, 6, None)),
        confirmation=Stage(3, 1, 48, None),
        chart_deals=12,
    )
    least_gap = 1.0

    def ends_decision(self, action: Action) -> bool:
        return isinstance(action, do.End)

    def alternatives(self, view: RustyView, played: Steps) -> list[Steps]:
        """Other turns: the played one continued, or replanned from its last trade, its loading or its start.

        None makes a new offer, since nobody can know that it would have been accepted.
        """
        seat = view.seat
        if seat is None or seat != view.awaited:
            return []
        start = view.determinize(Random(0))  # Nothing hidden comes into play before the turn ends.
        traded = max(
            (at + 1 for at, (_, step) in enumerate(played) if isinstance(step, do.Accept)), default=0
        )
        loaded = next(at for at in range(len(played)) if after_move(start, played[:at]).state.step == "act")
        openings = {played[:-1]: 1, played[: max(traded, loaded)]: 1, played[:loaded]: 1}
        openings[(*played[:-1], *_affordable_points(after_move(start, played[:-1]), seat))] = 1
        openings[tuple(_usual_loading(start.copy(), seat))] = _FRESH_PLANS

        turns = {_holdings(after_move(start, played), seat): played}
        for opening, count in openings.items():
            planner = TurnPlanner(after_move(start, opening), undisturbed=range(view.players))
            for _, rest in planner.best_turns(evaluator_for(view), _BEAM)[:count]:
                turn = (*opening, *((seat, action) for action in planner.ended(rest).actions))
                turns.setdefault(_holdings(after_move(start, turn), seat), turn)
        return list(turns.values())[1:]

    def contrasts(self, played: Steps, other: Steps) -> bool:
        first, second = (
            {step for _, step in move if isinstance(step, do.Build | do.Upgrade | do.Fill)}
            for move in (played, other)
        )
        return first != second

    def outcomes(
        self, view: RustyView, moves: Sequence[Steps], rng: Random, rounds: Horizon
    ) -> list[Outcome]:
        assert view.seat is not None
        start = view.determinize(rng)
        if rounds is not None:
            before_ending = [after_move(start, move[:-1]) for move in moves]
            estimates = evaluator_for(view).evaluate(before_ending)
            return [Outcome(lead(points, view.seat), {}) for points in estimates]
        outcomes = []
        for game in (after_move(start, move) for move in moves):
            totals = self.worths(game, rng)
            facts: Facts = {(part,): points for part, points in game.scores()[view.seat].parts.items()}
            outcomes.append(Outcome(lead(totals, view.seat), {**facts, ("turns",): game.round - view.round}))
        return outcomes

    def explain(self, view: RustyView, better: Steps, worse: Steps, comparison: Comparison) -> list[Reason]:
        return explain(view, better, worse, comparison)

    def redealt(self, game: RustyGame, rng: Random) -> RustyGame:
        return RustyView(game.cards, game.state, game.filled, None).determinize(rng)

    def worths(self, game: RustyGame, rng: Random) -> Sequence[float]:
        return play_out(game)

    def money(self, position: RustyPosition, seat: int) -> int:
        return position.state.gold[seat]

    def account(self, after: RustyPosition, action: Action, received: bool) -> str:
        return _ACCOUNTS[type(action), received]

    def unused(self, end: RustyPosition, seat: int, events: Sequence[Event]) -> list[Reason]:
        return wasted(end, seat, events)


def _usual_loading(game: RustyGame, seat: int) -> Iterator[tuple[int, Action]]:
    while game.state.step != "act":
        for action in normal(game.view(seat), PlayerContext(Random(0), Effort(0))).actions:
            game.apply(seat, action)
            yield seat, action


def _affordable_points(game: RustyGame, seat: int) -> Iterator[tuple[int, Action]]:
    """Fill every order, and then export every crate, that the seat can pay for without buying anything."""
    for kind in (do.Fill, do.Export):
        while action := next((each for each in game.legal_actions(seat) if isinstance(each, kind)), None):
            game.apply(seat, action)
            yield seat, action


def _holdings(game: RustyGame, seat: int) -> tuple[object, ...]:
    state = game.state
    works = tuple((card, state.level[card], state.batch[card]) for card in state.built[seat])
    points = state.economy[seat], state.crates[seat], frozenset(game.filled[seat])
    return state.gold[seat], state.stock[seat], state.posted[seat], works, points
