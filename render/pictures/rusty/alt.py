"""Rusty Industry's live picture, in words. Prices and rivals' buildings are in the board as text."""

from engine.rusty.game import RustyView
from engine.rusty.goods import GOODS, Bundle
from render.context import RenderContext
from render.limits import ALT_TEXT, shorten
from render.pictures.rusty.faces import LEVEL_NUMERALS
from render.pictures.rusty.scene import Owned, scene_of
from render.pictures.seats import alt_names
from render.wording import Wording


def _goods(say: Wording, goods: Bundle, gold: int = 0) -> str:
    counts = [("gold", gold), *zip(GOODS, goods, strict=True)]
    return say.listed(say(f"rusty-{good}", count=count) for good, count in counts if count)


def _owned(context: RenderContext[RustyView], it: Owned) -> str:
    name = context.card(context.view.cards.building[it.card].name)
    loaded = context.say("picture-alt-loaded") if it.batch else ""
    return " ".join(filter(None, (name, it.letter, LEVEL_NUMERALS[it.level - 1], loaded)))


def _order(context: RenderContext[RustyView], order: int, leaving: bool) -> str:
    card, say = context.view.cards.order[order], context.say
    facts = [say(f"rusty-{card.colour}"), _goods(say, card.cost.bundle, card.cost.gold)]
    return f"{context.card(card.name)} ({say.listed(facts + [say('picture-alt-leaving')] * leaving)})"


def alt_text(context: RenderContext[RustyView]) -> str:
    context, cards, say, scene = context.plain, context.view.cards, context.say, scene_of(context)
    lines = [say("picture-alt-rusty", round=scene.round, orders=scene.orders_left, crates=scene.crates_left)]
    for seat, (name, it) in enumerate(zip(alt_names(scene.names), scene.seats, strict=True)):
        facts = [say("picture-alt-estate", gold=it.purse.gold, points=it.points, economy=it.purse.economy)]
        if seat == scene.focus:
            stock = say("picture-alt-stock", count=sum(it.stock), capacity=it.capacity)
            facts += [f"{stock} ({_goods(say, it.stock)})" if any(it.stock) else stock]
            facts += [say.listed(_owned(context, owned) for owned in it.buildings)]
        lines.append(say("picture-alt-entry", name=name, facts=" · ".join(filter(None, facts))))
    lists = {
        "orders": [_order(context, it, it == scene.leaving) for it in scene.orders if it is not None],
        "lots": [context.card(cards.building[card].name) for card in scene.auction if card is not None],
        "stalls": [
            say(f"good-{good}") for at, good in enumerate(GOODS) if any(s.stall[at][0] for s in scene.seats)
        ],
    }
    lines += [say(f"picture-alt-{what}", lots=say.listed(items)) for what, items in lists.items() if items]
    return shorten(" ".join(lines), ALT_TEXT)
