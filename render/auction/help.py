"""The decision at hand, explained to someone who has never played."""

from render.auction.table import question
from render.auction.words import Words, lines
from render.auction.worth import worth


def help_text(words: Words) -> str:
    view, say = words.view, words.say
    state, game = view.state, view.edition.name
    parts = [question(words), say(f"auction-help-{state.step}", game=game)]
    if state.lot is not None:
        kind = view.board[state.lot].kind
        lot = [say("auction-hammer", lot=words.described(state.lot)), say(f"auction-help-{kind}", game=game)]
        if view.seat is not None:
            lot.append(say("auction-help-for-you", worth=" ".join(worth(words, view.seat, state.lot))))
        parts.append(lines(lot))
    if state.step != "over":
        parts.append(lines([say("auction-help-goal"), say("auction-help-money", game=game)]))
    if state.offer:
        parts.append(say("auction-help-orders"))
    return "\n\n".join(parts)
