"""The icons, each drawn on a grid of 100 by 100."""

from functools import lru_cache

from PIL import Image

from render.pictures.palette import (
    BRASS,
    CLAY,
    DUNE,
    GOLD,
    GREEN,
    ICE,
    INK,
    LEMON,
    LINEN,
    MINT,
    PAPER,
    ROSE,
    RUST,
    SEATS,
    SLATE,
    SOFT_INK,
    STEEL,
    STONE,
    STRAW,
    TEAL,
    TIMBER,
    WATER,
    WHITE,
    Colour,
)
from render.pictures.shapes import Shape, disc, draw, line, solid, star

Icon = list[Shape]
_SHIELD = "50,3 ~70,12 92,11 92,50 ~92,80 50,97 ~8,80 8,50 8,11 ~30,12 50,3"


def _block(x: float, y: float, w: float, h: float, fill: Colour, edge: Colour | None = INK) -> Shape:
    return solid([(x, y), (x + w, y), (x + w, y + h), (x, y + h)], fill, edge)


def _log(x: float, y: float) -> Icon:
    return [disc(x, y, 22, TIMBER), disc(x, y, 13, STRAW, None), disc(x, y, 4.5, TIMBER, None)]


def _grain(x: float, y: float, side: int) -> Shape:
    tip = x + 27 * side
    return solid(f"{x},{y} ~{tip},{y} {tip},{y - 24} ~{x},{y - 24} {x},{y}", GOLD)


def _waves(*heights: int) -> Icon:
    return [
        line(f"22,{y} ~31,{y - 11} 41,{y} ~50,{y + 10} 59,{y} ~69,{y - 11} 78,{y}", WHITE, 7) for y in heights
    ]


def _medal(fill: Colour, *emblem: Shape) -> Icon:
    return [disc(50, 50, 49, fill, None), *emblem]


def _token(outline: Shape) -> Icon:
    """A pale rim keeps a token clear on a dark ground, and on its own colour."""
    return [outline._replace(stroke=WHITE, width=15), outline._replace(stroke=None)]


