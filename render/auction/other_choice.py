"""What a move would have done, for a learner who chose it in place of the lesson's."""

from collections.abc import Sequence

from engine.auction.actions import Auction, Bid, Build, Cash, Done, Keep, Pass, Sell, Subsidy
from engine.protocol import Action
from render.auction.words import Words


def would_do(words: Words, actions: Sequence[Action]) -> str:
    """A sentence for each action. Cashing several cards takes only one."""
    return " ".join(dict.fromkeys(_sentence(words, action) for action in actions))


def _sentence(words: Words, action: Action) -> str:
    view, say = words.view, words.say
    state, seat = view.state, view.state.turn
    match action:
        case Auction(card):
            return say("would-auction", card=words.card(card))
        case Bid(amount):
            return say("would-bid", amount=amount, name=words.name(state.auctioneer))
        case Pass():
            return say("would-pass")
        case Sell() if state.bidder is not None:
            return say("would-sell", amount=state.bid, name=words.name(state.bidder))
        case Keep():
            return say("would-keep", cost=view.keep_cost(state.bid), amount=state.bid)
        case Build(card):
            return say("would-build", card=words.card(card), cost=view.outlay(seat, action))
        case Done():
            return say("would-done")
        case Cash():
            return say("would-cash")
        case Subsidy():
            return say("would-subsidy")
    raise ValueError(f"Not a move that can be made now: {action}")
