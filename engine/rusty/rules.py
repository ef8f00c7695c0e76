"""The registration of Rusty Industry."""

from engine.protocol import Rules
from engine.rusty.actions import ACTIONS
from engine.rusty.cards import CardSet
from engine.rusty.checks import card_faults
from engine.rusty.events import EVENTS
from engine.rusty.game import OPTIONS, RustyGame


def _built(game: RustyGame) -> dict[str, bool]:
    built = {game.cards.building[card].name for cards in game.state.built for card in cards}
    return {building.name: building.name in built for building in game.cards.building}


def _usual_rounds(_: RustyGame) -> int:
    return 7


RUSTY = Rules(
    name="rusty",
    cards_type=CardSet,
    card_faults=card_faults,
    deal=RustyGame.deal,
    from_json=RustyGame.from_json,
    built=_built,
    usual_rounds=_usual_rounds,
    actions=ACTIONS,
    events=EVENTS,
    options=OPTIONS,
    long_turns=True,
    rated_options=("economy_cap",),
)