_GOODS: dict[str, Icon] = {
    "stone": [
        solid("6,68 18,32 46,16 76,26 94,62 80,84 24,86", STONE),
        solid("21,34 46,19 74,28 60,48 34,52", LINEN, None),
        line("18,32 34,52 60,48 76,26", INK, 3.5),
        line("60,48 70,84", INK, 3.5),
        line("34,52 24,86", INK, 3.5),
    ],
    "brick": [
        _block(6, 62, 44, 22, RUST),
        _block(50, 62, 44, 22, RUST),
        _block(6, 40, 22, 22, RUST),
        _block(28, 40, 44, 22, RUST),
        _block(72, 40, 22, 22, RUST),
        _block(6, 18, 44, 22, RUST),
        _block(50, 18, 44, 22, RUST),
    ],
    "wood": [*_log(27, 69), *_log(73, 69), *_log(50, 30)],
    "iron": [
        solid(
            "4,28 30,28 30,22 94,22 94,40 ~70,42 70,56 ~70,66 84,70 84,82 26,82 26,70 ~42,66 42,56 "
            "~42,50 32,49 ~10,46 4,28",
            SLATE,
        ),
        line("38,31 85,31", STEEL, 5),
    ],
    "ceramic": [
        solid("32,8 68,8 ~56,24 68,34 ~98,58 66,92 34,92 ~2,58 32,34 ~44,24 32,8", WHITE),
        line("26,60 34,52 42,62 50,52 58,62 66,52 74,60", WATER, 7),
        line("35,77 65,77", WATER, 6),
    ],
    "glass": [
        line("50,56 50,88", INK, 7),
        solid("28,92 ~50,78 72,92", ICE),
        solid("24,8 76,8 ~84,58 50,60 ~16,58 24,8", ICE),
        line("36,20 ~34,38 43,46", WHITE, 7),
    ],
    "electricity": [solid("62,4 18,56 44,56 36,96 82,40 55,40", GOLD)],
    "cable": [
        line("62,40 ~14,30 14,62 ~14,88 42,86 ~60,84 58,72 ~56,62 44,66", INK, 17),
        line("62,40 ~14,30 14,62 ~14,88 42,86 ~60,84 58,72 ~56,62 44,66", CLAY, 8),
        line("78,28 94,28", INK, 8),
        line("78,50 94,50", INK, 8),
        solid("78,16 78,62 ~48,62 48,39 ~48,16 78,16", CLAY),
    ],
    "cement": [
        solid("16,10 ~50,18 84,10 78,26 ~90,54 80,78 86,92 ~50,84 14,92 20,78 ~10,54 22,26", DUNE),
        line("22,26 78,26", INK, 3.5),
        solid("30,68 50,40 70,68", SLATE, None),
    ],
    "steel": [
        solid("12,26 34,8 92,8 70,26", ICE),
        solid("50,40 72,22 72,58 50,76", SLATE),
        solid("50,76 72,58 92,58 92,73 70,92 70,76", SLATE),
        solid("70,26 92,8 92,23 70,42", SLATE),
        solid("12,26 70,26 70,42 50,42 50,76 70,76 70,92 12,92 12,76 32,76 32,42 12,42", STEEL),
    ],
    "plastic": [
        _block(20, 22, 22, 18, ROSE),
        _block(58, 22, 22, 18, ROSE),
        _block(8, 38, 84, 44, ROSE),
        line("19,50 44,50", PAPER, 6),
    ],
    "computers": [
        _block(40, 68, 20, 18, SLATE),
        line("26,88 74,88", INK, 8),
        _block(6, 12, 88, 58, LINEN),
        _block(15, 21, 70, 40, TEAL, None),
        line("26,31 38,41 26,51", MINT, 6),
        line("47,51 62,51", MINT, 6),
    ],
    "any": [
        solid("50,6 94,50 50,94 6,50", WHITE),
        solid("50,10 70,30 50,50 30,30", GOLD, None),
        solid("90,50 70,70 50,50 70,30", WATER, None),
        solid("50,90 30,70 50,50 70,70", MINT, None),
        solid("10,50 30,30 50,50 30,70", RUST, None),
        solid(star(50, 50, (27, 9), 4), WHITE, None),
    ],
    "clay": [
        solid("6,76 ~4,54 24,50 ~26,20 52,20 ~76,20 78,48 ~98,54 94,76 ~50,92 6,76", CLAY),
        line("24,50 ~40,48 48,60", TIMBER, 5),
        line("78,48 ~66,50 64,66", TIMBER, 5),
        line("40,35 ~48,29 58,32", PAPER, 5),
    ],
    "food": [
        line("50,96 50,40", INK, 6),
        solid("50,42 ~28,22 50,4 ~72,22 50,42", GOLD),
        *(_grain(50, y, side) for y in (60, 85) for side in (-1, 1)),
    ],
    "sulphur": [
        solid("26,88 6,52 12,34 30,42 48,88", LEMON),
        solid("54,88 70,44 88,36 94,54 76,88", LEMON),
        solid("36,88 30,28 50,6 70,28 64,88", LEMON),
        line("50,24 50,76", BRASS, 4),
    ],
    "cog": [solid(star(50, 50, (45, 45, 33, 33), 8), STEEL), disc(50, 50, 13, PAPER)],
}

_NETWORKS: dict[str, Icon] = {
    "canal": _medal(
        WATER,
        solid("16,46 84,46 72,62 28,62", WHITE, None),
        _block(36, 26, 22, 15, WHITE, None),
        line("28,75 ~39,68 50,75 ~61,82 72,75", WHITE, 6),
    ),
    "port": _medal(
        SLATE,
        line("50,30 50,80", WHITE, 8),
        line("36,42 64,42", WHITE, 7),
        disc(50, 23, 7, None, WHITE),
        line("22,56 ~28,80 50,80 ~72,80 78,56", WHITE, 8),
    ),
    "tracks": _medal(
        TIMBER,
        line("41,18 33,82", WHITE, 7),
        line("59,18 67,82", WHITE, 7),
        *(line(f"{50 - half},{y} {50 + half},{y}", WHITE, 6) for y, half in ((31, 19), (50, 23), (69, 27))),
    ),
    "pipeline": _medal(
        GREEN,
        _block(20, 52, 60, 18, WHITE, None),
        _block(16, 45, 9, 32, WHITE, None),
        _block(75, 45, 9, 32, WHITE, None),
        line("50,52 50,30", WHITE, 9),
        line("35,28 65,28", WHITE, 8),
    ),
    "data": _medal(
        ROSE,
        line("50,26 50,52 28,68", WHITE, 6),
        line("50,52 72,68", WHITE, 6),
        *(disc(x, y, 11, WHITE, None) for x, y in ((50, 25), (27, 68), (73, 68))),
    ),
    "river": _medal(WATER, *_waves(32, 50, 68)),
    "power": _medal(
        GOLD,
        line("33,84 50,14 67,84", INK, 7),
        line("26,34 74,34", INK, 7),
        line("22,52 78,52", INK, 7),
        line("41,54 65,80", INK, 5),
        line("59,54 35,80", INK, 5),
    ),
}

