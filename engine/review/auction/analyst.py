"""Judging the decisions of Industria and Industry.

A decision is a choice of lot, a bid, a sale, or a whole turn to build, with any money raised for it.
"""

from collections.abc import Hashable, Sequence
from math import inf
from random import Random

from engine.auction.actions import Auction, Bid, Build, Cash, Done, Keep, Pass, Sell, Subsidy
from engine.auction.game import AuctionGame, AuctionView
from engine.auction.position import KEEP, SELL, AuctionPosition
from engine.players.auction.candidates import candidate_moves
from engine.players.auction.evaluators import HAND_WRITTEN
from engine.players.auction.expert import learned_evaluator
from engine.players.auction.habits import Habits, as_rivals_of, inferred_habits
from engine.players.auction.normal import usual_valuation
from engine.players.auction.playouts import Noise, finish_auction, finish_building, finish_round
from engine.players.leads import lead
from engine.players.protocol import History
from engine.protocol import Action, Event, Reason
from engine.review.auction.bidding_reasons import BiddingCase
from engine.review.auction.building_reasons import BuildingCase
from engine.review.auction.case import OFTEN
from engine.review.auction.unbuilt import unbuilt
from engine.review.comparison import Comparison, Facts, Outcome
from engine.review.model import Steps
from engine.review.protocol import ALL, Analyst, Budget, Horizon, Stage, after_move

# The least by which a player's view of a lot strays from their habits: a standard deviation, in points.
# Without it, a review would advise the very bid that a computer just fails to beat.
_NOISE_LEVEL = 1.0
_RARE = 0.1
_CHART_ROUNDS = 4
_MOVES_TRIED = 8  # Roughly. A rich seat's other bids, and ways to build, are left out evenly.

_ACCOUNTS: dict[tuple[type[Action], bool], str] = {
    (Done, True): "review-money-income",
    (Sell, True): "review-money-lots-sold",
    (Sell, False): "review-money-lots-bought",
    (Keep, True): "review-money-shares",
    (Keep, False): "review-money-lots-kept",
    (Build, True): "review-money-supplies",
    (Build, False): "review-money-building",
    (Cash, True): "review-money-cashed",
    (Subsidy, True): "review-money-subsidy",
}


# After five rounds, playing on adds far more noise than it takes out of the hand-written valuation.
_BUDGET = Budget(
    stages=(Stage(ALL, ALL, 2, 1), Stage(22, 2, 3, 3), Stage(8, 2, 6, 4)),
    confirmation=Stage(5, 1, 56, 5),
    chart_deals=12,
)
# The network costs as much as a round does, and needs fewer to be played before it.
_LEARNED_BUDGET = Budget(
    stages=(Stage(ALL, ALL, 2, 1), Stage(22, 2, 3, 2), Stage(8, 2, 6, 3)),
    confirmation=Stage(5, 1, 56, 3),
    chart_deals=12,
)


