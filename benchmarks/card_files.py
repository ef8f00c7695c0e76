"""How long the card reader takes over good files, and over the worst that fit its size limit."""

import time

from data.cards.builtin import builtin_text
from data.cards.reader import LARGEST, BadCardSet, read_cards
from engine.games import GAMES

RUNS = 3


def filled(head: str, unit: str, tail: str = "") -> bytes:
    return (head + unit * ((LARGEST - len(head + tail)) // len(unit.encode())) + tail).encode()


def near_miss_links() -> bytes:
    name = "abcdefghijklmnopqrstuvwxyz"
    cards = []
    for card in range(119):
        links = [f"{name}{card}.{link}" for link in range(6)]
        cards.append(f'{{name="{name}{card}",era=1,column="A",kind="factory",links={links}}}')
    return f'game="industry"\ncard=[{",".join(cards)}]'.encode()


def main() -> None:
    files = {f"Built-in {game}": builtin_text(game).encode() for game in GAMES} | {
        "Over the size limit": b"#" * (LARGEST + 1),
        "Nested brackets": filled("a=", "["),
        "Dotted keys": filled("", "a.", "a=1"),
        "Unclosed quotes": filled("a=", '"\\"'),
        "A name of stacked accents": filled('game="industry"\ncard=[{name="a', "\u0301\u0323", '"}]'),
        "Numbers in place of cards": filled('game="industry"\ncard=[', "1,", "]"),
        "Near-miss links": near_miss_links(),
    }
    print("| File | Faults | CPU ms |\n|---|---:|---:|")
    for name, raw in files.items():
        times, faults = [], 0
        for _ in range(RUNS):
            started = time.process_time()
            try:
                read_cards(raw)
            except BadCardSet as refusal:
                faults = len(refusal.faults)
            times.append(time.process_time() - started)
        print(f"| {name} | {faults} | {1000 * max(times):.0f} |")


if __name__ == "__main__":
    main()
