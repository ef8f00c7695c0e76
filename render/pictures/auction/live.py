"""An auction game's live picture: a row for each card in question, then for each seat, then the bank.

The cards in question are the lots, or while building the builder's own. The picture names these parts
(see `Canvas.name`):

- "cards", and for each card N in it "card-N", with "name-N", "cost-N", "gains-N" and "partners-N";
- "seats", and for each seat N "seat-N", with "player-N", "money-N", "score-N", "makes-N" and "hand-N";
- "bank", "key" and "to-come", which are left out if they have little to say and room is short.
"""

from engine.auction.game import AuctionView
from render.auction.relations import sold_by_bank
from render.pictures.auction.faces import HEADS
from render.pictures.auction.layout import LIVE_SIZE, LOOKS
from render.pictures.auction.phrases import Lines, Phrases
from render.pictures.auction.scene import Scene
from render.pictures.canvas import Canvas, blank
from render.pictures.flow import LINE, Phrase, place_line, total_width, width_of
from render.pictures.lettering import MEDIUM
from render.pictures.palette import GOLD, PAPER, SEATS, Colour, raised
from render.pictures.seats import seat_names, token
from render.pictures.shapes import Box

_MARGIN, _GAP, _SECTION_GAP, _RADIUS = 8, 4, 14, 12
_HEADING = Box(_MARGIN, 3, LIVE_SIZE[0] - 2 * _MARGIN, LINE)
_ROWS = _HEADING._replace(y=_HEADING.bottom + 2, h=LIVE_SIZE[1] - _MARGIN - _HEADING.bottom - 2)
_MOST_LINES = 3  # Of a row.

# Where things lie across the picture. A row gives each its own top and height.
_CARD_NAME = Box(_MARGIN + 12, 0, 264, 0)
_CARD_TEXT = Box(_CARD_NAME.right + 18, 0, _ROWS.right - _CARD_NAME.right - 28, 0)
_FULL_TEXT = Box(_MARGIN + 24, 0, _ROWS.w - 32, 0)
_LONGEST_NAME = 300
_BETWEEN_COLUMNS = 22


def _at(across: Box, row: Box) -> Box:
    return across._replace(y=row.y, h=row.h)


