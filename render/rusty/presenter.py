"""The presenter of Rusty Industry."""

from collections.abc import Sequence

from engine.protocol import Action, Event, Reason
from engine.rusty.cards import CardSet
from engine.rusty.game import RustyView
from render.context import RenderContext
from render.limits import PAGE_ROOM
from render.panel import Ask, Button, Intent, Page, Panel
from render.presenter import Presenter
from render.rusty import board
from render.rusty.drafts import OFFER, PRICES, STALL, answered, link
from render.rusty.moves import event_text, move_text, reason_text
from render.rusty.pages import private_page
from render.rusty.table import end_warning, table
from render.rusty.words import CardWords, Words
from render.wording import Wording


class RustyPresenter(Presenter[RustyView]):
    def headline(self, context: RenderContext[RustyView]) -> str:
        return board.headline(Words(context))

    def event(self, context: RenderContext[RustyView], event: Event) -> str:
        return event_text(Words(context), event)

    def reason(self, context: RenderContext[RustyView], reason: Reason) -> str:
        return reason_text(Words(context), reason)

    def move(self, context: RenderContext[RustyView], actions: Sequence[Action]) -> str:
        return move_text(Words(context), actions)

    def table(self, context: RenderContext[RustyView]) -> Panel:
        return table(Words(context))

    def shortcuts(self, context: RenderContext[RustyView]) -> list[Button]:
        words = Words(context)
        pages = (OFFER, STALL, PRICES) if context.view.state.step == "act" else (STALL, PRICES)
        return [] if context.view.awaited is None else [link(words, page) for page in pages]

    def page(self, context: RenderContext[RustyView], page: Page) -> Panel:
        return private_page(Words(context), page)

    def answer(self, context: RenderContext[RustyView], ask: Ask, number: int) -> Intent:
        return answered(ask, number)

    def help(self, context: RenderContext[RustyView]) -> str:
        words, view, say = Words(context), context.view, context.say
        state = view.state
        if view.awaited is None:
            return say("rusty-help-goal")
        name = words.name(state.turn)
        parts = [say("rusty-help-offer")] if view.seat in view.consulted else []
        if view.seat in (None, state.turn):
            places, excess = view.capacity(state.turn), view.excess(state.turn)
            parts.append(say(f"rusty-help-{state.step}", name=name, places=places, excess=excess))
            if state.step == "act" and not state.built[state.turn] and view.may_build and view.round == 1:
                parts.append(say("rusty-help-opening"))
        else:
            parts.append(say("rusty-help-waiting", name=name))
        return "\n\n".join([*parts, say("rusty-help-goal"), *end_warning(words)])

    def board_text(self, context: RenderContext[RustyView]) -> list[str]:
        return board.board_pages(Words(context))

    def scores_note(self, context: RenderContext[RustyView]) -> str:
        return "" if context.view.awaited is None else context.say("rusty-scores-note")

    def card_names(self, cards: CardSet) -> list[str]:
        return board.card_names(cards)

    def card_text(self, cards: CardSet, name: str, say: Wording) -> str:
        lines = CardWords(cards, say).fit(PAGE_ROOM, lambda words: board.card_lines(words, name))
        return "\n".join(map(str, lines))