class AuctionAnalyst(Analyst):
    least_gap = 1.5

    def __init__(self, habits: Sequence[Habits] = ()) -> None:
        """Without `habits`, every seat is imagined as normal, and the hand-written evaluator judges."""
        self._habits = habits
        self.budget = _LEARNED_BUDGET if habits else _BUDGET

    def for_game(self, history: History) -> "AuctionAnalyst":
        return AuctionAnalyst(inferred_habits(history))

    def ends_decision(self, action: Action) -> bool:
        return isinstance(action, Auction | Bid | Pass | Sell | Keep | Done)

    def alternatives(self, view: AuctionView, played: Steps) -> list[Steps]:
        seat = view.seat
        assert seat is not None
        if seat != view.awaited:
            return [()]
        # The same builds in another order are no alternative.
        moves = [move for move in candidate_moves(view) if set(move) != {action for _, action in played}]
        moves = [*moves[:3], *moves[3 :: 1 + len(moves) // _MOVES_TRIED]]
        return [tuple((seat, action) for action in move) for move in moves]

    def follow_ups(self, move: Steps) -> list[Steps]:
        """Offering a lot and then keeping it, or selling it, whatever is bid."""
        if not move or not isinstance(move[-1][1], Auction):
            return []
        return [(*move, (move[-1][0], answer)) for answer in (KEEP, SELL)]

    def contrasts(self, played: Steps, other: Steps) -> bool:
        """Whether the moves are different ideas. Building, or doing without the subsidy, earns no credit."""
        if not other or any(isinstance(action, Subsidy | Done) for _, action in other):
            return False
        first, second = played[-1][1], other[-1][1]
        return isinstance(first, Auction) or type(first) is not type(second)

    def outcomes(
        self, view: AuctionView, moves: Sequence[Steps], rng: Random, rounds: Horizon
    ) -> list[Outcome]:
        seat, state = view.seat, view.state
        assert seat is not None
        start, valuation = view.determinize(rng), usual_valuation(view)
        noise, habits, keys = (
            _draw_noise(start, rng, seat, self._habits),
            as_rivals_of(seat, self._habits),
            [],
        )
        # Many moves lead to the same end of the auction, and from there to the same game.
        ends: dict[Hashable, tuple[AuctionGame, Facts]] = {}
        for move in moves:
            made, opinions = _as_intended(move, noise)
            game = after_move(start, made)
            if game.round == view.round:
                finish_auction(game, valuation, opinions, habits)
            after = game.state
            key = (*map(frozenset, after.hand), *map(frozenset, after.built), *after.cash, *after.subsidised)
            if key not in ends:
                facts: Facts = {("cash", each): cash for each, cash in enumerate(after.cash)}
                facts |= {("won", card, after.owner[card] or 0): 1 for card in state.offer}
                finish_building(game)
                _play_until(game, noise, habits, view.round + (rounds or view.rounds))
                for card in (*state.hand[seat], *state.offer):
                    facts[after.status[card], card, after.owner[card] or 0] = 1
                ends[key] = game, facts
            keys.append(key)
        evaluator = learned_evaluator(view.cards, self._habits) if self._habits else HAND_WRITTEN
        worths = dict(zip(ends, evaluator.evaluate([game for game, _ in ends.values()]), strict=True))
        return [Outcome(lead(worths[key], seat), ends[key][1]) for key in keys]

    def explain(self, view: AuctionView, better: Steps, worse: Steps, comparison: Comparison) -> list[Reason]:
        builds = view.state.step == "build" and view.seat == view.awaited
        case = (BuildingCase if builds else BiddingCase)(view, better, worse, comparison)
        return [*case.raising(), *case.reasons()]

    def is_disproved(self, view: AuctionView, comparison: Comparison, end: AuctionPosition) -> bool:
        seat, state = view.seat, view.state
        assert seat is not None
        got = [("won", card) for card in state.offer if end.state.owner[card] == seat]
        # A card with no points to lose by waiting may simply be built after the playouts have stopped.
        got += [
            ("built", card)
            for card in (*state.hand[seat], *state.offer)
            if (end.state.owner[card], end.state.status[card]) == (seat, "built") and view.points_for(card)
        ]
        chances = (comparison.means(what, card, seat) for what, card in got)
        return any(worse <= _RARE and better >= worse + OFTEN for better, worse in chances)

    def is_wasted(self, view: AuctionView, comparison: Comparison, end: AuctionPosition) -> bool:
        seat, state = view.seat, view.state
        assert seat is not None
        never_built = [
            card
            for card in (*state.hand[seat], *state.offer)
            if end.state.owner[card] == seat and card not in end.state.built[seat]
        ]
        chances = (comparison.means("built", card, seat) for card in never_built)
        return any(played >= other + OFTEN for played, other in chances)

    def redealt(self, game: AuctionGame, rng: Random) -> AuctionGame:
        return game.view(None).determinize(rng)

    def worths(self, game: AuctionGame, rng: Random) -> Sequence[float]:
        """The chart expects normal play of everyone, since its falls are measured against that."""
        _play_until(game, _draw_noise(game, rng, None, ()), (), game.round + _CHART_ROUNDS)
        return HAND_WRITTEN.evaluate([game])[0]

    def money(self, position: AuctionPosition, seat: int) -> int:
        return position.state.cash[seat]

    def account(self, after: AuctionPosition, action: Action, received: bool) -> str:
        return _ACCOUNTS[Cash if after.awaited is None else type(action), received]

    def unused(self, end: AuctionPosition, seat: int, events: Sequence[Event]) -> list[Reason]:
        return unbuilt(end, seat, events)


def _draw_noise(game: AuctionGame, rng: Random, exact_seat: int | None, habits: Sequence[Habits]) -> Noise:
    levels = [max(_NOISE_LEVEL, each.bid_spread) for each in habits or [Habits()] * game.players]
    return {
        lot: [0 if seat == exact_seat else rng.gauss(0, level) for seat, level in enumerate(levels)]
        for lot in (*game.state.offer, *game.deck)
    }


def _as_intended(move: Steps, noise: Noise) -> tuple[Steps, Noise]:
    """Turn a follow-up into noise that makes the seat keep or sell, since there may be no bid to answer."""
    match move:
        case (*_, (seat, Auction(card)), (_, answer)):
            opinions = noise[card][:]
            opinions[seat] = inf if answer == KEEP else -inf
            return move[:-1], {**noise, card: opinions}
    return move, noise


def _play_until(game: AuctionGame, noise: Noise, habits: Sequence[Habits], stop: int) -> None:
    """Play on until round `stop` begins. A last round is played rather than valued."""
    while game.awaited is not None and (game.round < stop or game.round == game.rounds):
        finish_round(game, noise, habits)
