"""Playing a game to its end quickly, with every seat at about the normal level."""

from engine.players.rusty.bargains import offer_to_make
from engine.players.rusty.card_values import CardValues
from engine.players.rusty.moves import Moves, RatedMove
from engine.players.rusty.normal import TAKING_GOLD, best, closing, next_move
from engine.players.rusty.valuation import Valuation
from engine.rusty.actions import Accept, Propose
from engine.rusty.game import RustyGame
from engine.rusty.position import END


def make_move(game: RustyGame, seat: int, move: RatedMove) -> None:
    """Apply a move. Any offer in it is accepted at once, since it was priced for the other side to accept."""
    for action in move.actions:
        game.apply(seat, action)
        if isinstance(action, Propose):
            offer = game.state.offers[-1]
            game.apply(offer.to, Accept(offer.id, offer.seal))


def play_out(game: RustyGame, card_values: CardValues) -> list[int]:
    """Finish the game, and return the final scores. For speed, no seat returns to an earlier kind of move."""
    while (seat := game.awaited) is not None:
        if game.consulted or game.state.step != "act":
            seat = game.consulted[0] if game.consulted else seat
            for action in next_move(Valuation(game, seat, card_values), ()).actions:
                game.apply(seat, action)
        else:
            _play_turn(game, seat, card_values)
    return [score.total for score in game.scores()]


def _play_turn(game: RustyGame, seat: int, card_values: CardValues) -> None:
    def after(move: RatedMove) -> Moves:
        make_move(game, seat, move)
        return Moves(Valuation(game, seat, card_values))

    moves = Moves(Valuation(game, seat, card_values))
    while move := best(moves.investments()) or offer_to_make(moves.valuation, ()):
        moves = after(move)
    if moves.due:
        moves = after(TAKING_GOLD)
        while move := best(moves.investments()):
            moves = after(move)
    while move := best(moves.exchanges()) or best(moves.clearance()):
        moves = after(move)
    if END not in (prices := closing(moves.valuation)).actions:
        make_move(game, seat, prices)
    game.apply(seat, END)
