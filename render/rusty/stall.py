"""A player's part of the trade board: listing goods, and pricing them."""

from engine.rusty.actions import Post
from engine.rusty.goods import NOTHING, only
from engine.rusty.state import HIGHEST_PRICE
from render.panel import Ask, Button, Open, Page, Panel, Play, rows
from render.rusty.drafts import MINE, OFFER, STALL, amounts, changed, label, link, menu, option, typed
from render.rusty.moves import action_text
from render.rusty.offers import economy_room
from render.rusty.words import Words

# A draft is ("stall", the good, the count, the price).
_COUNT, _PRICE = 2, 3
_LISTED_PRICES = 12


def _chart(words: Words, good: int) -> str:
    return words.say("rusty-chart", sell=words.cards.sell_prices[good], buy=words.cards.buy_prices[good])


def _prices(words: Words, post: Post) -> Panel:
    """A menu of the prices between what the Royal Warehouse pays and asks, since those suit both sides."""
    say, chart = words.say, words.cards.chart[post.good]
    page: Page = (*STALL, post.good, post.count, post.price)
    options = [
        option(say("rusty-each", gold=words.gold(price)), Open(changed(page, _PRICE, price)))
        for price in range(chart.sell, chart.buy + 2)[:_LISTED_PRICES]
        if price != post.price
    ]
    options.append(option(say("rusty-other-price"), typed("asking", page, _PRICE, 0, HIGHEST_PRICE)))
    return menu(say("rusty-menu-price", chart=_chart(words, post.good)), options)


def _listing(words: Words, seat: int, draft: Post | None) -> Panel:
    state = words.view.state
    stock = state.stock[seat]

    def place(good: int) -> tuple[Page, int]:
        price = draft.price if draft and draft.good == good else state.asking[seat][good]
        return (*STALL, good, 0, price), _COUNT

    chosen = only(draft.good, draft.count) if draft else NOTHING
    panel = menu(words.say("rusty-menu-post"), amounts(words, stock, chosen, place))
    if draft:
        panel += _prices(words, draft)
        listed, asking = state.posted[seat][draft.good], state.asking[seat][draft.good]
        if listed and asking != draft.price:
            goods = words.lot(draft.good, listed)
            panel.append(words.say("rusty-listing-reprices", goods=goods, old=asking, new=draft.price))
        panel += rows([Button(label(action_text(words, draft)), Play((draft,), STALL), "primary")])
    return panel


def stall_page(words: Words, seat: int, good: int = 0, count: int = 0, price: int = 0) -> Panel:
    state, say, plain = words.view.state, words.say, words.plain
    panel: Panel = [
        say("rusty-stall", listed=words.listed_goods(seat) or say("rusty-nothing")),
        say("rusty-stock", goods=words.holding(state.stock[seat])),
        f"-# {say('rusty-stall-note')}",
        *economy_room(words, seat),
    ]
    if words.acting(seat):
        count = min(count, state.stock[seat][good])
        panel += _listing(plain, seat, Post(good, count, price) if count > 0 else None)
    else:
        panel.append(say("rusty-stall-off-turn"))
    repricings = [
        option(
            say("rusty-reprice", good=words.good(kind), gold=words.gold(state.asking[seat][kind])),
            Ask(("reprice", kind), 0, HIGHEST_PRICE),
            _chart(words, kind),
        )
        for kind, listed in enumerate(state.posted[seat])
        if listed
    ]
    return panel + menu(say("rusty-menu-reprice"), repricings) + rows([link(words, OFFER), link(words, MINE)])
