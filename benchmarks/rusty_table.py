"""The CPU time of making Rusty Industry's table message, which is done at every click."""

from random import Random
from statistics import median, quantiles
from time import process_time

from data.cards.builtin import builtin_cards
from engine.players.protocol import Brief, Effort
from engine.players.rusty.normal import normal
from engine.rusty.game import RustyGame
from render.rusty.presenter import RustyPresenter
from render.stage import Stage
from render.wording import LANGUAGES, Wording

GAMES = 10


def main() -> None:
    presenter = RustyPresenter()
    for language in LANGUAGES:
        times = []
        for seed in range(GAMES):
            brief = Brief(Random(seed), Effort(1))
            game = RustyGame.deal(builtin_cards("rusty"), 4, {}, brief.rng)
            while game.awaited is not None:
                stage = Stage(game.view(None), ("Ada", "Bo", "Cy", "Di"), Wording(language))
                began = process_time()
                presenter.table(stage)
                times.append(1000 * (process_time() - began))
                seat = (*game.consulted, game.awaited)[0]
                for action in normal(game.view(seat), brief).actions:
                    game.apply(seat, action)
        slow = quantiles(times, n=100)[-1]
        print(
            f"{language}: {len(times)} tables, median {median(times):.2f} ms, 99th percentile {slow:.2f} ms"
        )


if __name__ == "__main__":
    main()
