"""A player's private pages."""

from collections.abc import Sequence

from engine.protocol import Action
from engine.rusty.actions import Buy, Export, Post
from engine.rusty.cards import COLOURS
from engine.rusty.game import RustyView
from engine.rusty.goods import KINDS
from engine.rusty.scoring import colour_counts
from render.limits import MENU_OPTIONS, PAGE_ROOM
from render.panel import Button, Page, Panel, Play, SkipOptional, rows
from render.rusty.board import building_lines, goods_line, limits, market, standing
from render.rusty.composer import BLANK, composer, counter_page, partners
from render.rusty.drafts import MINE, OFFER, OFFERS, PRICES, STALL, amounts, label, link, menu, within
from render.rusty.economy_race import race_lines
from render.rusty.menus import GROUPS, choice_line, choice_option, choices_in, links_in, rate_text, step_of
from render.rusty.moves import action_text
from render.rusty.offers import offers_page, own_offers
from render.rusty.stall import stall_page
from render.rusty.standing import scores_so_far
from render.rusty.table import next_turn
from render.rusty.words import Words, signed


def _own_lines(words: Words, seat: int) -> list[str]:
    """A player's own position, with the filled orders that only they may see."""
    view, say = words.view, words.say
    score, filled = scores_so_far(view)[seat], view.filled[seat] or ()
    lines = [standing(words, seat), goods_line(words, seat)]
    coming = view.awaited is not None and not view.is_last_round
    lines.append(f"-# {next_turn(words, seat) if coming else limits(words, seat)}")
    lines.append(say("rusty-mine-score", total=score.total))
    parts = (f"{say(f'part-{part}')} {signed(points)}" for part, points in score.parts.items())
    lines += ["-# " + " · ".join(parts), *race_lines(words)]
    lines.append(say("rusty-mine-orders", count=len(filled)))
    if filled:
        counts = zip(COLOURS, colour_counts(words.cards, filled), strict=True)
        lines.append(" · ".join(f"{say(f'rusty-{colour}')} {count}" for colour, count in counts))
        if not words.brief:
            lines.append(f"-# {words.say.listed(map(words.order, filled))}")
    lines.append(f"-# {say('rusty-sets')}")
    if seat in words.context.skips_optional:
        lines.append(say("rusty-mine-skip-optional"))
    return [
        *lines,
        say("rusty-mine-buildings", count=len(view.state.built[seat])),
        *building_lines(words, seat),
    ]


def _mine(words: Words, seat: int) -> Panel:
    text = words.fit(PAGE_ROOM, lambda words: _own_lines(words, seat))
    if words.view.awaited is None:
        return text
    pages = (OFFER, STALL, PRICES, *([OFFERS] if own_offers(words, seat) else []))
    buttons = [link(words, page) for page in pages]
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


def _whole_group(words: Words, seat: int, group: str) -> Panel:
    """Every choice of one group, in as many menus as that takes."""
    plain, page = words.plain, ("all", group)
    choices = choices_in(plain, group)
    options = [choice_option(plain, choice, group, page) for choice in choices]
    options += links_in(plain, group)
    panel: Panel = [_holding(words, seat)] if options else [words.say("rusty-no-choices")]
    if any(isinstance(action, Buy) for choice in choices for action in choice.actions):
        panel.append(words.say("rusty-buying-costs-economy"))
    for at in range(0, len(options), MENU_OPTIONS):
        part, title = options[at : at + MENU_OPTIONS], words.say("rusty-menu-group", group=group)
        panel += menu(title if part == options else f"{title} {at + 1}–{at + len(part)}", part)
    return panel


def _one_choice(words: Words, group: str, key: int) -> Panel:
    """A choice that is too long for a menu, told in full above its button."""
    choice = next((choice for choice in choices_in(words.plain, group) if choice.key == key), None)
    if choice is None:
        return [words.say("rusty-page-gone")]
    button = Button(label(choice.name), Play(choice.actions, ("all", group)), "primary")
    return [choice_line(words, choice), *rows([button])]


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
    """The address of the page on which this move was put together, or an empty one."""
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
        case ("all" | "choice" | "mix", *_) if seat != view.awaited:
            return [words.say("rusty-refused-not-your-turn", seat=words.name(view.state.turn))]
        case ("all", str(group)) if group in GROUPS and step_of(group) == view.state.step:
            return _whole_group(words, seat, group)
        case ("choice", str(group), int(key)) if group in GROUPS and step_of(group) == view.state.step:
            return _one_choice(words, group, key)
        case ("mix", int(at), *_) if words.acting(seat) and at < len(view.exchanges(seat)):
            return _mix(words, seat, at, numbers[1:] or [0] * len(KINDS))
    return [words.say("rusty-page-gone")]
