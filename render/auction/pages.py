"""A player's private pages: My seat, the subsidy, and the ways to build one card."""

from engine.auction.actions import Cash
from engine.auction.cards import ONE_USE
from engine.auction.position import TAKE_SUBSIDY
from render.auction.building import build_controls, menus, paragraphs, way_menus
from render.auction.controls import MINE, SUBSIDY_PAGE, move_label
from render.auction.orders import ORDERS_PAGE, lot_page, orders_text, pass_page
from render.auction.plan import auction_order_page, build_order_page, plan_page
from render.auction.relations import hand_by_use
from render.auction.summary import produce, standing
from render.auction.ways import subsidised_builds, subsidised_moves, ways_to_build
from render.auction.words import Words, dotted, lines
from render.auction.worth import worth
from render.limits import PAGE_ROOM
from render.panel import Button, Open, Option, Page, Panel, Play, SkipOptional, rows

_SUBSIDISED_CARDS = 20  # Any other card can still be built after taking the subsidy alone.


def _cards(words: Words, seat: int, cards: list[int]) -> list[str]:
    """A paragraph for each of the first cards, and a list of the rest. Both shrink if room is short."""
    most = min(8, words.room // 4 + 2)
    shown = [
        f"- {words.described(card)}"
        + ("" if words.view.board[card].kind in ONE_USE else "\n  " + " ".join(worth(words, seat, card)))
        for card in cards[:most]
    ]
    if cards[most:]:
        shown.append(words.say("auction-hand-rest", cards=words.card_list(cards[most:], 2 * most)))
    return shown


def _seat_text(words: Words, seat: int) -> str:
    """The text of My seat: the score, built cards, the hand and advance orders."""
    view, say = words.view, words.say
    state = view.state
    score = view.scores()[seat]
    parts = ", ".join(f"{say(f'part-{part}')} {points}" for part, points in score.parts.items() if points)
    text = [standing(words, seat), parts and f"-# {parts}"]
    if built := state.built[seat]:
        listed = say("auction-mine-built", cards=words.card_list(built, words.room))
        text.append(dotted([listed, produce(words, seat)]))
    hand = hand_by_use(view, seat)
    text += [say("auction-mine-hand", count=len(hand)), *_cards(words, seat, hand)]
    text += (f"✅ {line}" for line in orders_text(words, words.context.orders))
    if view.may_take_subsidy(seat) and seat in words.context.skips_optional:
        text.append(say("auction-mine-skip-optional"))
    return lines(text)


def _cashing(words: Words, seat: int) -> Panel:
    view = words.view
    unlike = {view.board[card].makes: card for card in view.cashable(seat)}
    options = [
        Option(move_label(words, (Cash(card),)), Play((Cash(card),), MINE)) for card in unlike.values()
    ]
    if len(options) > 5:
        return menus(words.say("auction-pick-cash"), options)
    return rows([Button(option.label, option.intent) for option in options])


def _mine(words: Words, seat: int) -> Panel:
    view, say = words.view, words.say
    text = words.fit(PAGE_ROOM, lambda words: _seat_text(words, seat))
    if view.awaited is None:
        return [text]
    buttons = [Button(say("auction-orders"), Open(ORDERS_PAGE))]
    if view.may_take_subsidy(seat):
        skips_optional = seat in words.context.skips_optional
        buttons.append(Button(say("auction-subsidy"), SUBSIDY_PAGE))
        buttons.append(
            Button(
                say("auction-skip-optional-off" if skips_optional else "auction-skip-optional-on"),
                SkipOptional(not skips_optional, MINE),
            )
        )
    return [text, *_cashing(words.plain, seat), *rows(buttons)]


def _subsidy(words: Words, seat: int) -> Panel:
    view, say = words.view, words.say
    back = Button(say("auction-subsidy-decline"), Open(MINE))
    if not view.may_take_subsidy(seat):
        return [say("auction-refused-no-subsidy", game=view.edition.name)]
    moves = subsidised_moves(view) if seat == view.awaited else []
    step = view.state.step if moves else ""
    intro = say("auction-subsidy-confirm", cash=view.state.cash[seat], step=step)
    if step == "build":
        by_card = dict(list(subsidised_builds(view).items())[:_SUBSIDISED_CARDS])
        text = words.fit(PAGE_ROOM, lambda words: lines([intro, paragraphs(words, by_card)]))
        offers, other_ways = build_controls(words, by_card)
    else:
        text, other_ways = intro, []
        offers = [Button(move_label(words, move), Play(move), "danger") for move in moves]
    buttons = [Button(say("auction-do-subsidy"), Play((TAKE_SUBSIDY,)), "danger"), back]
    if moves and seat not in words.context.skips_optional:
        buttons.append(Button(say("auction-skip-optional-on"), SkipOptional(True, MINE)))
    return [text, *rows(offers), *other_ways, *rows(buttons)]


def _build(words: Words, seat: int, card: int) -> Panel:
    view = words.view
    ways = ways_to_build(view).get(card) if (view.state.step, view.awaited) == ("build", seat) else None
    if not ways:
        return [words.say("auction-page-not-building")]
    return [lines(_cards(words, seat, [card])), *way_menus(words, ways)]


def private_page(words: Words, page: Page) -> Panel:
    seat = words.view.seat
    assert seat is not None
    match page:
        case ("mine",):
            return _mine(words, seat)
        case _ if words.view.awaited is None:
            return [words.say("auction-refused-game-over")]
        case ("orders", int(card)) if card in words.view.state.offer:
            return lot_page(words, seat, card)
        case ("orders", "auction"):
            return auction_order_page(words, seat)
        case ("orders", "build"):
            return build_order_page(words, seat)
        case ("orders", "pass"):
            return pass_page(words, seat)
        case ("orders", *_):
            return plan_page(words, seat)
        case ("subsidy",):
            return _subsidy(words, seat)
        case ("build", int(card)):
            return _build(words, seat, card)
    return [words.say("auction-page-gone")]
