"""The presenter of both auction games."""

from collections.abc import Iterable, Sequence

from engine.auction.actions import AuctionRefusal, Bid, Subsidy
from engine.auction.build_orders import BuildQuestion
from engine.auction.cards import CardSet
from engine.auction.events import BidMade, BuiltNothing, Granted, Kept, Passed, Sold, Unsold
from engine.auction.game import AuctionView
from engine.protocol import Action, AdvanceOrder, Event, Reason
from render.auction import table
from render.auction.board import board_pages, card_page
from render.auction.help import help_text
from render.auction.moves import event_text, move_text, reason_text
from render.auction.news import news, why_skipped
from render.auction.orders import ORDERS_PAGE, order_line, typed_order
from render.auction.other_choice import would_do
from render.auction.pages import private_page
from render.auction.plan import suggestion_page
from render.auction.relations import era_ends
from render.auction.summary import summary
from render.auction.words import ROMAN, CardWords, Words
from render.context import RenderContext
from render.limits import PAGE_ROOM
from render.panel import Ask, Button, Intent, Page, Panel, Play
from render.pictures.auction.layout import LIVE_SIZE
from render.presenter import NewsLine, Presenter, Reader
from render.wording import Wording


class AuctionPresenter(Presenter[AuctionView, CardSet]):
    picture_size = LIVE_SIZE
    kept_orders_page = ("orders", "pass")

    def headline(self, context: RenderContext[AuctionView]) -> str:
        view = context.view
        return context.say(
            "auction-headline", era=ROMAN[view.state.era], round=view.round, rounds=view.rounds
        )

    def caption(self, context: RenderContext[AuctionView]) -> str:
        view, say = context.view, Words.of(context).say
        if view.round == view.rounds:
            return say("auction-game-ends")
        return say("auction-era-ends") if era_ends(view) else ""

    def news(
        self, context: RenderContext[AuctionView], events: Sequence[Event], reader: Reader | None = None
    ) -> Iterable[NewsLine]:
        return news(Words.of(context), events, reader)

    def why_skipped(self, context: RenderContext[AuctionView], events: Sequence[Event], at: int) -> str:
        return why_skipped(Words.of(context), events, at)

    def event(self, context: RenderContext[AuctionView], event: Event, forced: bool = False) -> str:
        return event_text(Words.of(context), event, forced)

    def runs_on(self, before: Event, event: Event) -> bool:
        """A lot's whole auction is one line, and so is a run of players who build nothing."""
        if isinstance(event, BuiltNothing):
            return isinstance(before, BuiltNothing)
        return isinstance(event, BidMade | Passed | Sold | Kept | Unsold | Granted)

    def stopped_order(self, context: RenderContext[AuctionView], reason: Reason) -> str:
        if reason.why in tuple(BuildQuestion):
            return self.reason(context, reason)
        return context.say(
            "auction-stopped-outbid" if reason.why == AuctionRefusal.BID_TOO_LOW else "auction-stopped-short"
        )

    def reason(self, context: RenderContext[AuctionView], reason: Reason) -> str:
        return reason_text(Words.of(context), reason)

    def move(self, context: RenderContext[AuctionView], actions: Sequence[Action]) -> str:
        view = context.view
        return move_text(Words.of(context), view.state.turn if view.seat is None else view.seat, actions)

    def would_do(self, context: RenderContext[AuctionView], actions: Sequence[Action]) -> str:
        return would_do(Words.of(context), actions)

    def summary(self, context: RenderContext[AuctionView]) -> Panel:
        return [summary(Words.of(context))]

    def table(self, context: RenderContext[AuctionView]) -> Panel:
        return table.table(Words.of(context))

    def needs_confirming(self, actions: Sequence[Action]) -> bool:
        return Subsidy() in actions

    def shortcuts(self, context: RenderContext[AuctionView]) -> list[Button]:
        return table.shortcuts(Words.of(context.plain))

    def is_for_orders(self, page: Page) -> bool:
        return page[:1] == ORDERS_PAGE

    def page(self, context: RenderContext[AuctionView], page: Page) -> Panel:
        return private_page(Words.of(context), page)

    def order(self, context: RenderContext[AuctionView], order: AdvanceOrder) -> str:
        return order_line(Words.of(context), order)

    def plan(self, context: RenderContext[AuctionView], orders: Sequence[AdvanceOrder]) -> Panel:
        return suggestion_page(Words.of(context), orders)

    def answer(self, context: RenderContext[AuctionView], ask: Ask, number: int) -> Intent:
        return (
            Play((Bid(number),)) if ask.page == ("bid",) else typed_order(Words.of(context), ask.page, number)
        )

    def help(self, context: RenderContext[AuctionView]) -> str:
        return help_text(Words.of(context))

    def board_text(self, context: RenderContext[AuctionView]) -> list[str]:
        return board_pages(Words.of(context))

    def scores_note(self, context: RenderContext[AuctionView]) -> str:
        return context.say("auction-scores-note", game=context.view.edition.name)

    def tie_break(self, context: RenderContext[AuctionView], ahead: int, behind: int) -> str:
        view = context.view
        more, fewer = (len(view.state.built[seat]) for seat in (ahead, behind))
        if more != fewer:
            return context.say("auction-tie-break-cards", ahead=more, behind=fewer)
        more, less = (view.means(seat, with_subsidy=False) for seat in (ahead, behind))
        return context.say("auction-tie-break-money", ahead=more, behind=less)

    def card_names(self, cards: CardSet) -> list[str]:
        return list(dict.fromkeys(card.name for card in cards.board))

    def card_text(self, cards: CardSet, name: str, say: Wording) -> str:
        return CardWords(cards, say.about(cards.game)).fit(PAGE_ROOM, lambda words: card_page(words, name))
