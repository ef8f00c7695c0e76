"""The whole board, and single cards, as text."""

from collections.abc import Iterable

from engine.auction.cards import ONE_USE, PER_ERA, WILD
from render.auction.summary import holdings, standing
from render.auction.table import question, top_bid
from render.auction.words import ROMAN, CardWords, Words, dotted, lines
from render.limits import PAGE_ROOM, size


def _place(words: Words, place: int) -> str:
    state = words.view.state
    owner, status = state.owner[place], "lot" if place == state.lot else state.status[place]
    where = words.say(f"auction-status-{status}", name="" if owner is None else words.marked(owner))
    details = dotted([where, top_bid(words) if status == "lot" else "", words.links(place, 8)])
    return f"`{words.cards.board[place].column}` {words.described(place)}\n-# {details}"


def _seat(words: Words, seat: int) -> str:
    starts = words.say("auction-starter") if seat == words.view.state.starter else ""
    details = [*holdings(words, seat, most=30), starts]
    return lines([standing(words, seat), f"-# {dotted(details)}" if any(details) else ""])


def _paged(paragraphs: Iterable[str]) -> list[str]:
    pages: list[str] = []
    for paragraph in paragraphs:
        if pages and size(pages[-1]) + size(paragraph) < PAGE_ROOM:
            pages[-1] += "\n" + paragraph
        else:
            pages.append(paragraph)
    return pages


def board_pages(words: Words) -> list[str]:
    """The players and the lots first, then each era on a page of its own."""
    view, say = words.view, words.say
    state = view.state
    summary = [_seat(words, seat) for seat in range(view.players)]
    if state.offer:
        summary += ["\n" + say("auction-lots"), *(_place(words, card) for card in state.offer)]
    pages = _paged([*summary, "\n" + question(words)])
    for era in range(1, len(state.draws) + 1):
        stocked = [words.resource(name) for name, since in view.edition.bank_from.items() if since == era]
        bank = say("auction-board-bank", count=len(stocked), resources=say.series(stocked))
        places = (_place(words, place) for place in range(PER_ERA * (era - 1), PER_ERA * era))
        pages += _paged([say("auction-board-era", era=ROMAN[era]), f"-# {bank}", *places])
    return pages


def _related(words: CardWords, place: int) -> list[str]:
    """Who makes what a card needs, who needs what it makes, and who shares its networks."""
    board, say = words.cards.board, words.say
    card = board[place]

    def listed(message: str, subject: str, places: list[int]) -> str:
        return say(
            message, subject=subject, count=len(places), cards=words.card_list(places, 12, merged=True)
        )

    related = []
    for need in dict.fromkeys(card.needs):
        makers = [at for at, other in enumerate(board) if other.makes == need]
        related.append(listed("auction-lookup-makers", words.resource(need), makers))
    if card.makes and card.makes != WILD:
        users = [at for at, other in enumerate(board) if card.makes in other.needs]
        related.append(listed("auction-lookup-users", words.resource(card.makes), users))
    partner = "factory" if card.kind == "bonus" else "bonus"
    for network in card.networks:
        partners = [
            at for at, other in enumerate(board) if other.kind == partner and network in other.networks
        ]
        related.append(listed(f"auction-lookup-{partner}", say(f"network-{network}"), partners))
    return related


def card_page(words: CardWords, name: str) -> str:
    board, say = words.cards.board, words.say
    places = [place for place, card in enumerate(board) if card.name == name]
    faces = [
        f"{words.described(place)}\n-# "
        + say("auction-lookup-place", era=ROMAN[board[place].era], column=board[place].column)
        for place in places[:8]
    ]
    first = board[places[0]]
    links = sorted(words.cards.neighbours[places[0]])
    notes = [say("auction-lookup-links", cards=words.card_list(links, 12)) if links else ""]
    notes += dict.fromkeys(line for place in places[:8] for line in _related(words, place))
    timing = "" if first.kind in ONE_USE else say(f"auction-lookup-when-{first.kind}")
    return lines([*faces, timing, *(f"- {note}" for note in notes if note)])
