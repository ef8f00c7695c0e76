"""The few moves that a turn leads with, so that a newcomer need not weigh every legal one."""

from collections.abc import Sequence

from engine.players.rusty.candidates import candidate_moves, clearing_moves
from engine.protocol import Action
from engine.rusty.actions import Build, Export, Fill, Load, Post, Sell, Take, Upgrade
from engine.rusty.game import RustyView
from engine.rusty.goods import KINDS
from engine.rusty.position import TAKE_GOLD
from render.rusty.choices import Choice, Choices


def _goal(actions: Sequence[Action]) -> Action | None:
    """What a move is for, however it is paid. A move that builds and then upgrades is for the building."""
    for kind in (Build, Upgrade, Load, Fill, Export, Take):
        if goal := next((action for action in actions if isinstance(action, kind)), None):
            return goal
    return None


def _is_dearer_copy(view: RustyView, card: int) -> bool:
    """Whether a building just like this one is for sale for less, or for as much and earlier in the list."""
    designs, prices = view.cards.building, view.for_sale()

    def design(at: int) -> tuple[object, ...]:
        building = designs[at]
        return building.name, building.levels, building.upgrades, building.exports, building.cost.bundle

    return card != min((at for at in prices if design(at) == design(card)), key=prices.__getitem__)


def is_pointless(view: RustyView, choice: Choice) -> bool:
    """Whether a choice buys the dearer of two like buildings, or in a last turn pays for later production."""
    action = choice.actions[-1]
    if not isinstance(action, Build | Upgrade):
        return view.is_last_round and isinstance(action, Load)
    if view.is_last_round and view.cards.building[action.building].kind not in ("exporter", "market"):
        return True
    return isinstance(action, Build) and _is_dearer_copy(view, action.building)


def shortlist(choices: Choices, offered: Sequence[Choice]) -> list[Choice]:
    """Those of the offered choices that are worth making, beginning with those that score.

    The computers' candidate moves decide, from what the viewer may see. An order that the player can fill
    from stock is always included. Selling and listing spare goods come up only once nothing else is left,
    and selling not in the last turn, when gold scores nothing.
    """
    view = choices.words.view
    goals = list(map(_goal, candidate_moves(view)))

    def is_worthwhile(choice: Choice) -> bool:
        if isinstance(choice.actions[-1], Fill) and len(choice.actions) == 1:
            return True
        return _goal(choice.actions) in goals and choice.points >= 0 and not is_pointless(view, choice)

    def rank(choice: Choice) -> tuple[bool, int, int]:
        goal = _goal(choice.actions)
        return TAKE_GOLD in choice.actions, -choice.points, goals.index(goal) if goal in goals else len(goals)

    named: dict[str, Choice] = {}  # Of two buildings of one name, only the better is needed.
    for choice in sorted(filter(is_worthwhile, offered), key=rank):
        named.setdefault(choice.name, choice)
    return list(named.values()) or [
        _clearing(choices, move)
        for move in clearing_moves(view)
        if not (view.is_last_round and isinstance(move[0], Sell))
    ]


def _clearing(choices: Choices, actions: Sequence[Action]) -> Choice:
    if isinstance(actions[0], Sell):
        return choices.sale(actions[0].goods)
    counts = {action.good: action.count for action in actions if isinstance(action, Post)}
    return choices.listing(tuple(counts.get(good, 0) for good in KINDS))
