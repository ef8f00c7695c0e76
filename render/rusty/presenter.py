"""The presenter of Rusty Industry."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.protocol import Action, Event, Reason, Refused, Score
from engine.rusty.cards import CardSet
from engine.rusty.game import RustyView
from engine.rusty.position import READY
from render.context import RenderContext
from render.limits import PAGE_ROOM, SUMMARY_ROOM
from render.panel import Ask, Button, Intent, Page, Panel
from render.pictures.rusty.lists import PICTURE_SIZE
from render.presenter import NewsLine, Presenter, Reader
from render.rusty import board
from render.rusty.drafts import OFFER, PRICES, answered, link
from render.rusty.economy_race import deciding_ties, race_lines, tie_break_text
from render.rusty.effects import after_move, net_change
from render.rusty.moves import event_text, move_text, reason_text
from render.rusty.news import news
from render.rusty.other_choice import would_do
from render.rusty.pages import draft_page, private_page
from render.rusty.standing import scores_so_far
from render.rusty.table import end_warning, has_turn_controls, table
from render.rusty.words import CardWords, Words
from render.wording import Wording


class RustyPresenter(Presenter[RustyView, CardSet]):
    picture_size = PICTURE_SIZE
    usual_height, tallest = 750, 850

    def headline(self, context: RenderContext[RustyView]) -> str:
        return context.say("rusty-headline", round=context.view.round)

    def news(
        self, context: RenderContext[RustyView], events: Sequence[Event], reader: Reader | None = None
    ) -> Iterable[NewsLine]:
        return news(Words(context), events, reader)

    def event(self, context: RenderContext[RustyView], event: Event, forced: bool = False) -> str:
        return event_text(Words(context), event, forced)

    def reason(self, context: RenderContext[RustyView], reason: Reason) -> str:
        return reason_text(Words(context), reason)

    def move(self, context: RenderContext[RustyView], actions: Sequence[Action]) -> str:
        """A move of several steps also says what they come to."""
        words, view = Words(context), context.view
        text = move_text(words, actions)
        if view.seat is not None and len(set(actions) - {READY}) > 1:
            with suppress(Refused):
                if net := net_change(words, after_move(view, view.seat, actions), view.seat):
                    text += f" ({context.say('rusty-in-all', net=net)})"
        return text

    def would_do(self, context: RenderContext[RustyView], actions: Sequence[Action]) -> str:
        return would_do(Words(context), actions)

    def summary(self, context: RenderContext[RustyView]) -> Panel:
        return Words(context).fit(SUMMARY_ROOM, board.summary)

    def draft(self, context: RenderContext[RustyView], actions: Sequence[Action]) -> Page:
        return draft_page(context.view, actions)

    def table(self, context: RenderContext[RustyView]) -> Panel:
        return table(Words(context))

    def shortcuts(self, context: RenderContext[RustyView]) -> list[Button]:
        """The way to make an offer, unless the active player's own controls have it already."""
        words = Words(context)
        return (
            [link(words, OFFER)] if context.view.state.step == "act" and not has_turn_controls(words) else []
        )

    def is_public(self, page: Page) -> bool:
        return page == PRICES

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

    def scores_so_far(self, context: RenderContext[RustyView]) -> Sequence[Score]:
        return scores_so_far(context.view)

    def scores_note(self, context: RenderContext[RustyView]) -> str:
        if context.view.awaited is None:
            return ""
        return "\n".join([*race_lines(Words(context)), context.say("rusty-scores-note")])

    def tie_break(self, context: RenderContext[RustyView], ahead: int, behind: int) -> str:
        return tie_break_text(Words(context), ahead, behind)

    def verdict_notes(self, context: RenderContext[RustyView]) -> list[str]:
        return list(deciding_ties(Words(context)))

    def card_names(self, cards: CardSet) -> list[str]:
        return board.card_names(cards)

    def card_text(self, cards: CardSet, name: str, say: Wording) -> str:
        lines = CardWords(cards, say).fit(PAGE_ROOM, lambda words: board.card_lines(words, name))
        return "\n".join(map(str, lines))
