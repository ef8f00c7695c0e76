"""Rusty Industry's painter, and the whole board in one picture, which is Board's last page."""

from engine.rusty.cards import SLOTS, Building, CardSet, Cost, Goods, Order
from engine.rusty.game import RustyView
from render.context import RenderContext
from render.panel import Picture
from render.pictures.canvas import Canvas
from render.pictures.closeup import Item, Row, closeup, closeup_alt
from render.pictures.composer import Composer
from render.pictures.heading import paint_heading
from render.pictures.legend import legend
from render.pictures.palette import SAND, SOFT_INK, UMBER, WHITE, mix
from render.pictures.rusty import faces, panels
from render.pictures.rusty.alt import alt_text
from render.pictures.rusty.live import compose_live
from render.pictures.rusty.pages import PAGES
from render.pictures.rusty.scene import Scene, scene_of
from render.pictures.seats import seat_names
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet
from render.wording import Wording

WIDTH, _GAP, _CAPTION = 1800, 12, 42
_TITLE = Box(16, 10, WIDTH - 32, 72)
_SEATS = _TITLE._replace(y=_TITLE.bottom + 4, h=146)
_STOCK = _TITLE._replace(y=_SEATS.bottom + 8, h=98)
_PLOTS, _PLOT_HEIGHT = 8, 68  # A game is too short for more buildings than this.
_LAND_TOP = _STOCK.bottom + (_PLOT_HEIGHT + 8) * _PLOTS // 2 + 18
_ORDERS = Box(24, _LAND_TOP + _CAPTION + 4, WIDTH - 48, 144)
_AUCTION = _ORDERS._replace(y=_ORDERS.bottom + _CAPTION, h=214)
_PILES = _AUCTION._replace(y=_AUCTION.bottom + _CAPTION)
_PRICES = Box(24, _PILES.bottom + 20, 1164, 222)
_STALLS = _PRICES._replace(y=_PRICES.bottom, h=204)
_RATES, _CRATES = Box(_PRICES.right + _GAP, _PRICES.y, 576, 144).columns(2, _GAP)
_ECONOMY = Box(_RATES.x, _RATES.bottom + _GAP, 576, _STALLS.bottom - _RATES.bottom - _GAP)
_KEY = _TITLE._replace(y=_STALLS.bottom + 28, h=40)
_KEYED = ("turn", "cash", "crate", "economy", "warehouse", "market", "held", "latest")


def _paint_backdrop(sheet: Sheet, language: str) -> None:
    say = Wording(language)
    sheet.fill(Box(0, _LAND_TOP, WIDTH, _KEY.y - 8 - _LAND_TOP), SAND)
    for row, caption in ((_ORDERS, "orders"), (_AUCTION, "auction"), (_PILES, "piles")):
        sheet.text(say(f"picture-rusty-{caption}"), Box(row.x + 4, row.y - 38, row.w, 36), 30, SOFT_INK)
    legend(sheet, _KEY, [(icon, say(f"picture-rusty-key-{icon}")) for icon in _KEYED])


