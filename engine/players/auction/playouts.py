"""Playing a game on with every seat at the normal level, as fast as can be."""

from collections.abc import Mapping
from types import MappingProxyType

from engine.auction.game import AuctionGame
from engine.players.auction import building
from engine.players.auction.normal import best_move, usual_outlook
from engine.players.auction.outlook import Outlook
from engine.players.auction.weights import WEIGHTS
from engine.protocol import Action

# For a lot, the points by which each seat overrates it.
Whims = Mapping[int | None, list[float]]
NO_WHIMS: Whims = MappingProxyType({})


def finish_auction(game: AuctionGame, outlook: Outlook, whims: Whims = NO_WHIMS) -> None:
    """Nothing is built meanwhile, so one outlook serves all the playouts of an auction.

    It goes on hoping for lots that have since been sold, so play differs a little from the normal level's.
    """
    state = game.state
    while state.offer:
        seat, opinions = state.turn, whims.get(state.lot)
        for action in best_move(game, outlook, opinions[seat] if opinions else 0):
            game.apply(seat, action)


def finish_building(game: AuctionGame) -> list[tuple[int, Action]]:
    """It leaves the next round begun, or the game over. Returns what each seat did."""
    state, weights, done = game.state, WEIGHTS[game.edition.name], []
    while state.step == "build":
        seat = state.turn
        for action in building.build(game, weights):
            game.apply(seat, action)
            done.append((seat, action))
    return done


def finish_round(game: AuctionGame, whims: Whims = NO_WHIMS) -> None:
    finish_auction(game, usual_outlook(game.view(None)), whims)
    finish_building(game)


def finish_game(game: AuctionGame, whims: Whims = NO_WHIMS) -> None:
    while game.state.step != "over":
        finish_round(game, whims)
