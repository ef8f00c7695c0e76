"""The alt text of the table's picture. It has little room, so prices are left to the board as text."""

from engine.rusty.game import RustyView
from engine.rusty.goods import GOODS, Bundle
from render.context import RenderContext
from render.limits import ALT_TEXT, shorten
from render.pictures.rusty.faces import LEVEL_NUMERALS
from render.pictures.rusty.scene import OwnedBuilding, Seat, scene_of
from render.pictures.seats import alt_names
from render.wording import Wording


def _goods(say: Wording, goods: Bundle, gold: int = 0) -> str:
    counts = [("gold", gold), *zip(GOODS, goods, strict=True)]
    return say.listed(say(f"rusty-{good}", count=count) for good, count in counts if count)


def _building(context: RenderContext[RustyView], owned: OwnedBuilding) -> str:
    name = context.card(context.view.cards.building[owned.card].name)
    loaded = f"({context.say('rusty-picture-loaded')})" if owned.batch else ""
    return " ".join(filter(None, (name, owned.letter, LEVEL_NUMERALS[owned.level - 1], loaded)))


def _belongings(context: RenderContext[RustyView], player: Seat) -> list[str]:
    """A player's stock, listed goods and buildings."""
    say = context.say
    stock = say("rusty-alt-stock", count=sum(player.stock), capacity=player.capacity)
    listed = _goods(say, tuple(count for count, _ in player.listed))
    return [
        f"{stock} ({_goods(say, player.stock)})" if any(player.stock) else stock,
        listed and say("rusty-alt-listed", goods=listed),
        say.listed(_building(context, owned) for owned in player.buildings),
    ]


def _order(context: RenderContext[RustyView], order: int, leaving: bool) -> str:
    card, say = context.view.cards.order[order], context.say
    facts = [say(f"rusty-{card.colour}"), _goods(say, card.cost.bundle, card.cost.gold)]
    return f"{context.card(card.name)} ({say.listed(facts + [say('rusty-picture-leaves-next')] * leaving)})"


def alt_text(context: RenderContext[RustyView]) -> str:
    context, view, say, scene = context.plain, context.view, context.say, scene_of(context)
    lines = [say("rusty-alt-round", round=scene.round, orders=scene.orders_left, crates=scene.crates_left)]
    for seat, (name, player) in enumerate(zip(alt_names(scene.names), scene.seats, strict=True)):
        purse = player.purse
        facts = [say("rusty-alt-player", gold=purse.gold, points=player.points, economy=purse.economy)]
        facts += _belongings(context, player) if seat == scene.focus else []
        lines.append(say("rusty-pair", label=name, text=" · ".join(filter(None, facts))) + ".")
    if orders := [
        _order(context, order, order == scene.leaving) for order in scene.orders if order is not None
    ]:
        lines.append(say("rusty-alt-orders", orders=say.listed(orders)))
    if scene.shows_market:
        names = (context.card(view.cards.building[card].name) for card in view.for_sale())
        lines.append(say("rusty-alt-for-sale", buildings=say.listed(names)))
    return shorten(" ".join(lines), ALT_TEXT)