_KINDS: dict[str, Icon] = {
    "factory": [
        solid("8,88 8,42 30,56 30,42 52,56 52,42 68,52 70,12 88,12 92,88", CLAY),
        *(_block(x, 67, 12, 11, INK, None) for x in (18, 40, 62)),
    ],
    "technology": [
        solid("36,70 64,70 62,88 50,94 38,88", STEEL),
        solid("36,70 ~36,60 26,50 ~16,36 26,20 ~34,6 50,6 ~66,6 74,20 ~84,36 74,50 ~64,60 64,70", STRAW),
        line("50,68 50,48 40,36", INK, 4),
        line("50,48 60,36", INK, 4),
    ],
    "bonus": [
        solid("34,54 22,92 38,86 48,96 54,60", GREEN),
        solid("66,54 78,92 62,86 52,96 46,60", GREEN),
        solid(star(50, 38, (34, 28), 10), MINT),
        solid(star(50, 39, (19, 8), 5), INK, None),
    ],
    "raw": [
        solid("18,42 ~22,22 38,24 ~50,6 64,22 ~80,22 82,42", STONE),
        solid("6,42 94,42 82,76 18,76", TIMBER),
        disc(32, 81, 11, LINEN),
        disc(68, 81, 11, LINEN),
    ],
    "joker": [
        solid("22,74 ~28,50 10,48 ~30,22 50,56 ~70,22 90,48 ~72,50 78,74", RUST),
        solid("36,74 ~34,38 50,18 ~66,38 64,74", STRAW),
        _block(20, 74, 60, 14, STRAW),
        disc(11, 54, 7, GOLD),
        disc(89, 54, 7, GOLD),
        disc(50, 14, 7, GOLD),
    ],
    "producer": [
        line("62,34 14,88", INK, 17),
        line("62,34 14,88", TIMBER, 8),
        solid("20,14 ~86,2 92,72 ~70,26 20,14", STEEL),
    ],
    "order-red": [solid("50,8 94,50 80,50 80,90 20,90 20,50 6,50", WHITE), _block(41, 60, 18, 30, RUST)],
    "order-yellow": [solid(star(50, 50, (46, 30), 10), WHITE), disc(50, 50, 17, GOLD)],
    "order-green": [solid("18,82 ~2,14 90,10 ~94,92 18,82", WHITE), line("8,92 62,40", GREEN, 7)],
    "order-blue": [
        solid("50,6 ~82,46 82,62 ~80,92 50,92 ~20,92 18,62 ~18,46 50,6", WHITE),
        line("33,62 ~34,76 48,78", WATER, 7),
    ],
    "warehouse": [
        solid("8,88 8,40 50,12 92,40 92,88", DUNE),
        _block(28, 50, 44, 38, TIMBER),
        line("28,50 72,88", INK, 4),
        line("72,50 28,88", INK, 4),
    ],
    "market": [
        line("18,46 18,70"),
        line("82,46 82,70"),
        _block(12, 68, 76, 20, TIMBER),
        solid("18,14 82,14 94,46 6,46", WHITE),
        solid("18,14 31,14 24,46 6,46", RUST),
        solid("44,14 56,14 59,46 41,46", RUST),
        solid("69,14 82,14 94,46 76,46", RUST),
    ],
    "order": [
        solid("18,6 64,6 82,24 82,94 18,94", PAPER),
        line("31,30 54,30"),
        line("31,46 68,46"),
        disc(58, 72, 12, RUST, None),
    ],
    "crate": [
        _block(10, 12, 80, 76, CLAY),
        _block(23, 25, 54, 50, TIMBER),
        solid("23,75 23,64 66,25 77,25 77,36 34,75", CLAY),
    ],
}

