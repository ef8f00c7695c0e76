"""Playing a game on as fast as can be, with every seat at the normal level or with its own habits."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from engine.auction.game import AuctionGame
from engine.players.auction import building
from engine.players.auction.habits import Habits
from engine.players.auction.normal import best_move, usual_valuation
from engine.players.auction.valuation import Valuation
from engine.players.auction.weights import WEIGHTS
from engine.protocol import Action

# For each lot, the points by which each seat overrates it.
Noise = Mapping[int | None, list[float]]
NO_NOISE: Noise = MappingProxyType({})


def finish_auction(
    game: AuctionGame, valuation: Valuation, noise: Noise = NO_NOISE, habits: Sequence[Habits] = ()
) -> None:
    """Play the rest of the auction. Nothing is built meanwhile, so one valuation serves all its playouts.

    That valuation still counts on lots that have since been sold, so play differs a little from the normal
    level's.
    """
    state = game.state
    while state.offer:
        seat, opinions = state.turn, noise.get(state.lot)
        choose = habits[seat].move if habits else best_move
        for action in choose(game, valuation, opinions[seat] if opinions else 0):
            game.apply(seat, action)


def finish_building(game: AuctionGame) -> list[tuple[int, Action]]:
    """Play the building phase, up to the next round or the end of the game. Returns what each seat did."""
    state, weights, done = game.state, WEIGHTS[game.edition.name], []
    while state.step == "build":
        seat = state.turn
        for action in building.build(game, weights):
            game.apply(seat, action)
            done.append((seat, action))
    return done


def finish_round(game: AuctionGame, noise: Noise = NO_NOISE, habits: Sequence[Habits] = ()) -> None:
    finish_auction(game, usual_valuation(game.view(None)), noise, habits)
    finish_building(game)


def finish_game(game: AuctionGame, noise: Noise = NO_NOISE) -> None:
    while game.state.step != "over":
        finish_round(game, noise)
