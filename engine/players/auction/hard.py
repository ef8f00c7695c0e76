"""The hard level: it plays its moves out in imagined games, and takes the one that ends best.

Every sensible move is first played to the end of the auction, which is quick. The best of them are then
played through the next round as well. An imagined game has its own order of undrawn lots, and rivals who
may value the lots on show differently from us. The moves being compared meet the same imagined games,
so that their luck cancels out.
"""

from collections.abc import Callable, Iterator
from math import exp, log
from statistics import fmean

from engine.auction.actions import Auction
from engine.auction.edition import SUBSIDY_POINTS
from engine.auction.game import AuctionGame, AuctionView
from engine.auction.position import KEEP, PASS, SELL
from engine.players.auction import bidding, building
from engine.players.auction.bidding import Move
from engine.players.auction.normal import best_move, usual_outlook
from engine.players.auction.outlook import Outlook
from engine.players.protocol import Choice, PlayerContext

_MOST_MOVES = 6
_FINALISTS = 3
_HOPELESS = 2.5  # A move this many points behind after the quick look gets no second one.
_QUICK_GAMES, _LONG_GAMES = 12, 40  # For each move. More seldom change the choice, and the table is waiting.
_QUICK_WEIGHT = 3  # The quick look counts as this many long games, which are noisier.
_DOUBT = 0.3  # How far a rival's view of a lot may be from ours: a standard deviation, in points.
_CLOSE = 8  # Rivals within about this many points of the leader also count as threats.

Whims = dict[tuple[int | None, int], float]  # By lot and seat.


def hard(view: AuctionView, context: PlayerContext) -> Choice:
    outlook = usual_outlook(view)
    usual = best_move(view, outlook)
    if _out_of_time(context):
        return Choice(usual)

    budget = context.effort.iterations
    if view.state.step == "build":
        ratings = {move: worth for worth, move in building.rated_builds(view, outlook.weights)}
    else:
        moves = list(dict.fromkeys([usual, *_sensible_moves(view, outlook)]))[: min(_MOST_MOVES, budget)]
        if len(moves) < 2:
            return Choice(usual)
        games = max(1, min(_QUICK_GAMES, budget // 3 // len(moves)))
        quick = _compare(view, context, outlook, moves, games, _to_the_auctions_end)
        ratings = {move: fmean(results) for move, results in quick.items()}
        budget -= games * len(moves)

    best = sorted(ratings, key=lambda move: -ratings[move])[:_FINALISTS]
    finalists = [move for move in best if ratings[move] > ratings[best[0]] - _HOPELESS]
    if len(finalists) < 2 or budget < len(finalists) or _out_of_time(context):
        return Choice(best[0])
    games = min(_LONG_GAMES, budget // len(finalists))
    long = _compare(view, context, outlook, finalists, games, _through_the_next_round)
    return Choice(max(finalists, key=lambda move: _QUICK_WEIGHT * ratings[move] + sum(long[move])))


def _out_of_time(context: PlayerContext) -> bool:
    return context.effort.out_of_time is not None and context.effort.out_of_time()


def _sensible_moves(view: AuctionView, outlook: Outlook) -> Iterator[Move]:
    state = view.state
    if state.lot is None:
        yield from ((Auction(lot),) for lot in state.offer)
    elif state.step == "decide":
        yield from ((action,) for action in (SELL, KEEP) if action in view.legal_actions(state.turn))
    else:
        yield (PASS,)
        most = state.cash[state.turn] + len(bidding.cards_to_cash(view, outlook, state.turn, state.lot))
        yield from (bidding.bid_of(view, outlook, amount) for amount in range(state.bid + 1, most + 1))


def _compare(
    view: AuctionView,
    context: PlayerContext,
    outlook: Outlook,
    moves: list[Move],
    games: int,
    play_on: Callable[[AuctionGame, Outlook, Whims, int], float],
) -> dict[Move, list[float]]:
    """Each move's results in the same imagined games: at least one, and more while there is time."""
    me = view.state.turn
    rivals = [seat for seat in range(view.players) if seat != me]
    results: dict[Move, list[float]] = {move: [] for move in moves}
    whims: Whims = {}  # The first game is the likeliest one, in which the rivals think as we do.
    for _ in range(games):
        imagined = view.imagine(context.rng)
        for move in moves:
            game = imagined.copy()
            for action in move:
                game.apply(me, action)
            results[move].append(play_on(game, outlook, whims, me))
        if _out_of_time(context):
            break
        whims = {(lot, seat): context.rng.gauss(0, _DOUBT) for lot in view.state.offer for seat in rivals}
    return results


def _step(game: AuctionGame, outlook: Outlook, whims: Whims) -> None:
    seat, forced = game.state.turn, game.forced()
    for action in (forced,) if forced else best_move(game, outlook, whims.get((game.state.lot, seat), 0)):
        game.apply(seat, action)


def _to_the_auctions_end(game: AuctionGame, outlook: Outlook, whims: Whims, me: int) -> float:
    """Nothing is built meanwhile, so the valuations that we began with still serve."""
    state = game.state
    while state.step != "build":
        _step(game, outlook, whims)
    values = [
        outlook.value(seat, state.hand[seat], cash) + SUBSIDY_POINTS * state.subsidised[seat]
        for seat, cash in enumerate(state.cash)
    ]
    return values.pop(me) - fmean(values)


def _through_the_next_round(game: AuctionGame, outlook: Outlook, whims: Whims, me: int) -> float:
    """How far we can then expect to finish ahead of our rivals, the strongest of them above all."""
    state, this_round = game.state, outlook.state.round
    for current in (this_round, this_round + 1):
        while state.round == current and state.step != "over":
            _step(game, outlook, whims)
        outlook = usual_outlook(game.view(None))
    if state.step == "over":
        finals = [score.total - score.rank / 10 for score in game.scores()]
    else:
        finals = [outlook.standing(seat) for seat in range(game.players)]
    mine, best = finals.pop(me), max(finals)
    return mine - best - _CLOSE * log(sum(exp((final - best) / _CLOSE) for final in finals))
