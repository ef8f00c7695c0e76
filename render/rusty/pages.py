"""A player's private pages."""

from collections.abc import Sequence

from engine.protocol import Action
from engine.rusty.actions import Export, Post
from engine.rusty.cards import COLOURS
from engine.rusty.game import RustyView
from engine.rusty.goods import KINDS
from engine.rusty.scoring import colour_counts
from render.limits import PAGE_ROOM
from render.panel import Button, Page, Panel, Play, SkipOptional, rows
from render.rusty.board import estate, limits, market, standing, wares
from render.rusty.drafts import (
    MENU_ROOM,
    MINE,
    OFFER,
    OFFERS,
    PRICES,
    STALL,
    amounts,
    label,
    link,
    menu,
    within,
)
from render.rusty.moves import action_text
from render.rusty.offers import BLANK, composer, counter_page, offers_page, own_offers, partners
from render.rusty.stall import stall_page
from render.rusty.table import next_turn
from render.rusty.turn import MENUS, Choices, rate_text
from render.rusty.words import Words, signed


def _affairs(words: Words, seat: int) -> list[str]:
    view, say = words.view, words.say
    score, filled = view.scores()[seat], view.filled[seat] or ()
    lines = [standing(words, seat), wares(words, seat)]
    coming = view.awaited is not None and not view.is_last_round
    lines.append(f"-# {next_turn(words, seat) if coming else limits(words, seat)}")
    lines.append(say("rusty-mine-score", total=score.total))
    lines.append(
        "-# " + " · ".join(f"{say(f'part-{part}')} {signed(points)}" for part, points in score.parts.items())
    )
    lines.append(say("rusty-mine-orders", count=len(filled)))
    if filled:
        counts = zip(COLOURS, colour_counts(words.cards, filled), strict=True)
        lines.append(" · ".join(f"{say(f'rusty-{colour}')} {count}" for colour, count in counts))
        if not words.brief:
            lines.append(f"-# {words.say.listed(map(words.order, filled))}")
    lines.append(f"-# {say('rusty-sets')}")
    if seat in words.context.skips_optional:
        lines.append(say("rusty-mine-skip-optional"))
    return [*lines, say("rusty-mine-buildings", count=len(view.state.built[seat])), *estate(words, seat)]


def _mine(words: Words, seat: int) -> Panel:
    text = words.fit(PAGE_ROOM, lambda words: _affairs(words, seat))
    if words.view.awaited is None:
        return text
    buttons = [link(words, page) for page in (OFFER, STALL, *([OFFERS] if own_offers(words, seat) else []))]
    skips_optional = seat in words.context.skips_optional
    if skips_optional or words.context.computers:
        buttons.append(
            Button(
                words.say("rusty-skip-optional-off" if skips_optional else "rusty-skip-optional-on"),
                SkipOptional(not skips_optional, MINE),
            )
        )
    return text + rows(buttons)


def _holding(words: Words, seat: int) -> str:
    state = words.view.state
    return words.say("rusty-you-hold", means=words.goods(state.stock[seat], state.gold[seat], ", "))


def _all(words: Words, seat: int, name: str) -> Panel:
    """A menu that is too long for the table."""
    options = MENUS[name][1](Choices(words.plain, ("all", name)))
    panel: Panel = [_holding(words, seat)] if options else [words.say("rusty-no-choices")]
    for at in range(0, len(options), MENU_ROOM):
        part = options[at : at + MENU_ROOM]
        title = words.say(f"rusty-menu-{name}", kind="both")
        panel += menu(f"{title} {at + 1}–{at + len(part)}", part)
    return panel


def _mix(words: Words, seat: int, at: int, draft: Sequence[int]) -> Panel:
    """Choosing the goods for one or more crates."""
    view, say = words.view, words.say
    exchange = view.exchanges(seat)[at]
    usable = tuple(view.state.stock[seat][good] if good in exchange.goods else 0 for good in KINDS)
    panel: Panel = [say("rusty-mix", rate=rate_text(words, exchange)), _holding(words, seat)]
    if sum(usable) < exchange.rate:
        return [*panel, say("rusty-mix-too-few")]
    goods = within(draft, usable)
    crates, over = divmod(sum(goods), exchange.rate)
    page: Page = ("mix", at, *goods)
    status = "rusty-mix-ready" if crates and not over else "rusty-mix-over" if crates else "rusty-mix-short"
    panel.append(say(status, goods=words.goods(goods), over=over, short=exchange.rate - over))
    panel += menu(say("rusty-menu-mix"), amounts(words.plain, usable, goods, lambda good: (page, 2 + good)))
    if crates and not over:
        export = Export(goods, crates, exchange.building)
        play = Play((export,), ("mix", at))
        panel += rows([Button(label(action_text(words.plain, export)), play, "primary")])
    return panel


def draft_page(view: RustyView, actions: Sequence[Action]) -> Page:
    match actions:
        case [Post(good, count, price)]:
            return (*STALL, good, count, price)
        case [Export(goods, crates, building)] if view.seat is not None:
            for at, exchange in enumerate(view.exchanges(view.seat)):
                given = sum(goods[good] for good in exchange.goods)
                if exchange.building == building and given == exchange.rate * crates:
                    return ("mix", at, *goods)
    return ()


def private_page(words: Words, page: Page) -> Panel:
    view = words.view
    if page == PRICES:
        return words.fit(PAGE_ROOM, market)
    seat = view.seat
    assert seat is not None
    numbers = [part for part in page if isinstance(part, int)]
    match page:
        case ("mine",):
            return _mine(words, seat)
        case _ if view.awaited is None:
            return [words.say("rusty-refused-game-over")]
        case ("deals",):
            return offers_page(words, seat)
        case ("offer",):
            return composer(words, seat, partners(words, seat)[0], BLANK)
        case ("offer", int(to), *_) if len(numbers) == 1 + len(BLANK):
            return composer(words, seat, to, numbers[1:])
        case ("counter", int(offer)):
            return counter_page(words, seat, offer)
        case ("stall",) | ("stall", int(), int(), int()):
            return stall_page(words, seat, *numbers)
        case ("all" | "mix", *_) if seat != view.awaited:
            return [words.say("rusty-refused-not-your-turn", seat=words.name(view.state.turn))]
        case ("all", str(name)) if name in MENUS and MENUS[name][0] == view.state.step:
            return _all(words, seat, name)
        case ("mix", int(at), *_) if words.acting(seat) and at < len(view.exchanges(seat)):
            return _mix(words, seat, at, numbers[1:] or [0] * len(KINDS))
    return [words.say("rusty-page-gone")]
