"""The parts round the board: the seats, their hands, the eras and the supply of each resource."""

from engine.auction.cards import Card, Resource
from engine.auction.edition import SUBSIDY_POINTS
from render.pictures.auction.faces import Age, paint_line, title
from render.pictures.auction.layout import NUMERALS
from render.pictures.auction.scene import Seat
from render.pictures.lettering import MEDIUM
from render.pictures.palette import DUNE, GOLD, PAPER, SOFT_INK, Colour, mix, raised
from render.pictures.seats import seat_card, token
from render.pictures.shapes import Box
from render.pictures.sheet import Sheet, signed
from render.wording import Wording

HAND_LINES = 5


def paint_seat(sheet: Sheet, seat: int, name: str, facts: Seat, language: str, dark: Colour) -> None:
    say = Wording(language)
    roles = ["gavel"] * facts.auctioneer + ["first"] * facts.starter + ["crown"] * facts.winner
    spare = seat_card(sheet, seat, name, roles, (("cash", facts.cash), ("score", facts.total)), dark)
    notes = [say("picture-earned", points=facts.points)] if facts.total != facts.points else []
    notes += [say("picture-discount", amount=facts.discount)] if facts.discount else []
    notes += [say("picture-subsidy", points=-SUBSIDY_POINTS)] if facts.subsidised else []
    for at, note in enumerate(notes):
        room = spare._replace(y=spare.centre[1] - 12 * len(notes) + 24 * at, h=24)
        sheet.text(note, room, 22, mix(dark, PAPER, 0.7), "right", MEDIUM)


def paint_hand(sheet: Sheet, hand: tuple[Card, ...], era: int, language: str, dark: Colour) -> None:
    """What a seat has won and not yet used, shown while there is nothing to bid for."""
    say, box = Wording(language), sheet.box.inset(8)
    sheet.panel(box, raised(dark), 16)
    pale = mix(dark, PAPER, 0.7)
    heading = say("picture-hand", count=len(hand), more=max(0, len(hand) - HAND_LINES))
    sheet.text(heading, Box(box.x + 14, box.y + 4, box.w - 28, 38), 28, pale, weight=MEDIUM)
    pitch = min(68, (box.h - 48) // max(1, len(hand[:HAND_LINES])))
    for at, card in enumerate(hand[:HAND_LINES]):
        line = Box(box.x + 8, box.y + 44 + at * pitch, box.w - 16, pitch - 5)
        paint_line(sheet, line, card, say, card.points if card.era == era else 0)


def paint_parts(sheet: Sheet, parts: tuple[tuple[str, int], ...], language: str, dark: Colour) -> None:
    """Where a seat's final score came from."""
    say, box = Wording(language), sheet.box.inset(8)
    sheet.panel(box, raised(dark), 16)
    pitch = (box.h - 20) // len(parts)
    for at, (part, points) in enumerate(parts):
        row = Box(box.x + 20, box.y + 10 + at * pitch, box.w - 130, pitch)
        sheet.text(say(f"part-{part}"), row, 40, mix(dark, PAPER, 0.7), weight=MEDIUM)
        sheet.text(signed(points), row._replace(x=row.right, w=90), 44, PAPER, "right")


def paint_vacancy(sheet: Sheet, won: tuple[Card, int, str] | None, language: str, dark: Colour) -> None:
    """The empty place of a lot that has been sold. The first such place says who won the latest lot."""
    say, box = Wording(language), sheet.box.inset(8)
    sheet.panel(box, raised(dark), 16)
    if won is None:
        sheet.panel(box.inset(3), dark, 13)
        return
    card, seat, name = won
    pale = mix(dark, PAPER, 0.7)
    sheet.text(title(card, say), Box(box.x + 16, box.y + 14, box.w - 32, 96), 44, pale, "centre", least=24)
    sheet.text(
        say("picture-won-by"), Box(box.x + 16, box.y + 112, box.w - 32, 40), 30, pale, "centre", MEDIUM
    )
    sheet.icon(token(seat), box.centre[0], box.y + 196, 68)
    sheet.text(name, Box(box.x + 16, box.y + 240, box.w - 32, 56), 42, PAPER, "centre", least=32)


def paint_era(sheet: Sheet, era: int, age: Age, dark: Colour) -> None:
    if age == "present":
        sheet.panel(sheet.box, dark, 12)
    colour = {"present": GOLD, "future": SOFT_INK}.get(age, mix(DUNE, SOFT_INK, 0.4))
    sheet.text(NUMERALS[era - 1], sheet.box.inset(4), 40, colour, "centre")


def paint_supply(
    sheet: Sheet,
    resource: Resource,
    makers: tuple[int, ...],
    bank_era: int | None,
    language: str,
    dark: Colour,
) -> None:
    """Who sells a resource: its makers, else the bank. `bank_era` is 0 once the bank has it."""
    say, box = Wording(language), sheet.box
    to_be_had = bool(makers) or bank_era == 0
    sheet.panel(box, PAPER if to_be_had else raised(dark), 12)
    ink = SOFT_INK if to_be_had else mix(dark, PAPER, 0.7)
    sheet.text(say(f"resource-{resource}"), Box(6, 3, box.w - 12, 28), 22, ink, "centre")
    sheet.panel(Box(7, 32, 48, 48), PAPER if to_be_had else DUNE, 12)
    sheet.icon(resource, 31, 56, 42)
    room = Box(58, 34, box.w - 62, 44)
    if makers:
        size = min(34, room.w // len(makers))
        for at, seat in enumerate(makers):
            sheet.icon(token(seat), room.centre[0] + (2 * at + 1 - len(makers)) * size // 2, 56, size)
    elif to_be_had:
        sheet.icon("bank", room.centre[0], 56, 38)
    else:
        when = say("picture-bank-from", era=NUMERALS[bank_era - 1]) if bank_era else say("picture-bank-never")
        sheet.text(when, room, 20, ink, "centre", MEDIUM)
