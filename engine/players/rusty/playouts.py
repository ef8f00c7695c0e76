"""Playing a game to its end quickly, with every seat at the normal level."""

from engine.players.rusty.card_values import values_of
from engine.players.rusty.moves import RatedMove
from engine.players.rusty.normal import next_move
from engine.players.rusty.valuation import Valuation
from engine.players.rusty.weights import WEIGHTS
from engine.rusty.actions import Accept, Propose
from engine.rusty.game import RustyGame


def make_move(game: RustyGame, seat: int, move: RatedMove) -> None:
    """Apply a move. Any offer in it is accepted at once, since it was priced for the other side to accept."""
    for action in move.actions:
        game.apply(seat, action)
        if isinstance(action, Propose):
            offer = game.state.offers[-1]
            game.apply(offer.to, Accept(offer.id, offer.seal))


def play_out(game: RustyGame) -> list[int]:
    """Finish the game, and return the final scores."""
    card_values = values_of(game.cards, WEIGHTS)
    while (seat := game.awaited) is not None:
        if not game.consulted:
            make_move(game, seat, next_move(Valuation(game, seat, card_values), ()))
            continue
        # An offer that was open already may be anybody's, so it is answered on its merits.
        seat = game.consulted[0]
        for action in next_move(Valuation(game, seat, card_values), ()).actions:
            game.apply(seat, action)
    return [score.total for score in game.scores()]
