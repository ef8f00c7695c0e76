"""The auction games' painter, and their full board, put together from its parts."""

from itertools import pairwise

from engine.auction.cards import ONE_USE, PER_ERA, CardSet
from engine.auction.edition import LINK_POINTS
from engine.auction.game import AuctionView
from render.context import RenderContext
from render.pictures.auction import layout, panels
from render.pictures.auction.alt import alt_text
from render.pictures.auction.backdrop import paint_backdrop
from render.pictures.auction.faces import HEADS, Age, paint_card, paint_lot, title, worth
from render.pictures.auction.layout import LOOKS, NUMERALS, Look
from render.pictures.auction.live import compose_live
from render.pictures.auction.routes import routes
from render.pictures.auction.scene import Scene, prospects, scene_of
from render.pictures.canvas import Canvas
from render.pictures.closeup import Item, Row, closeup, closeup_alt
from render.pictures.composer import Composer
from render.pictures.heading import paint_heading
from render.pictures.palette import GOLD, WHITE
from render.pictures.seats import seat_names, token
from render.wording import Wording

_HALO = 7


def _age(era: int, scene: Scene) -> Age:
    # On the finished board no era is faded.
    if scene.phase == "over":
        return "future"
    return "past" if era < scene.era else "present" if era == scene.era else "future"


def _top(canvas: Canvas, view: AuctionView, scene: Scene, look: Look) -> None:
    language, dark, say = scene.language, look.dark, Wording(scene.language, view.edition.name)
    names = seat_names(scene.names, say)
    progress = say(
        f"picture-{scene.phase}", era=NUMERALS[scene.era - 1], round=scene.round, rounds=scene.rounds
    )
    canvas.place(layout.TITLE, dark, paint_heading, say(f"game-{view.edition.name}"), progress)
    for seat, box in enumerate(layout.SEATS.columns(view.players)):
        canvas.place(box, dark, panels.paint_seat, seat, names[seat], scene.seats[seat], language, dark)

    if scene.phase == "over":
        for box, score in zip(layout.LOTS.columns(view.players), view.scores(), strict=True):
            canvas.place(box, dark, panels.paint_parts, tuple(score.parts.items()), language, dark)
    elif scene.phase == "building":
        for box, places in zip(layout.LOTS.columns(view.players), view.state.hand, strict=True):
            # What can still score comes first, in case the hand is too long to show whole.
            order = sorted(places, key=lambda place: (view.board[place].kind in ONE_USE, -place))
            hand = tuple(view.board[place] for place in order)
            canvas.place(box, dark, panels.paint_hand, hand, scene.era, language, dark)
    else:
        slots = layout.LOTS.columns(scene.slots)
        for box, lot in zip(slots, scene.cards, strict=False):
            card, hammer = view.board[lot], lot == scene.hammer
            canvas.place(box, dark, paint_lot, card, language, hammer, prospects(view, lot))
        won = None
        if scene.changed is not None and scene.status[scene.changed] == "held":
            winner = scene.owner[scene.changed]
            assert winner is not None
            won = view.board[scene.changed], winner, names[winner]
        for box in slots[len(scene.cards) :]:
            canvas.place(box, dark, panels.paint_vacancy, won, language, dark)
            won = None


