"""Train the expert's networks for one game, from a seed: `python -m benchmarks.training industria`."""

from functools import partial
from pathlib import Path
from random import Random
from time import process_time
from typing import Annotated

# isort: off
import engine.players.auction.learned  # noqa: F401 (It keeps numpy to one thread, if it comes first.)
import numpy as np

# isort: on
import typer

from cli.series import each_game
from cogs.computers.search_pool import cores
from data.cards.builtin import builtin_cards
from engine.auction.cards import CardSet
from engine.auction.game import AuctionGame
from engine.players.auction.learned.batch import NOBODY
from engine.players.auction.learned.network import Network
from engine.players.auction.learned.storage import any_cards_file, save, weights_file
from engine.players.auction.training.examples import example_game, is_hard_table
from engine.players.auction.training.imitation import Observed, learn_rivals, losses, observe
from engine.players.auction.training.reinforcement import ValueTrainer
from engine.players.auction.training.varied_cards import varied_cards
from engine.players.auction.weights import WEIGHTS
from engine.players.protocol import SeenMove

GAMES_AT_ONCE = 96
_CHECKED = 20  # One example game in so many is left out of training, to check it by.
_GAMES_A_SET = 12  # Of the example games for any cards.
_REPORT_EVERY = 10  # Generations.


def _observed(cards: CardSet, seed: int, any_cards: bool, number: int) -> Observed:
    if any_cards:
        cards = varied_cards(cards, Random(f"cards {seed} {number // _GAMES_A_SET}"))
    match = example_game(cards, seed, number)
    assert isinstance(match.deal, AuctionGame)
    moves = [SeenMove(move.seat, move.actions, move.events) for move in match.moves]
    return observe(match.deal, moves, is_hard_table(number))


def _rivals_from(examples: list[Observed], seed: int, any_cards: bool) -> Network:
    taught = [each for number, each in enumerate(examples, 1) if number % _CHECKED]
    rivals = learn_rivals(taught, np.random.default_rng([seed, 0]), any_cards)
    for hard, name in ((True, "hard"), (False, "the other styles")):
        if unseen := [each for each in examples[_CHECKED - 1 :: _CHECKED] if each.hard == hard]:
            print(f"Cross-entropy on unseen games of {name}: {losses(rivals, unseen, True)}", flush=True)
    return rivals


def _practise(trainer: ValueTrainer, generations: int) -> None:
    own, others, wins = [], [], []
    for done in range(1, generations + 1):
        ends, scores, _ = trainer.generation(GAMES_AT_ONCE, (done - 1) / generations)
        rows = np.flatnonzero(ends.expert != NOBODY)
        if ends.players == 4:
            own += list(mine := scores[rows, ends.expert[rows]])
            others += list((scores[rows].sum(1) - mine) / 3)
            wins += list(mine >= scores[rows].max(1))
        if own and (done % _REPORT_EVERY == 0 or done == generations):
            print(
                f"{done * GAMES_AT_ONCE:,} games, {process_time():.0f} s of CPU. At tables of four: "
                f"{np.mean(own):.1f} points against {np.mean(others):.1f}, first in {np.mean(wins):.0%}.",
                flush=True,
            )
            own, others, wins = [], [], []


def main(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(WEIGHTS)}.")],
    any_cards: Annotated[
        bool, typer.Option("--any-cards", help="Train the networks that play a server's own cards.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    examples: Annotated[int, typer.Option(min=10, help="Games that teach the rivals' network.")] = 1080,
    generations: Annotated[
        int, typer.Option(min=1, help=f"Batches of {GAMES_AT_ONCE} practice games.")
    ] = 150,
    output: Annotated[Path | None, typer.Option(show_default="the file that ships")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Processes that play the example games.")] = cores(),
) -> None:
    if game not in WEIGHTS:
        raise typer.BadParameter(f"Choose one of: {', '.join(WEIGHTS)}.", param_hint="GAME")
    cards = builtin_cards(game)
    assert isinstance(cards, CardSet)
    games = list(each_game(partial(_observed, cards, seed, any_cards), examples, jobs))
    trainer = ValueTrainer(cards, _rivals_from(games, seed, any_cards), games, seed, any_cards)
    _practise(trainer, generations)
    save(trainer.networks, output or (any_cards_file(game) if any_cards else weights_file(cards)))


if __name__ == "__main__":
    typer.run(main)
