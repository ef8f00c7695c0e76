"""Imagined games, played to their end as fast as sensible play allows."""

from engine.players.rusty.appraisal import Appraisal
from engine.players.rusty.bargains import offer_to_make
from engine.players.rusty.moves import Move, Moves
from engine.players.rusty.normal import TAKING_GOLD, best, closing, next_move
from engine.players.rusty.outlook import Outlook
from engine.rusty.actions import Accept, Propose
from engine.rusty.game import RustyGame
from engine.rusty.position import END


def make(game: RustyGame, seat: int, move: Move) -> None:
    """An offer is accepted unasked: its maker has already judged it as the other side would."""
    for action in move.actions:
        game.apply(seat, action)
        if isinstance(action, Propose):
            offer = game.state.offers[-1]
            game.apply(offer.to, Accept(offer.id, offer.seal))


def play_out(game: RustyGame, appraisal: Appraisal) -> None:
    """Every seat plays like normal, but does not go back to a kind of move that it is done with."""
    while (seat := game.awaited) is not None:
        if game.consulted or game.state.step != "act":
            seat = game.consulted[0] if game.consulted else seat
            for action in next_move(Outlook(game, seat, appraisal), ()).actions:
                game.apply(seat, action)
        else:
            _play_turn(game, seat, appraisal)


def _play_turn(game: RustyGame, seat: int, appraisal: Appraisal) -> None:
    def after(move: Move) -> Moves:
        make(game, seat, move)
        return Moves(Outlook(game, seat, appraisal))

    moves = Moves(Outlook(game, seat, appraisal))
    while move := best(moves.investments()) or offer_to_make(moves.outlook, ()):
        moves = after(move)
    if moves.due:
        moves = after(TAKING_GOLD)
        while move := best(moves.investments()):
            moves = after(move)
    while move := best(moves.exchanges()) or best(moves.clearance()):
        moves = after(move)
    if END not in (prices := closing(moves.outlook)).actions:
        make(game, seat, prices)
    game.apply(seat, END)
