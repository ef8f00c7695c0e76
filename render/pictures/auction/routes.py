"""Finding routes between the cards of the full board, for the links and networks of any card set."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from engine.auction.cards import PER_ERA, CardSet, Network
from render.pictures.auction.layout import ALLEY, CARD_HEIGHT, Look

Node = tuple[int, int]  # A place on the grid of lanes, by column and row.
Route = list[tuple[int, int]]  # Its ends and corners, in pixels.

_DOORS = (-38, 0, 38)  # Where a route may leave a card's top or bottom, measured from its middle.
_HEADINGS = ((1, 0), (-1, 0), (0, 1), (0, -1))
# What a route would go out of its way to avoid, in pixels. Nothing is forbidden, so a way always exists.
_BEND, _CROSSING, _TOUCHING, _WRONG_DOOR = 40, 20, 300, 25
_SHARING = 12  # For each pixel of a lane that is already taken.


class Routes(NamedTuple):
    networks: dict[Network, list[Route]]  # The main line, then a branch to each card.
    links: dict[tuple[int, int], Route]


class _Streets:
    """Lanes that run between the cards, with three nodes inside each card where routes end."""

    def __init__(self, look: Look, eras: int) -> None:
        self.xs = [look.card(0).x - ALLEY // 2]
        for column in range(PER_ERA):
            card = look.card(column)
            self.xs += [*(card.centre[0] + door for door in _DOORS), card.right + ALLEY // 2]
        self.ys = [look.card(0).y - ALLEY // 2]
        self.rows: list[int] = []
        for era in range(1, eras + 1):
            card = look.era(era)
            self.rows.append(len(self.ys))
            self.ys.append(card.centre[1])
            street = [card.bottom + look.street // 2 + lane for lane in look.lanes]
            self.ys += street if era < eras else [card.bottom + ALLEY // 2]
        self.indoors = {node for place in range(eras * PER_ERA) for node in self.doors(place)}
        self.visited: set[Node] = set()
        self.taken: set[tuple[Node, Node]] = set()

    def doors(self, place: int) -> list[Node]:
        row, column = divmod(place, PER_ERA)
        return [(4 * column + door, self.rows[row]) for door in (1, 2, 3)]

    def take(self, path: list[Node]) -> Route:
        self.visited.update(path)
        self.taken.update(pairwise(path), pairwise(path[::-1]))
        corners = [
            b for a, b, c in zip(path, path[1:], path[2:], strict=False) if a[0] != c[0] and a[1] != c[1]
        ]
        return [(self.xs[x], self.ys[y]) for x, y in (path[0], *corners, path[-1])]

    def _steps(
        self, node: Node, came: Node | None, goals: Collection[Node]
    ) -> Iterator[tuple[int, Node, Node]]:
        x, y = node
        for heading in _HEADINGS:
            to = x + heading[0], y + heading[1]
            if not (0 <= to[0] < len(self.xs) and 0 <= to[1] < len(self.ys)):
                continue
            if to in self.indoors and to not in goals:
                continue
            cost = abs(self.xs[to[0]] - self.xs[x]) + abs(self.ys[to[1]] - self.ys[y])
            if heading[1] and (to in self.indoors or node in self.indoors):
                cost -= CARD_HEIGHT // 2
            if (node, to) in self.taken:
                cost += _SHARING * cost + _TOUCHING // 2
            if came and came != heading:
                cost += _BEND + _TOUCHING * (node in self.visited)
            yield cost + _CROSSING * (to in self.visited), to, heading

    def find(self, place: int, goals: Collection[Node], by_middle_door: bool) -> list[Node]:
        """The cheapest way from a card to any of the goals."""
        queue: list[tuple[int, list[Node], Node | None]] = []
        for door in self.doors(place):
            heappush(queue, (_WRONG_DOOR * ((door[0] % 4 == 2) != by_middle_door), [door], None))
        seen = set()
        while True:
            cost, path, came = heappop(queue)
            if path[-1] in goals:
                return path
            if (path[-1], came) not in seen:
                seen.add((path[-1], came))
                for more, to, heading in self._steps(path[-1], came, goals):
                    if (to, heading) not in seen:
                        heappush(queue, (cost + more, [*path, to], heading))

    def main_line(self, members: list[int]) -> list[Node]:
        """A network's main line. It runs along the free lane nearest to its cards, from first to last."""
        columns = [place % PER_ERA for place in members]
        span = range(4 * min(columns), 4 * max(columns) + 5)

        def drawback(y: int) -> tuple[bool, int, int]:
            above, below = max(r for r in self.rows if r < y), min(r for r in self.rows if r > y)
            rows = [self.rows[place // PER_ERA] for place in members]
            distance = sum(min(abs(row - above), abs(row - below)) for row in rows)
            busy = [row for row in range(above + 1, below) if any((x, row) in self.visited for x in span)]
            return y in busy, distance + 2 * len(members) * len(busy), abs(above + below - 2 * y)

        lane = min((y for y in range(self.rows[0], self.rows[-1]) if y not in self.rows), key=drawback)
        return [(x, lane) for x in span]


@lru_cache(maxsize=16)
def routes(cards: CardSet, look: Look, eras: int) -> Routes:
    streets = _Streets(look, eras)
    members: dict[Network, list[int]] = {}
    for place, card in enumerate(cards.board[: eras * PER_ERA] if look.draws_networks else ()):
        for network in card.networks:
            members.setdefault(network, []).append(place)

    found, trees = Routes({}, {}), {}
    for network, places in members.items():
        main = streets.main_line(places)
        found.networks[network], trees[network] = [streets.take(main)], set(main)
    for network, places in members.items():
        for place in places:
            branch = streets.find(place, trees[network], by_middle_door=False)
            trees[network].update(branch[1:])
            found.networks[network].append(streets.take(branch))

    pairs = [(a, b) for a, linked in enumerate(cards.neighbours) for b in linked if a < b < eras * PER_ERA]
    for a, b in sorted(
        pairs, key=lambda p: abs(p[0] % PER_ERA - p[1] % PER_ERA) + p[1] // PER_ERA - p[0] // PER_ERA
    ):
        found.links[a, b] = streets.take(streets.find(a, streets.doors(b), by_middle_door=True))
    return found
