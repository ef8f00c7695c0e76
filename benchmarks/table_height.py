"""How tall the table stands on a phone, at every decision of whole four-player games.

python -m benchmarks.table_height --games 10
"""

from argparse import ArgumentParser
from itertools import product
from statistics import median, quantiles

from engine.games import GAMES
from render.height import height
from render.wording import LANGUAGES
from tests.support.heights import TALLEST, USUAL_HEIGHTS, decisions, shown


def measure(game: str, humans: int, plans: bool, seeds: range) -> dict[str, list[float]]:
    heights: dict[str, list[float]] = {language: [] for language in LANGUAGES}
    for seed in seeds:
        for session in decisions(game, seed, humans, planners=humans * plans):
            if session.table.status == "playing":
                for language, measured in heights.items():
                    measured.append(height(shown(session, language)))
    return heights


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each kind")
    parser.add_argument("--seed", type=int, default=100, help="the first game's")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    print("| Game | Humans | Plans | Language | Decisions | Median | 90th percentile | Tallest |")
    print("|---|---|---|---|---|---|---|---|")
    for game, rules in GAMES.items():
        for humans, plans in product((4, 1), (False, True) if rules.advance_orders else (False,)):
            for language, heights in measure(game, humans, plans, seeds).items():
                cells = (
                    *(
                        game,
                        humans,
                        "yes" if plans else "no",
                        language,
                        len(heights),
                        f"{median(heights):.0f}",
                    ),
                    f"{quantiles(heights, n=10)[-1]:.0f} (target {USUAL_HEIGHTS[game]})",
                    f"{max(heights):.0f} (target {TALLEST[game]})",
                )
                print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