_SIGNS: dict[str, Icon] = {
    "coin": [disc(50, 50, 49, BRASS, None), disc(50, 50, 43, GOLD, None)],
    "cash": [
        disc(50, 50, 49, GOLD, None),
        disc(50, 50, 36, None, BRASS),
        solid(star(50, 50, (22, 13), 8), BRASS, None),
    ],
    "points": [solid(_SHIELD, GREEN, GREEN)],
    "score": [solid(_SHIELD, GREEN, MINT), solid(star(50, 50, (29, 12), 5), WHITE, None)],
    "lost-points": [solid(_SHIELD, LINEN, SOFT_INK), line("18,76 86,18", RUST, 7)],
    "discount": [solid("3,50 24,16 97,16 97,84 24,84", GOLD, BRASS)],
    "economy": [
        solid(star(50, 50, (47,), 6), SLATE, STEEL),
        line("26,64 43,46 54,57 70,38", WHITE, 8),
        solid("57,31 78,28 76,50", WHITE, None),
    ],
    "turn": _medal(GOLD, solid("36,24 78,50 36,76", INK, None)),
    "gavel": _medal(
        GOLD,
        disc(50, 50, 44, INK, None),
        line("52,46 26,74", GOLD, 9),
        solid("52,16 82,46 67,61 37,31", GOLD, None),
        line("52,78 72,78", GOLD, 6),
    ),
    "latest": _medal(INK, solid(star(50, 50, (38, 11), 4), WHITE, None)),
    "first": _medal(SOFT_INK, line("34,22 34,80", WHITE, 7), solid("34,20 78,37 34,55", WHITE, None)),
    "bank": [
        *(_block(x, 38, 12, 42, PAPER) for x in (18, 44, 70)),
        solid("6,36 50,8 94,36", GOLD),
        _block(8, 80, 84, 11, GOLD),
    ],
    "held": [
        solid("24,10 76,10 ~76,38 55,50 ~76,62 76,90 24,90 ~24,62 45,50 ~24,38 24,10", WHITE),
        solid("29,87 ~32,68 50,62 ~68,68 71,87", BRASS, None),
        solid("35,30 65,30 50,45", BRASS, None),
        line("18,9 82,9", TIMBER, 10),
        line("18,91 82,91", TIMBER, 10),
    ],
    "leaving": [disc(50, 50, 42, WHITE, RUST)._replace(width=12), line("50,28 50,52 68,62", RUST, 10)],
    "late": [disc(50, 50, 44, WHITE), line("50,24 50,52 70,62", INK, 8)],
    "expired": _medal(SOFT_INK, line("32,32 68,68", WHITE, 11), line("68,32 32,68", WHITE, 11)),
    "spent": _medal(STONE, line("28,52 44,68 72,34", WHITE, 11)),
    "lacking": [disc(50, 50, 42, WHITE, RUST)._replace(width=14), line("24,76 76,24", RUST, 13)],
    "arrow": [solid("8,38 50,38 50,16 94,50 50,84 50,62 8,62", SOFT_INK, None)],
    "link": [
        line("16,50 84,50", SOFT_INK, 30),
        line("14,50 28,50", PAPER, 6),
        line("43,50 57,50", PAPER, 6),
        line("72,50 86,50", PAPER, 6),
    ],
    "more": [disc(x, 60, 10, INK, None) for x in (18, 50, 82)],
    "crown": [solid("14,82 6,26 32,48 50,14 68,48 94,26 86,82", GOLD)],
}

_TOKENS = (
    disc(50, 50, 41, SEATS[0]),
    _block(14, 14, 72, 72, SEATS[1]),
    solid("50,8 92,50 50,92 8,50", SEATS[2]),
    solid("50,90 ~8,58 8,36 ~10,13 30,13 ~44,13 50,28 ~56,13 70,13 ~90,13 92,36 ~92,58 50,90", SEATS[3]),
)

ICONS: dict[str, Icon] = {
    **_GOODS,
    **_NETWORKS,
    **_KINDS,
    **_SIGNS,
    **{f"seat-{seat}": _token(outline) for seat, outline in enumerate(_TOKENS)},
}


@lru_cache(maxsize=400)
def sprite(name: str, size: int) -> Image.Image:
    large = Image.new("RGBA", (4 * size, 4 * size))
    draw(large, ICONS[name], size / 25)
    return large.reduce(4)
