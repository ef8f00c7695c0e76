"""The time and memory that reading takes: of good card files, and of the worst within the size limits."""

import time
import tracemalloc
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from data.cards.builtin import builtin_cards, builtin_text
from data.cards.csv_file import write_csv
from data.cards.faults import BadCardSet
from data.cards.files import LARGEST, read_card_file
from data.cards.workbook_writer import write_workbook
from engine.games import GAMES
from render.wording import Wording

RUNS = 3
FULL_ROW = b"<row>" + b"<c><v>1</v></c>" * 100 + b"</row>"


def filled(head: str, unit: str, tail: str = "") -> bytes:
    return (head + unit * ((LARGEST - len(head + tail)) // len(unit.encode())) + tail).encode()


def near_miss_links() -> bytes:
    name = "abcdefghijklmnopqrstuvwxyz"
    cards = []
    for card in range(119):
        links = [f"{name}{card}.{link}" for link in range(6)]
        cards.append(f'{{name="{name}{card}",era=1,column="A",kind="factory",links={links}}}')
    return f'game="industry"\ncard=[{",".join(cards)}]'.encode()


def workbook(game: str, part: str = "", marker: bytes = b"", padding: bytes = b"") -> bytes:
    """A built-in set's workbook, with padding before a marker in one of its parts."""
    packed = BytesIO()
    clean = BytesIO(write_workbook(game, builtin_cards(game), Wording()))
    with ZipFile(clean) as source, ZipFile(packed, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            xml = source.read(name)
            target.writestr(name, xml.replace(marker, padding + marker, 1) if part and part in name else xml)
    return packed.getvalue()


def fault_count(name: str, raw: bytes) -> int:
    try:
        read_card_file(name, raw)
    except BadCardSet as refusal:
        return len(refusal.faults)
    return 0


def main() -> None:
    toml = {f"Built-in {game}": builtin_text(game).encode() for game in GAMES} | {
        "Over the size limit": b"#" * (LARGEST + 1),
        "Nested brackets": filled("a=", "["),
        "Dotted keys": filled("", "a.", "a=1"),
        "Unclosed quotes": filled("a=", '"\\"'),
        "A name of stacked accents": filled('game="industry"\ncard=[{name="a', "\u0301\u0323", '"}]'),
        "Numbers in place of cards": filled('game="industry"\ncard=[', "1,", "]"),
        "Near-miss links": near_miss_links(),
    }
    header = write_csv("industry", builtin_cards("industry")).decode().partition("\n")[0] + "\n"
    csv = {
        "Built-in industry": write_csv("industry", builtin_cards("industry")),
        "Rows of near misses": filled(header, "factry," * 21 + "\n"),
        "Wide rows": filled("", "name," * 100 + "\n"),
    }
    xlsx = {f"Built-in {game}": workbook(game) for game in GAMES} | {
        "Unpacks to 500 MB": workbook("industry", "sheet2", b"</sheetData>", b" " * 500_000_000),
        "Too many styles": workbook("industry", "styles", b"</cellXfs>", b"<xf/>" * 700_000),
        "The most styles": workbook("industry", "styles", b"</cellXfs>", b"<xf/>" * 190_000),
        "The most cells": workbook("industry", "sheet2", b"</sheetData>", FULL_ROW * 900),
    }
    print("| File | Faults | CPU ms | Peak MB |\n|---|---:|---:|---:|")
    for ending, files in {"toml": toml, "csv": csv, "xlsx": xlsx}.items():
        for name, raw in files.items():
            times = []
            for _ in range(RUNS):
                started = time.process_time()
                fault_count(f"cards.{ending}", raw)
                times.append(time.process_time() - started)
            tracemalloc.start()
            faults = fault_count(f"cards.{ending}", raw)
            peak = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
            print(f"| {name}, {ending} | {faults} | {1000 * max(times):.0f} | {peak:.0f} |")


if __name__ == "__main__":
    main()
