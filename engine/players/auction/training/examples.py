"""Games between hand-written players of many styles, from which the expert learns what rivals do."""

from functools import partial
from random import Random

from msgspec.structs import replace

from engine.auction.actions import Auction
from engine.auction.cards import CardSet
from engine.auction.edition import SHORT_GAME
from engine.auction.game import AuctionView
from engine.games import GAMES
from engine.players.auction.normal import best_move
from engine.players.auction.valuation import Valuation
from engine.players.auction.weights import WEIGHTS, Weights
from engine.players.match import Match, play_match
from engine.players.protocol import Choice, Effort, Player, PlayerContext
from engine.players.roster import PLAYERS

_HARD_EVERY = 9  # One table in so many is all hard. Such a game costs as much as 70 others.
_HARD_ITERATIONS = (4, 8, 8, 30)
_VALUES = ("taler", "open_link", "open_bonus", "supply", "discount", "pick", "gavel", "takings")


def _styled(
    weights: Weights, noise: float, careless: float, view: AuctionView, context: PlayerContext
) -> Choice:
    """The normal level with other weights. It misjudges lots, and offers a share of them at random."""
    rng = context.rng
    if view.state.step == "choose" and rng.random() < careless:
        return Choice((Auction(rng.choice(view.state.offer)),))
    return Choice(best_move(view, Valuation(view, weights), rng.gauss(0, noise)))


def _random_player(game: str, rng: Random) -> Player:
    if (kind := rng.random()) < 0.2:
        return PLAYERS[game]["normal" if kind < 0.14 else "easy"]
    usual, changes = WEIGHTS[game], {}
    if rng.random() < 0.55:
        changes["margin"] = rng.uniform(-2, 3.5)
    if rng.random() < 0.5:
        share = rng.uniform(-0.2, 1.2)
        changes |= {name: share + rng.gauss(0, 0.1) for name in ("early_bid", "last_bid")}
    if rng.random() < 0.3:
        changes["envy"] = rng.uniform(0, 0.8)
    if rng.random() < 0.45:
        changes["denial"] = rng.uniform(-2.5, 4.5)
    if rng.random() < 0.25:
        changes |= {name: getattr(usual, name) * rng.lognormvariate(0, 0.4) for name in _VALUES}
    noise, careless = rng.choice((0, 0, 0, 0.5, 1, 2)), rng.choice((0, 0, 0, 0.2, 1))
    return partial(_styled, replace(usual, **changes), noise, careless)


def is_hard_table(number: int) -> bool:
    return number % _HARD_EVERY == 0


def random_table(game: str, rng: Random) -> tuple[int, dict[str, bool]]:
    """A number of players, and the lobby's switches."""
    options = {name: rng.random() < 0.85 for name, on in GAMES[game].options.items() if on}
    return 3 if rng.random() < 0.25 else 4, {**options, SHORT_GAME: rng.random() < 0.12}


def example_game(cards: CardSet, seed: int, number: int) -> Match:
    game, name = cards.game, f"example {seed} {number}"
    rng = Random(name)
    seats, options = random_table(game, rng)
    if is_hard_table(number):
        players = [PLAYERS[game]["hard"]] * seats
    elif rng.random() < 0.4:
        players = [_random_player(game, rng)] * seats
    else:
        players = [_random_player(game, rng) for _ in range(seats)]
    effort = Effort(rng.choice(_HARD_ITERATIONS))
    return play_match(GAMES[game], cards, players, name, effort, options)
