"""Finished games to review."""

from functools import cache

from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.players.match import Played, play_match, play_on
from engine.players.protocol import Effort, PlayerContext
from engine.players.roster import PLAYERS, at_random
from engine.review.attempts import attempt
from engine.review.decisions import position_before
from engine.table.model import Entry
from engine.table.replay import replay


def log_of(moves):
    return [
        Entry(number, seat, "forced" if forced else "computer", tuple(actions), tuple(events))
        for number, (seat, forced, actions, events) in enumerate(moves, 1)
    ]


def random_move(game, view, rng):
    """A whole decision, made at random."""
    clicks, tried = [], attempt(game, view, ())
    while not tried.over:
        clicks.append(at_random(tried.game.view(view.seat), PlayerContext(rng, Effort(0))).actions)
        tried = attempt(game, view, clicks)
    return tried.move


def with_move(game, match, number, move):
    """The log of the same game, but with this move at this number, and normal computers after it."""
    position = position_before(match.deal, log_of(match.moves), number)
    planted = [Played(seat, False, (action,), position.apply(seat, action)) for seat, action in move]
    players = [PLAYERS[game]["normal"]] * position.players
    rest = play_on(position, players, number, Effort(0))
    return log_of([*match.moves[: number - 1], *planted, *rest.moves])


@cache
def finished(game, level="easy", seed=0, players=4):
    """The deal and the log of a game between computers."""
    match = play_match(GAMES[game], builtin_cards(game), [PLAYERS[game][level]] * players, seed, Effort(0))
    return match.deal, log_of(match.moves)


def from_round(deal, log, number):
    """The same game, as if it had been dealt as this round began. The later, the quicker its review."""
    game = deal.copy()
    for entry, _ in replay(game, log):
        if game.round == number:
            return game, log[entry.number :]
    raise AssertionError(f"The game has no round {number}")
