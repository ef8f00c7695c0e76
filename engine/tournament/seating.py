"""Seating a round at tables of three and four.

Repeated opponents are avoided first. Then come the fewest tables of three, shared evenly among the players,
and last each player's seats.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from random import Random

Seating = list[list[int]]  # The players of each table, in seat order.

COMPUTER = -1  # The sixth player of a field of five.
_REPEAT = 1000  # A repeated pair outweighs any number of turns at a table of three.
_RESTARTS, _IDLE_SWEEPS = 4, 6
_LOOKAHEADS = 48


def splits(players: int) -> Iterator[list[int]]:
    """Every list of table sizes, of three and four, that seats so many players. The most fours come first."""
    for fours in range(players // 4, -1, -1):
        threes, over = divmod(players - 4 * fours, 3)
        if not over:
            yield [4] * fours + [3] * threes


class _History:
    """Who has met whom, who has sat at tables of three, and who has had which seat in the earlier rounds."""

    def __init__(self, rounds: Sequence[Seating], players: Sequence[int]) -> None:
        tables = [table for seating in rounds for table in seating]
        met = Counter(pair for table in tables for pair in permutations(table, 2))
        self.met = {one: {other: met[one, other] for other in players} for one in players}
        self.threes = Counter(player for table in tables if len(table) == 3 for player in table)
        self.seats = Counter((player, at) for table in tables for at, player in enumerate(table))

    def repeats(self, seating: Seating) -> int:
        """How many earlier meetings a seating repeats. A pair's third meeting counts as two repeats."""
        return sum(self.met[one][other] for table in seating for one, other in combinations(table, 2))

    def cost(self, seating: Seating) -> int:
        threes = sum(self.threes[player] for table in seating if len(table) == 3 for player in table)
        return _REPEAT * self.repeats(seating) + threes

    def cost_of_swap(self, here: list[int], one: int, there: list[int], other: int) -> int:
        """How the cost changes if player `one`, at table `here`, swaps with `other`, at table `there`."""
        ones, others = self.met[one].__getitem__, self.met[other].__getitem__
        repeats = sum(map(ones, there)) + sum(map(others, here)) - 2 * ones(other)
        repeats -= sum(map(ones, here)) + sum(map(others, there))
        return _REPEAT * repeats + (len(here) - len(there)) * (self.threes[one] - self.threes[other])


def _improved(seating: Seating, history: _History, least: int, rng: Random) -> Seating:
    """Improve a seating by swapping players, until its cost is `least` or swaps stop helping.

    Swaps that leave the cost the same are made too, since they can lead to better ones.
    """
    cost, idle = history.cost(seating), 0
    swaps = [
        (here, at, there, to)
        for here, there in combinations(seating, 2)
        for at in range(len(here))
        for to in range(len(there))
    ]
    while cost > least and idle < _IDLE_SWEEPS:
        idle += 1
        rng.shuffle(swaps)
        for here, at, there, to in swaps:
            if (change := history.cost_of_swap(here, here[at], there, there[to])) <= 0:
                here[at], there[to] = there[to], here[at]
                cost, idle = cost + change, 0 if change else idle
                if cost == least:
                    break
    return seating


def _best_of_sizes(players: Sequence[int], sizes: list[int], history: _History, rng: Random) -> Seating:
    """The best seating found for tables of these sizes, from a few random starts."""
    least = sum(sorted(history.threes[player] for player in players)[: 3 * sizes.count(3)])
    found = []
    for _ in range(_RESTARTS):
        order = iter(rng.sample(players, len(players)))
        found.append(_improved([[next(order) for _ in range(size)] for size in sizes], history, least, rng))
        if history.cost(found[-1]) == least:
            break
    return min(found, key=history.cost)


def _grouped(players: Sequence[int], history: _History, rng: Random) -> Seating:
    """Split the players into tables. Extra tables of three are used only if they avoid a repeated pair."""
    found = []
    for sizes in splits(len(players)):
        found.append(_best_of_sizes(players, sizes, history, rng))
        if not history.repeats(found[-1]):
            break
    return min(found, key=history.repeats)


def _in_seat_order(table: list[int], history: _History) -> list[int]:
    """Order a table's players so that each gets a seat that is new to them, as far as possible.

    Among such orders, players who sat late in earlier rounds sit early.
    """

    seats = history.seats
    lateness = {player: sum(at * seats[player, at] for at in range(4)) for player in table}

    def cost(order: Sequence[int]) -> tuple[int, int]:
        repeated = sum(seats[player, at] for at, player in enumerate(order))
        return repeated, sum(at * lateness[player] for at, player in enumerate(order))

    return list(min(permutations(table), key=cost))


def seat_round(players: Sequence[int], earlier: Sequence[Seating], more_follow: bool, rng: Random) -> Seating:
    """Seat three players or more for a round, given the `earlier` rounds' seatings.

    If `more_follow`, it prefers a seating after which the next round can also avoid repeats.
    """
    field = [*players, COMPUTER] if len(players) == 5 else players
    history = _History(earlier, field)
    found = [_grouped(field, history, rng)]
    # Only in a small field, from the third round on, does one seating leave more choice than another.
    if more_follow and len(earlier) >= 2 and len(field) <= 16 and not history.repeats(found[0]):
        for _ in range(_LOOKAHEADS):
            seating = _grouped(field, history, rng)
            after = _History([*earlier, seating], field)
            as_good = len(seating) <= len(found[0]) and not history.repeats(seating)
            if as_good and not after.repeats(_grouped(field, after, rng)):
                found.append(seating)
                break
    return [_in_seat_order(table, history) for table in found[-1]]
