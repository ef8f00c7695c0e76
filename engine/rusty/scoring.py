"""Points, the economy competition and the tie-breaks."""

from collections import Counter
from collections.abc import Sequence

from engine.protocol import Score, ranks
from engine.rusty.cards import COLOURS, LEVELS, CardSet
from engine.rusty.state import State

ECONOMY_A_POINT = 3
COMPETITION = 2

# For each seat, its filled orders, or None where they may not be seen.
FilledOrders = Sequence[tuple[int, ...] | None]


def colour_counts(cards: CardSet, orders: Sequence[int]) -> list[int]:
    colours = [cards.order[order].colour for order in orders]
    return [colours.count(colour) for colour in COLOURS]


def set_bonus(counts: Sequence[int]) -> int:
    """The best split into sets: one of each colour or four alike score 1, and five alike 2."""
    return max(
        mixed + sum(2 * ((count - mixed) // 5) + ((count - mixed) % 5 == 4) for count in counts)
        for mixed in range(min(counts) + 1)
    )


def economy_points(economy: int) -> int:
    return economy // ECONOMY_A_POINT if economy >= 0 else economy


def tie_breaks(cards: CardSet, state: State) -> list[tuple[int, ...]]:
    """For each seat, the chain that settles every tie. The greater wins."""
    types = [{cards.building[card].name for card in built} for built in state.built]
    builders = Counter(name for names in types for name in names)
    chains: list[tuple[int, ...]] = []
    for seat, built in enumerate(state.built):
        levels = [state.level[card] for card in built if builders[cards.building[card].name] == 1]
        loaded = sum(
            sum(cards.building[card].levels[state.batch[card] - 1].takes.bundle)
            for card in built
            if state.batch[card]
        )
        chains.append(
            (
                sum(builders[name] == 1 for name in types[seat]),
                levels.count(LEVELS),
                len(levels) - levels.count(1),
                -len(built),
                sum(state.stock[seat]) + sum(state.posted[seat]) + loaded,
                state.gold[seat],
            )
        )
    return chains


def scores(cards: CardSet, state: State, filled: FilledOrders) -> list[Score]:
    """Orders count towards the ranks only if every seat's are known."""
    chains = tie_breaks(cards, state)
    standings = [(economy, *chain) for economy, chain in zip(state.economy, chains, strict=True)]
    first, last = max(standings), min(standings)
    nows, all_parts, keys = [], [], []
    for seat, orders in enumerate(filled):
        public = {
            "crates": state.crates[seat],
            "economy": economy_points(state.economy[seat]),
            "competition": COMPETITION * ((standings[seat] == first) - (standings[seat] == last)),
        }
        parts = public
        if orders is not None:
            parts = {"orders": len(orders), "sets": set_bonus(colour_counts(cards, orders)), **public}
        nows.append(state.crates[seat] + len(orders or ()))
        all_parts.append(parts)
        keys.append((sum((public if None in filled else parts).values()), *chains[seat]))
    return [Score(*score) for score in zip(nows, all_parts, ranks(keys), strict=True)]
