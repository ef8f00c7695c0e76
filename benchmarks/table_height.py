"""How tall the table stands on a phone, at every decision of whole four-player games.

python -m benchmarks.table_height --games 10
"""

from argparse import ArgumentParser
from statistics import median, quantiles

from engine.games import GAMES
from render.height import TALLEST, height
from render.wording import LANGUAGES
from tests.support.heights import USUAL_HEIGHTS, decisions, shown


def measure(game: str, humans: int, seeds: range) -> dict[str, list[float]]:
    heights: dict[str, list[float]] = {language: [] for language in LANGUAGES}
    for seed in seeds:
        for session in decisions(game, seed, humans):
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
    print(f"| Game | Humans | Language | Decisions | Median | 90th percentile | Tallest (target {TALLEST}) |")
    print("|---|---|---|---|---|---|---|")
    for game in GAMES:
        for humans in (4, 1):
            for language, heights in measure(game, humans, seeds).items():
                ninetieth = quantiles(heights, n=10)[-1]
                figures = f"{median(heights):.0f} | {ninetieth:.0f} (target {USUAL_HEIGHTS[game]})"
                print(f"| {game} | {humans} | {language} | {len(heights)} | {figures} | {max(heights):.0f} |")


if __name__ == "__main__":
    main()
