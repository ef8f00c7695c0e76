"""The words for Rusty Industry's moves in the review of a finished game."""

from engine.protocol import Action, Reason
from engine.rusty import actions as do
from engine.rusty.game import RustyView
from engine.rusty.position import TAKE_GOLD
from render.context import RenderContext
from render.review.protocol import ReviewWords
from render.rusty.moves import action_text
from render.rusty.words import Words


class RustyReviewWords(ReviewWords[RustyView]):
    def subject(self, context: RenderContext[RustyView]) -> str:
        return context.say("review-about-turn")

    def step(self, context: RenderContext[RustyView], actor: int, action: Action) -> str:
        words, view = Words(context), context.view
        match action:
            case do.Accept(number):
                offer = next(offer for offer in view.state.offers if offer.id == number)
                if offer.seat == view.seat:
                    other, deal = offer.to, words.deal(offer.gives, offer.takes, offer.gold)
                else:
                    other, deal = offer.seat, words.deal(offer.takes, offer.gives, -offer.gold)
                return words.say("review-deal", other=words.name(other), deal=deal)
            case do.End():
                return action_text(words, TAKE_GOLD) if view.may_build else ""
            case do.Ready() | do.Propose() | do.Decline() | do.Withdraw() | do.Reprice():
                return ""
        return action_text(words, action)

    def idle(self, context: RenderContext[RustyView]) -> str:
        return context.say("review-nothing-more")

    def facts(self, context: RenderContext[RustyView], reason: Reason) -> dict[str, str]:
        if "level" not in reason.facts:
            return {}
        words, card, level = Words(context), int(reason.facts["building"]), int(reason.facts["level"])
        return {"works": words.building(card, level), "does": words.function(card, level)}
