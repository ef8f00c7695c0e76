"""The hard level: it plays each sensible move out in imagined games, and takes the one that ends best.

Every move meets the same imagined games, so that their luck cancels out in the comparison.
"""

from engine.auction.actions import Auction
from engine.auction.game import AuctionGame, AuctionView
from engine.auction.position import KEEP, PASS, SELL
from engine.players.auction import bidding
from engine.players.auction.bidding import Move
from engine.players.auction.normal import best_move, usual_outlook
from engine.players.auction.outlook import Outlook
from engine.players.protocol import Brief, Choice

_DOUBT = 0.5  # How far a rival's view of a lot may be from ours: a standard deviation, in points.
_MOST_BIDS = 6
_MOST_SAMPLES = 100


def hard(view: AuctionView, brief: Brief) -> Choice:
    outlook = usual_outlook(view)
    usual = best_move(view, outlook)
    moves = [usual, *(move for move in _sensible_moves(view, outlook) if move != usual)]
    totals = [0.0] * len(moves)
    for _ in range(min(_MOST_SAMPLES, brief.effort.iterations // len(moves)) if len(moves) > 1 else 0):
        if brief.effort.out_of_time and brief.effort.out_of_time():
            break
        imagined = view.imagine(brief.rng)
        whims = {
            lot: [0 if seat == view.seat else brief.rng.gauss(0, _DOUBT) for seat in range(view.players)]
            for lot in view.state.offer
        }
        for index, move in enumerate(moves):
            totals[index] += _play_out(imagined.copy(), outlook, move, whims)
    return Choice(moves[totals.index(max(totals))])


def _sensible_moves(view: AuctionView, outlook: Outlook) -> list[Move]:
    state = view.state
    seat = state.turn
    if state.step == "choose":
        return [(Auction(lot),) for lot in state.offer]
    if state.lot is None:
        return []
    if state.step == "decide":
        return [(SELL,), (KEEP,)] if KEEP in view.legal_actions(seat) else [(SELL,)]
    most = state.cash[seat] + len(bidding.cards_to_cash(view, outlook, seat, state.lot))
    amounts = range(state.bid + 1, most + 1)[:_MOST_BIDS]
    return [(PASS,), *(bidding.bid_of(view, outlook, amount) for amount in amounts)]


def _play_out(game: AuctionGame, outlook: Outlook, move: Move, whims: dict[int, list[float]]) -> float:
    state = game.state
    me = state.turn
    while True:
        seat = state.turn
        for action in move:
            game.apply(seat, action)
        if state.step == "build":
            break
        forced = game.forced()
        move = (
            (forced,)
            if forced
            else best_move(game, outlook, 0 if state.lot is None else whims[state.lot][state.turn])
        )
    values = [
        outlook.value(s, state.hand[s], state.cash[s]) - 5 * state.subsidised[s] for s in range(game.players)
    ]
    return values[me] - (sum(values) - values[me]) / (len(values) - 1)
