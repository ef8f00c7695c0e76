"""The hard level: it plays its moves out in simulated games, and takes the one that ends best.

Every sensible move is first played to the end of the auction, which is quick. The best of them are then
played through the next round as well, and drop out as they fall behind. A simulated game has its own order of
undrawn lots, and rivals who may value the lots differently from us. The moves being compared meet the same
simulated games, so that their luck cancels out.
"""

from collections.abc import Sequence
from itertools import count
from math import sqrt
from statistics import fmean

from engine.auction.game import AuctionGame, AuctionView
from engine.players.auction import building
from engine.players.auction.candidates import candidate_moves
from engine.players.auction.evaluators import HAND_WRITTEN, SameAuctionEvaluator
from engine.players.auction.normal import best_move, usual_valuation
from engine.players.auction.playouts import Noise, finish_auction, finish_building, finish_game, finish_round
from engine.players.auction.valuation import Valuation
from engine.players.leads import lead_over_strongest
from engine.players.protocol import Choice, Move, PlayerContext
from engine.protocol import Action

_QUICK_GAMES = 24  # For each move.
_LONG_GAMES = 400  # In all. More games seldom change the choice, and the table is waiting.
_FINALISTS = 5
_QUICK_WEIGHT = 3  # The quick look counts as this many long games, which are noisier.
_LUCK = 4.5  # About two standard deviations of the gap between two moves in one long game, in points.
# How far a rival's view of a lot may be from ours: a standard deviation, in points. Simulated games take
# turns between rivals who think much as we do and rivals who do not.
_NOISE_LEVELS = (0.3, 1.5)
_TO_THE_END = 2  # With no more rounds than this to come, long games are played out.
_WIN = 2  # What a win adds to a finished game's lead, in points.

# How an auction ended: each seat's hand, cash and subsidy. In the building phase, our own move stands for it.
Ending = tuple[object, ...]


def hard(view: AuctionView, context: PlayerContext) -> Choice:
    valuation = usual_valuation(view)
    if _out_of_time(context):
        return Choice(best_move(view, valuation))
    search = _Search(view, valuation, context)
    if view.state.step == "build":
        ratings = {move: worth for worth, move in building.rated_builds(view, valuation.weights)}
    else:
        ratings = search.quick_look(candidate_moves(view))
    return Choice(search.best_of(ratings))


def _out_of_time(context: PlayerContext) -> bool:
    return context.effort.out_of_time is not None and context.effort.out_of_time()


class _Search:
    """The search for one decision. Every result is a lead: how far ahead we expect to finish, in points."""

    def __init__(self, view: AuctionView, valuation: Valuation, context: PlayerContext) -> None:
        self.view, self.valuation, self.context = view, valuation, context
        self.me, self.budget = view.state.turn, context.effort.iterations
        # A rival within about this many points of the leader is also a threat.
        self.close = 1.5 * sqrt(valuation.purse.rounds_left + 1)
        self.quick_evaluator = SameAuctionEvaluator(valuation)
        self.quick_leads: dict[Ending, float] = {}
        self.builds: dict[Ending, list[tuple[int, Action]]] = {}

    def quick_look(self, moves: list[Move]) -> dict[Move, float]:
        """Each move's lead at the end of the auction. Of moves that always end alike, the first is kept."""
        if len(moves) == 1:
            return {moves[0]: 0}
        # An auction draws no lots, so these games need no deck.
        start = AuctionGame(self.view.edition, self.view.cards, self.view.state, ())
        endings: dict[Move, list[Ending]] = {move: [] for move in moves}
        for number in range(max(1, min(_QUICK_GAMES, self.budget // 3 // len(moves)))):
            noise = self._draw_noise(self.view.state.offer, number)
            for move, found in endings.items():
                found.append(self._auction(start, move, noise)[1])
            self.budget -= len(moves)
            if _out_of_time(self.context):
                break
        distinct = {tuple(endings[move]): move for move in reversed(moves)}
        return {
            move: fmean([self.quick_leads[ending] for ending in found])
            for move, found in endings.items()
            if distinct[tuple(found)] is move
        }

    def best_of(self, ratings: dict[Move, float]) -> Move:
        """The best move. Longer games correct the ratings until one is clearly ahead or effort runs out."""
        moves = sorted(ratings, key=lambda move: -ratings[move])[:_FINALISTS]
        corrections, budget = dict.fromkeys(moves, 0.0), min(self.budget, _LONG_GAMES)
        for number in count():
            weight = _QUICK_WEIGHT + number
            leads = {move: ratings[move] + corrections[move] / weight for move in moves}
            moves.sort(key=lambda move: -leads[move])
            within_reach = leads[moves[0]] - _LUCK / sqrt(weight)
            moves = [move for move in moves if leads[move] > within_reach][: max(budget, 0)]
            if len(moves) < 2 or _out_of_time(self.context):
                break
            budget -= len(moves)
            imagined = self.view.determinize(self.context.rng)
            noise = self._draw_noise((*imagined.state.offer, *imagined.deck[:4]), number)
            long_leads: dict[Ending, float] = {}
            for move in moves:
                game, ending = self._auction(imagined, move, noise)
                if ending not in long_leads:
                    long_leads[ending] = self._play_on(game, ending, noise)
                quick = self.quick_leads[ending] if imagined.state.offer else ratings[move]
                corrections[move] += long_leads[ending] - quick
        return max(leads, key=leads.__getitem__)

    def _draw_noise(self, lots: Sequence[int], number: int) -> Noise:
        """How far each rival overrates each lot in one simulated game. In the first game, nobody does."""
        if not number:
            return {}
        gauss, level, seats = self.context.rng.gauss, _NOISE_LEVELS[number % 2], range(self.view.players)
        return {lot: [0 if seat == self.me else gauss(0, level) for seat in seats] for lot in lots}

    def _auction(self, start: AuctionGame, move: Move, noise: Noise) -> tuple[AuctionGame, Ending]:
        """Make a move, and play what is left of the auction."""
        game = start.copy()
        state = game.state
        for action in move:
            game.apply(self.me, action)
        if not start.state.offer:
            return game, move
        finish_auction(game, self.valuation, noise)
        ending = (*state.hand, *state.cash, *state.subsidised)
        if ending not in self.quick_leads:
            (worths,) = self.quick_evaluator.evaluate([game])
            self.quick_leads[ending] = lead_over_strongest(worths, self.me, self.close)
        return game, ending

    def _play_on(self, game: AuctionGame, ending: Ending, noise: Noise) -> float:
        # Building leaves nothing to chance, so an ending met before is built up as it was then.
        if ending in self.builds:
            for seat, action in self.builds[ending]:
                game.apply(seat, action)
        else:
            self.builds[ending] = finish_building(game)
        if self.valuation.purse.rounds_left <= _TO_THE_END:
            finish_game(game, noise)
            bonus = _WIN * (game.scores()[self.me].rank == 1)
        else:
            finish_round(game, noise)
            bonus = 0
        (worths,) = HAND_WRITTEN.evaluate([game])
        return lead_over_strongest(worths, self.me, self.close) + bonus
