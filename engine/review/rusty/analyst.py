"""Judging the decisions of Rusty Industry. Each is a whole turn, with the answers to its offers."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.players.leads import lead
from engine.players.rusty.card_values import likely_set_bonus, values_of
from engine.players.rusty.hard import PLANNING
from engine.players.rusty.normal import WEIGHTS, next_move
from engine.players.rusty.plans import TurnPlanner
from engine.players.rusty.playouts import play_out
from engine.players.rusty.valuation import Valuation
from engine.protocol import Action, Event, Reason
from engine.review.comparison import Comparison, Facts, Outcome
from engine.review.model import Steps
from engine.review.protocol import ALL, Analyst, Budget, Horizon, Stage, after_move
from engine.review.rusty.reasons import explain, wasted
from engine.rusty import actions as do
from engine.rusty.game import RustyGame, RustyView
from engine.rusty.position import RustyPosition
from engine.rusty.scoring import colour_counts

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
            game = after_move(start, opening)
            planner = TurnPlanner(game, values_of(view.cards, PLANNING), undisturbed=range(view.players))
            for plan in planner.plans(_BEAM, lambda: False)[:count]:
                turn = (*opening, *((seat, action) for action in planner.ended(plan).actions))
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
        games = [after_move(start, move) for move in moves]
        if rounds is not None:
            valuation = Valuation(view, view.seat, values_of(view.cards, PLANNING))
            return [Outcome(_worth(valuation, game), {}) for game in games]
        outcomes = []
        for game in games:
            totals = self.worths(game, rng)
            facts: Facts = {(part,): points for part, points in game.scores()[view.seat].parts.items()}
            outcomes.append(Outcome(lead(totals, view.seat), {**facts, ("turns",): game.round - view.round}))
        return outcomes

    def explain(self, view: RustyView, better: Steps, worse: Steps, comparison: Comparison) -> list[Reason]:
        return explain(view, better, worse, comparison)

    def redealt(self, game: RustyGame, rng: Random) -> RustyGame:
        return RustyView(game.cards, game.state, game.filled, None).determinize(rng)

    def worths(self, game: RustyGame, rng: Random) -> Sequence[float]:
        return play_out(game, values_of(game.cards, WEIGHTS))

    def money(self, position: RustyPosition, seat: int) -> int:
        return position.state.gold[seat]

    def account(self, after: RustyPosition, action: Action, received: bool) -> str:
        return _ACCOUNTS[type(action), received]

    def unused(self, end: RustyPosition, seat: int, events: Sequence[Event]) -> list[Reason]:
        return wasted(end, seat, events)


def _usual_loading(game: RustyGame, seat: int) -> Iterator[tuple[int, Action]]:
    while game.state.step != "act":
        for action in next_move(
            Valuation(game, seat, values_of(game.cards, WEIGHTS)), range(game.players)
        ).actions:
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


def _worth(before: Valuation, game: RustyGame) -> float:
    """The worth of all that a seat has after its turn, as it valued things when the turn began."""
    state, seat, filled = game.state, before.seat, game.filled[before.seat]
    estate = before.card_values.estate([(card, state.level[card]) for card in state.built[seat]])
    batches = filter(None, map(game.batch, state.built[seat]))
    sets = likely_set_bonus(tuple(sorted(colour_counts(game.cards, filled))), min(round(before.turns), 3))
    return (
        before.gold(state.gold[seat])
        + before.stock(state.stock[seat], estate)
        + before.posted(state.posted[seat])
        + before.buildings(estate)
        + sum(before.batch(batch.makes.bundle) for batch in batches)
        + before.economy(state.economy[seat] - before.position.state.economy[seat])
        + state.crates[seat]
        + len(filled)
        + sets
    )