def _land(canvas: Canvas, view: AuctionView, scene: Scene, look: Look) -> None:
    ground = look.ground
    marked = {scene.changed: ("latest", WHITE), scene.hammer: ("gavel", GOLD)}
    for era in range(1, scene.eras + 1):
        age = _age(era, scene)
        canvas.place(look.era(era), ground, panels.paint_era, era, age, look.dark)
        for place in range(PER_ERA * (era - 1), PER_ERA * era):
            box, behind = look.card(place), ground
            if place in marked:
                behind = marked[place][1]
                with canvas.over(box.inset(-_HALO)) as sheet:
                    sheet.panel(sheet.box, behind, 12 + _HALO)
            facts = view.board[place], scene.language, scene.status[place], scene.owner[place], age, ground
            canvas.place(box, behind, paint_card, *facts)

    built = [
        owner if status in ("built", "late") else None
        for owner, status in zip(scene.owner, scene.status, strict=True)
    ]
    for (a, b), route in routes(view.cards, look, scene.eras).links.items():
        if (owner := built[a]) is not None and owner == built[b]:
            legs = list(pairwise(route))
            (x1, y1), (x2, y2) = legs[len(legs) // 2]
            canvas.stamp(token(owner), (x1 + x2) // 2, (y1 + y2) // 2, 30)
    for card, (icon, _) in marked.items():
        if card is not None:
            canvas.stamp(icon, look.card(card).right - 14, look.card(card).y - 12, 36)


def _supply(canvas: Canvas, view: AuctionView, scene: Scene, look: Look) -> None:
    bank_from = view.edition.bank_from
    boxes = look.supply(scene.eras).columns(len(bank_from), 8)
    for box, (resource, era) in zip(boxes, bank_from.items(), strict=True):
        makers = tuple(sorted(view.state.makers.get(resource, ())))
        bank_era = 0 if era <= scene.era else era if era <= scene.eras else None
        canvas.place(
            box, look.dark, panels.paint_supply, resource, makers, bank_era, scene.language, look.dark
        )


def _rows(cards: CardSet, place: int, say: Wording) -> list[Row]:
    card = cards.board[place]
    cost = [Item("coin", say("picture-talers", count=card.cost), card.cost)] if card.cost else []
    gives = [Item(card.makes, say(f"resource-{card.makes}"))] if card.makes else []
    gives += [Item("discount", say("picture-off-each-build"), -card.discount)] if card.discount else []
    scoring = (
        say("picture-each-factory")
        if card.kind == "bonus"
        else say("picture-points-in-era", count=card.points)
    )
    linked = [cards.board[other] for other in sorted(cards.neighbours[place])]
    return [
        (say("picture-row-cost"), tuple(cost)),
        (say("picture-row-needs"), tuple(Item(need, say(f"resource-{need}")) for need in card.needs)),
        (say("picture-row-gives"), tuple(gives)),
        (say("picture-row-scores"), (Item("points", scoring, worth(card)),) if card.points else ()),
        (say("picture-row-networks"), tuple(Item(net, say(f"network-{net}")) for net in card.networks)),
        (
            say("picture-row-links", points=LINK_POINTS),
            tuple(Item(other.kind, title(other, say)) for other in linked),
        ),
    ]


class AuctionPainter(Composer[AuctionView, CardSet]):
    def scene(self, context: RenderContext[AuctionView]) -> Scene:
        return scene_of(context)

    def alt(self, context: RenderContext[AuctionView]) -> str:
        return alt_text(context)

    def compose(self, context: RenderContext[AuctionView]) -> Canvas:
        view, scene = context.view, scene_of(context)
        look = LOOKS[view.edition.name]
        canvas = Canvas(
            look.size(scene.eras),
            look.dark,
            paint_backdrop,
            view.edition,
            view.cards,
            scene.eras,
            scene.language,
        )
        for part in (_top, _land, _supply):
            part(canvas, view, scene, look)
        return canvas

    def compose_live(self, context: RenderContext[AuctionView]) -> Canvas:
        return compose_live(context.view, scene_of(context))

    def close_up(self, cards: CardSet, name: str, say: Wording) -> tuple[Canvas, str]:
        """The first card of that name, and its alt text."""
        place = [card.name for card in cards.board].index(name)
        card, rows = cards.board[place], _rows(cards, place, say.about(cards.game))
        kind = say(
            "picture-kind", kind=say(f"kind-{card.kind}"), era=NUMERALS[card.era - 1], column=card.column
        )
        canvas = closeup(LOOKS[cards.game].dark, HEADS[card.kind], card.kind, title(card, say), kind, rows)
        return canvas, closeup_alt(say.card(name), kind, rows)