def _line_boxes(row: Box, count: int) -> list[Box]:
    """The lines of a row, centred in it and a little further apart if it is tall."""
    pitch = min(LINE + 10, row.h // count)
    return row._replace(y=row.y + (row.h - pitch * count) // 2, h=pitch * count).rows(count)


class _LivePicture:
    def __init__(self, view: AuctionView, scene: Scene) -> None:
        self.view, self.scene, self.phrases = view, scene, Phrases(view, scene)
        self.say, self.dark = self.phrases.say, LOOKS[view.edition.name].dark
        self.canvas = Canvas(LIVE_SIZE, self.dark, blank)
        self.seat_lines, self.columns = self._first_lines_of_seats()

    def _first_lines_of_seats(self) -> tuple[list[list[list[Phrase]]], list[Box]]:
        """Each seat's name, money, score and production, and the four columns in which they stand.

        The words for Talers and points give way when a seat makes too much for what is left of the line.
        """
        phrases, names = self.phrases, seat_names(self.scene.names, self.say)
        longest = max(total_width(phrases.production(seat, _ROWS.w)) for seat in range(len(names)))
        for units in (True, False):
            cells = [
                [Phrase(name, (token(seat),), PAPER), *phrases.figures(seat, units)]
                for seat, name in enumerate(names)
            ]
            columns, x = [], _FULL_TEXT.x
            for column in zip(*cells, strict=True):
                columns.append(Box(x, 0, min(_LONGEST_NAME, max(map(width_of, column))), 0))
                x = columns[-1].right + _BETWEEN_COLUMNS
            rest = Box(x, 0, _FULL_TEXT.right - x, 0)
            if longest <= rest.w:
                break
        lines = [[*([it] for it in own), phrases.production(seat, rest.w)] for seat, own in enumerate(cells)]
        return lines, [*columns, rest]

    def _text(self, row: str, which: int, lines: int) -> Lines:
        """The list in a row, shortened to this many lines. A card's or a seat's has one more line above."""
        phrases = self.phrases
        if row == "card":
            return phrases.scores_with(which, _CARD_TEXT.w, lines)
        if row == "seat":
            return phrases.holdings(which, _FULL_TEXT.w, lines)
        return (phrases.bank if row == "bank" else phrases.to_come)(_FULL_TEXT.w, lines)

    def _share_out_lines(self) -> dict[tuple[str, int], Lines]:
        """Each row has one line for its list. Spare lines go to the longer lists, the most useful first."""
        scene = self.scene
        cards = [("card", card) for card in scene.cards]
        seats = [("seat", seat) for seat in range(self.view.players)]
        bank = [("bank", 0)]
        needed = cards + seats + bank * bool(sold_by_bank(self.view))
        rows = {row: self._text(*row, 1) for row in needed}
        spare = (_ROWS.h - _SECTION_GAP - _GAP * len(rows)) // LINE - len(rows) - len(cards + seats)
        most_useful = [row for row in cards if row[1] == scene.hammer] + seats + cards + bank
        for row in dict.fromkeys(most_useful):
            if spare > 0 and (len(longer := self._text(*row, _MOST_LINES - 1)) > 1 or row not in rows):
                rows[row], spare = longer, spare - 1
        if spare > 0 and (key := self.phrases.key()):
            rows["key", 0], spare = key, spare - 1
        if spare > 1 and (to_come := self._text("to-come", 0, min(spare - 1, _MOST_LINES))):
            rows["to-come", 0] = to_come
        return rows

    def compose(self) -> Canvas:
        rows = self._share_out_lines()
        counts = {row: max(1, len(text)) + (row[0] in ("card", "seat")) for row, text in rows.items()}
        room = _ROWS.h - _SECTION_GAP - _GAP * (len(rows) - 1)
        padding = (room - LINE * sum(counts.values())) // len(rows)
        self._heading()
        y = _ROWS.y
        for (kind, which), text in rows.items():
            y += _SECTION_GAP if (kind, which) == ("seat", 0) else 0
            box = _ROWS._replace(y=y, h=LINE * counts[kind, which] + padding)
            if kind in ("card", "seat"):
                (self._card if kind == "card" else self._seat)(which, box, text)
                section = self.canvas.parts.get(f"{kind}s", box)
                self.canvas.name(f"{kind}s", section._replace(h=box.bottom - section.y))
            else:
                self._list(kind, text, _FULL_TEXT, _line_boxes(box, len(text)), self.dark)
            y = box.bottom + _GAP
        return self.canvas

    def _line(self, part: str, phrases: list[Phrase], box: Box, ground: Colour) -> None:
        place_line(self.canvas, phrases, box, ground)
        self.canvas.name(part, box)

    def _list(self, part: str, text: Lines, across: Box, lines: list[Box], ground: Colour) -> None:
        for phrases, line in zip(text, lines, strict=False):
            place_line(self.canvas, phrases, _at(across, line), ground)
        self.canvas.name(part, across._replace(y=lines[0].y, h=lines[-1].bottom - lines[0].y))

    def _heading(self) -> None:
        say, scene = self.say, self.scene
        icons = () if scene.builder is None else (token(scene.builder),)
        title = Phrase(say(f"picture-cards-{scene.phase}"), icons, GOLD)
        place_line(self.canvas, [title], _at(_CARD_NAME, _HEADING), self.dark)
        if scene.cards:
            discounted = scene.builder is not None and scene.seats[scene.builder].discount
            headings = "picture-cost-discounted" if discounted else "picture-cost", "picture-gains"
            cost, gains = (Phrase(say(it), (), PAPER, MEDIUM) for it in headings)
            place_line(self.canvas, [cost], _at(_CARD_TEXT, _HEADING), self.dark)
            place_line(self.canvas, [gains], self._right_end([gains], _HEADING), self.dark)

    def _right_end(self, phrases: list[Phrase], line: Box) -> Box:
        width = max(0, total_width(phrases))
        return Box(_CARD_TEXT.right - width, line.y, width, line.h)

    def _card(self, card: int, box: Box, partners: Lines) -> None:
        canvas, kind, hammer = self.canvas, self.view.board[card].kind, card == self.scene.hammer
        head, body = (GOLD if hammer else HEADS[kind]), PAPER
        canvas.panel(box, body, self.dark, _RADIUS)
        canvas.panel(box._replace(w=_CARD_NAME.right + 6 - box.x), head, self.dark, _RADIUS, right=False)
        canvas.name(f"card-{card}", box)
        first, *rest = _line_boxes(box, 1 + max(1, len(partners)))
        name, note = self.phrases.heading(card, _CARD_NAME.w)
        self._line(f"name-{card}", [name], _at(_CARD_NAME, first), head)
        place_line(canvas, [note], _at(_CARD_NAME, rest[0]), head)
        cost, gains = self.phrases.cost_and_gains(card, _CARD_TEXT.w - _BETWEEN_COLUMNS)
        self._line(
            f"cost-{card}",
            cost,
            _at(_CARD_TEXT, first)._replace(w=min(_CARD_TEXT.w, total_width(cost))),
            body,
        )
        self._line(f"gains-{card}", gains, self._right_end(gains, first), body)
        self._list(f"partners-{card}", partners, _CARD_TEXT, rest, body)

    def _seat(self, seat: int, box: Box, holdings: Lines) -> None:
        canvas, ground = self.canvas, raised(self.dark)
        canvas.panel(box, ground, self.dark, _RADIUS)
        canvas.panel(box._replace(w=14), SEATS[seat], self.dark, _RADIUS, right=False)
        canvas.name(f"seat-{seat}", box)
        first, *rest = _line_boxes(box, 1 + len(holdings))
        cells = self.seat_lines[seat]
        for part, phrases, column in zip(
            ("player", "money", "score", "makes"), cells, self.columns, strict=True
        ):
            self._line(f"{part}-{seat}", phrases, _at(column, first), ground)
        self._list(f"hand-{seat}", holdings, _FULL_TEXT, rest, ground)


def compose_live(view: AuctionView, scene: Scene) -> Canvas:
    return _LivePicture(view, scene).compose()
