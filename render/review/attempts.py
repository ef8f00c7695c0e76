"""The pages on which a player tries a reviewed decision again."""

from dataclasses import replace
from typing import Any

from engine.games import GAMES
from engine.review.attempts import Attempt, Verdict
from engine.review.model import Moment, Steps
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import packed_rows
from render.limits import COMPONENTS, components
from render.panel import Ask, Button, Buttons, Menu, Open, Option, Page, Panel, Play, rows
from render.review import lines
from render.review.intents import PlayOn, ShowDecision, TryAgain
from render.review.lines import Reviewed
from render.review.pages import overview_button, with_board
from render.table.pages import MINE

QUESTION: Page = ()


def context_in(reviewed: Reviewed, tried: Attempt) -> RenderContext[Any]:
    """Computers play every other seat, so no control is drawn for a rival."""
    seat = reviewed.review.seat
    rivals = frozenset(range(tried.game.players)) - {seat}
    return replace(reviewed.end, view=tried.game.view(seat), computers=rivals)


def _playable(game: str, panel: Panel) -> Panel:
    """A panel without the controls that work only at a real table."""

    def works(control: Button | Option) -> bool:
        if isinstance(control.intent, Open):
            return not PRESENTERS[game].is_for_orders(control.intent.page)
        return isinstance(control.intent, Play | Ask)

    kept: Panel = []
    for block in panel:
        if isinstance(block, Buttons):
            kept += rows(list(filter(works, block.buttons)))
        elif not isinstance(block, Menu):
            kept.append(block)
        elif options := tuple(filter(works, block.options)):
            kept.append(Menu(block.placeholder, options))
    return kept


def _title(reviewed: Reviewed, moment: Moment) -> str:
    return reviewed.end.say("review-try-title", about=lines.heading(reviewed.game, reviewed.at(moment)))


def attempt_page(
    reviewed: Reviewed, place: int, moment: Moment, tried: Attempt, page: Page, pictures: bool
) -> Panel:
    """The question as the table asked it, or one of the game's private pages."""
    game, context = reviewed.game, context_in(reviewed, tried)
    say, presenter = context.say, PRESENTERS[game]
    if page != QUESTION:
        back = Button(say("button-review-back"), Open(QUESTION))
        return [*_playable(game, presenter.page(context, page)), Buttons((back,))]
    asked = _playable(game, [*presenter.table(context), *rows(presenter.shortcuts(context))])
    if context.view.seat not in context.view.consulted:  # The question itself tells of a counter-offer.
        asked[:0] = filter(None, (presenter.event(context, answer) for answer in tried.answers))
    buttons = [
        Button(say("button-seat"), Open(MINE)),
        Button(say("button-review-answer"), ShowDecision(place)),
    ]
    if lines.steps_of(game, reviewed.at(moment), tried.move):
        so_far = lines.move_line(game, reviewed.at(moment), tried.move)
        asked.insert(0, f"-# {say('review-try-so-far', move=so_far)}")
        buttons.append(Button(say("button-review-restart"), TryAgain(place)))
    if caption := presenter.caption(context):
        asked.insert(0, f"-# {caption}")
    panel = with_board(game, context, _title(reviewed, moment), asked, pictures)
    packed = [*panel, *packed_rows(buttons)]
    return packed if components(packed) <= COMPONENTS else [*panel, *rows(buttons)]


def verdict_page(
    reviewed: Reviewed, place: int, moment: Moment, move: Steps, verdict: Verdict | None
) -> Panel:
    """How good the player's new move is and why or, with no verdict yet, that it is being judged."""
    context = reviewed.at(moment)
    say = context.say
    made = say("review-try-move", move=f"**{lines.move_line(reviewed.game, context, move)}**")
    panel: Panel = [f"**{_title(reviewed, moment)}**", made]
    if verdict is None:
        return [*panel, say("review-try-judging"), Buttons((overview_button(say),))]
    right = verdict.is_right
    buttons = [
        Button(say("button-review-try"), TryAgain(place), "secondary" if right else "primary"),
        Button(say("button-review-answer"), ShowDecision(place), "primary" if right else "secondary"),
        Button(say("button-review-play-on"), PlayOn(place)),
        overview_button(say),
    ]
    # The advised move goes unnamed, so that the player can go on looking for it.
    turn = int(GAMES[reviewed.game].long_turns)
    new = say("review-your-turn" if turn else "review-your-move")
    better = new if right else say("review-other-turn" if turn else "review-other-move", mistake=1)
    worse = say("review-game-move", turn=turn) if right else new
    why = lines.worded_reasons(reviewed.game, context, verdict.reasons, better, worse)
    judged = say(f"review-verdict-{verdict.kind}", loss=verdict.loss)
    return [*panel, judged, *(f"- {line}" for line in why), *packed_rows(buttons)]