def _estates(canvas: Canvas, cards: CardSet, scene: Scene, names: tuple[str, ...]) -> None:
    language = scene.language
    for seat, (box, facts) in enumerate(zip(_SEATS.columns(len(names)), scene.seats, strict=True)):
        canvas.place(box, UMBER, panels.paint_seat, seat, names[seat], facts.purse)
        stock = _STOCK._replace(x=box.x + 8, w=box.w - 16)
        canvas.place(stock, UMBER, panels.paint_stock, facts.stock, facts.capacity)
        owned = facts.buildings if len(facts.buildings) <= _PLOTS else facts.buildings[: _PLOTS - 1]
        # A few buildings are shown at twice the width, which a phone can read.
        across = 1 if len(owned) <= _PLOTS // 2 else 2
        for at in range(across * _PLOTS // 2):
            row = stock._replace(y=stock.bottom + 8 + at // across * (_PLOT_HEIGHT + 8), h=_PLOT_HEIGHT)
            plot = row.columns(across, 8)[at % across]
            if at < len(owned):
                it = owned[at]
                canvas.place(
                    plot,
                    UMBER,
                    faces.paint_owned,
                    cards.building[it.card],
                    it.level,
                    it.batch,
                    it.new,
                    language,
                )
            else:
                hidden = len(facts.buildings) - len(owned)
                canvas.place(plot, UMBER, panels.paint_plot, f"+{hidden}" if hidden else "")


def _tracks(canvas: Canvas, cards: CardSet, scene: Scene) -> None:
    language, say = scene.language, Wording(scene.language)
    *slots, deck = _ORDERS.columns(SLOTS + 1, _GAP)
    canvas.place(deck, SAND, panels.paint_deck, "order", scene.orders_left, say("picture-rusty-orders-left"))
    for box, order in zip(slots, scene.orders, strict=True):
        if order is None:
            canvas.place(box, SAND, panels.paint_gap, say("picture-rusty-empty"))
        else:
            canvas.place(box, SAND, faces.paint_order, cards.order[order], language)

    *slots, deck = _AUCTION.columns(SLOTS + 1, _GAP)
    canvas.place(deck, SAND, panels.paint_deck, "factory", scene.auction_left, say("picture-rusty-deck-left"))
    for box, card, surcharge in zip(slots, scene.auction, cards.surcharges, strict=True):
        if card is None:
            canvas.place(box, SAND, panels.paint_gap, say("picture-rusty-empty"))
        else:
            note = say("picture-rusty-surcharge", gold=surcharge) if surcharge else ""
            canvas.place(box, SAND, faces.paint_building, cards.building[card], surcharge, note, language)

    for box, pile in zip(_PILES.columns(len(scene.piles), _GAP), scene.piles, strict=True):
        if pile:
            note = say("picture-rusty-pile", count=len(pile))
            canvas.place(box, SAND, faces.paint_building, cards.building[pile[0]], 0, note, language)
        else:
            canvas.place(box, SAND, panels.paint_gap, say("picture-rusty-sold-out"))


def _trade(canvas: Canvas, cards: CardSet, scene: Scene, names: tuple[str, ...]) -> None:
    language, height = scene.language, _STALLS.h // len(names)
    canvas.place(_PRICES, SAND, panels.paint_prices, cards.chart, language)
    for seat, facts in enumerate(scene.seats):
        box = _STALLS._replace(y=_STALLS.y + seat * height, h=height)
        canvas.place(box, SAND, panels.paint_stall, seat, names[seat], facts.listed, seat == len(names) - 1)
    canvas.place(_RATES, SAND, panels.paint_rates, cards.chart, cards.crate_rates, language)
    left = Wording(language)("picture-rusty-crates-left")
    canvas.place(_CRATES, SAND, panels.paint_deck, "crate", scene.crates_left, left)
    economy = tuple(facts.purse.economy for facts in scene.seats)
    canvas.place(_ECONOMY, SAND, panels.paint_economy, economy, language)


def _goods_items(goods: Goods, say: Wording, message: str = "picture-rusty-count") -> list[Item]:
    return [
        Item(good, say(message, count=count, good=say(f"good-{good}")))
        for good, count in faces.goods_terms(goods)
    ]


def _cost_items(cost: Cost, say: Wording) -> tuple[Item, ...]:
    gold = [Item("coin", say("picture-rusty-key-cash"), cost.gold)] if cost.gold else []
    return (*gold, *_goods_items(cost, say))


def _building_rows(building: Building, say: Wording) -> list[Row]:
    rows = [
        (say("picture-row-cost"), _cost_items(building.cost, say)),
        (say("picture-rusty-export"), tuple(Item(good, say(f"good-{good}")) for good in building.exports)),
    ]
    for numeral, level, upgrade in zip(
        faces.LEVEL_NUMERALS, building.levels, (None, *building.upgrades), strict=True
    ):
        if upgrade:
            rows.append((say("picture-rusty-upgrade", level=numeral), _cost_items(upgrade, say)))
        items = _goods_items(level.takes, say, "picture-rusty-takes") + _goods_items(
            level.makes, say, "picture-rusty-makes"
        )
        for icon, count in (("warehouse", level.storage), ("market", level.sales), ("crate", level.rate)):
            if count:
                items.append(Item(icon, say(f"picture-rusty-does-{icon}", count=count)))
        rows.append((say("picture-rusty-level", level=numeral), tuple(items)))
    return rows


class RustyPainter(Composer[RustyView, CardSet]):
    def scene(self, context: RenderContext[RustyView]) -> Scene:
        return scene_of(context)

    def alt(self, context: RenderContext[RustyView]) -> str:
        return alt_text(context)

    def compose(self, context: RenderContext[RustyView]) -> Canvas:
        cards, say, scene = context.view.cards, context.say, scene_of(context)
        names = seat_names(scene.names, say)
        canvas = Canvas((WIDTH, _KEY.bottom + 8), UMBER, _paint_backdrop, scene.language)
        progress = say(f"picture-{scene.phase}", round=scene.round)
        canvas.place(_TITLE, UMBER, paint_heading, say("game-rusty"), progress)
        _estates(canvas, cards, scene, names)
        _tracks(canvas, cards, scene)
        _trade(canvas, cards, scene, names)
        return canvas

    def compose_live(self, context: RenderContext[RustyView]) -> Canvas:
        return compose_live(context.view.cards, scene_of(context))

    def board_titles(self, context: RenderContext[RustyView]) -> list[str]:
        return [context.say(f"rusty-board-{page}") for page in (*PAGES, "whole")]

    def board_page(self, context: RenderContext[RustyView], number: int) -> Picture:
        if number > len(PAGES):
            return self.board(context)
        compose = list(PAGES.values())[number - 1]
        alt = context.say("rusty-board-alt", page=self.board_titles(context)[number - 1])
        return compose(context.view.cards, scene_of(context)).picture(alt)

    def close_up(self, cards: CardSet, name: str, say: Wording) -> tuple[Canvas, str]:
        """The cheapest building of that name, else the first such order, and its alt text."""
        buildings = sorted(cards.building, key=lambda building: building.cost.gold)
        every: list[Building | Order] = [*buildings, *cards.order]
        card = every[[card.name for card in every].index(name)]
        if isinstance(card, Building):
            icon, head = faces.KINDS[card.kind]
            kind, rows = say(f"picture-rusty-{card.kind}"), _building_rows(card, say)
        else:
            icon, head = f"order-{card.colour}", mix(faces.SUITS[card.colour][0], WHITE, 0.6)
            kind, rows = (
                say(f"picture-rusty-order-{card.colour}"),
                [(say("picture-row-needs"), _cost_items(card.cost, say))],
            )
        return closeup(UMBER, head, icon, faces.title(card, say), kind, rows), closeup_alt(
            say.card(name), kind, rows
        )
