"""The auction games' decisions, as a review names them."""

from engine.auction.actions import Done
from engine.auction.game import AuctionView
from engine.protocol import Action
from render.auction.moves import move_text
from render.auction.words import Words
from render.context import RenderContext
from render.review.protocol import ReviewWords


class AuctionReviewWords(ReviewWords[AuctionView]):
    def subject(self, context: RenderContext[AuctionView]) -> str:
        words, view = Words.of(context), context.view
        state = view.state
        if view.seat != view.awaited:
            return words.say("review-about-money")
        if state.step == "build":
            return words.say("review-about-building")
        if state.lot is None:
            return words.say("review-about-choosing")
        if state.bidder is None or state.step == "decide":
            return words.card(state.lot)
        return words.say(
            "review-about-bid", card=words.card(state.lot), name=words.name(state.bidder), amount=state.bid
        )

    def step(self, context: RenderContext[AuctionView], actor: int, action: Action) -> str:
        return "" if isinstance(action, Done) else move_text(Words.of(context), actor, (action,))

    def idle(self, context: RenderContext[AuctionView]) -> str:
        if context.view.seat != context.view.awaited:
            return context.say("review-wait")
        return Words.of(context).say("auction-do-done", built=0)
