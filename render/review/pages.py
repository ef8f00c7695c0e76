"""A review's private pages."""

from typing import Any

from engine.review.model import Moment, Review
from render.context import RenderContext
from render.games import PRESENTERS
from render.height import packed_rows
from render.limits import TEXT, length
from render.panel import Button, Buttons, Panel, Picture
from render.pictures.chart import Series, line_chart
from render.pictures.painters import PAINTERS
from render.pictures.sheet import signed
from render.review import lines
from render.review.intents import BEST, PlayOn, ShowDecision, ShowMoney, ShowReview, TryAgain
from render.review.lines import Reviewed
from render.wording import Wording

_BEST_MARK = "+"


def places(review: Review) -> dict[int, Moment]:
    return dict(enumerate(review.mistakes, 1)) | ({BEST: review.best} if review.best else {})


def may_try(reviewed: Reviewed, place: int) -> bool:
    """Whether a mistake can be tried again. A move made out of turn cannot, since no question was asked."""
    moment = places(reviewed.review).get(place)
    return place != BEST and moment is not None and reviewed.at(moment).view.awaited == reviewed.review.seat


def overview_button(say: Wording) -> Button:
    return Button(say("button-review-overview"), ShowReview())


def _name(say: Wording, place: int) -> str:
    return say("review-best") if place == BEST else say("review-mistake", place=place)


def progress_page(say: Wording, done: float, ahead: int, most: int) -> Panel:
    state = say("review-queued", count=ahead) if ahead else say("review-working", percent=int(100 * done))
    filled = int(10 * done)
    bar = [] if ahead else ["▰" * filled + "▱" * (10 - filled)]
    refresh = Buttons((Button(say("button-refresh"), ShowReview()),))
    return [state, *bar, f"-# {say('review-working-note', most=most)}", refresh]


def failed_page(say: Wording) -> Panel:
    return [say("review-failed"), Buttons((Button(say("button-review"), ShowReview()),))]


def _chart_text(context: RenderContext[Any], review: Review) -> str:
    say = context.say
    courses = (
        say(
            "review-chart-alt",
            seat=context.name(seat),
            leads=say.listed(signed(round(lead)) for lead in leads),
        )
        for seat, leads in enumerate(review.prospects)
    )
    return " ".join([f"{say('review-chart-caption')}.", *courses])


def _chart(reviewed: Reviewed) -> Picture:
    review, context = reviewed.review, reviewed.end.plain
    say = context.say
    marks = tuple(
        (moment.round - review.first_round, _BEST_MARK if place == BEST else str(place))
        for place, moment in places(review).items()
    )
    series = [
        Series(context.names[seat], leads, seat, marks if seat == review.seat else ())
        for seat, leads in enumerate(review.prospects)
    ]
    alt, caption = _chart_text(context, review), say("review-chart-caption")
    return line_chart(say("review-chart-title"), series, alt, caption, first=review.first_round)


def _summary(reviewed: Reviewed, place: int, moment: Moment) -> str:
    """A decision's line in the overview. It hides the better move, so that the player can look for it."""
    game, context = reviewed.game, reviewed.at(moment)
    say, about = context.say, lines.heading(game, context)
    if played := lines.short_move(game, context, moment.played):
        about = say("review-summary", about=about, move=played)
    points = say("review-points", points=moment.gap)
    if place == BEST:
        return f"\n{say('review-best-summary', about=about)} · **+{points}**"
    hinted = f" · {say('review-hinted-summary')}" if lines.was_hinted(reviewed, moment) else ""
    return f"{place}. {about} · **−{points}**{hinted}"


def overview(reviewed: Reviewed, pictures: bool) -> Panel:
    review, say = reviewed.review, reviewed.end.say
    moments = places(review)
    mistakes = [
        Button(_name(say, place), ShowDecision(place), "primary") for place in moments if place != BEST
    ]
    tries = [
        Button(say("button-review-try-numbered", place=place), TryAgain(place))
        for place in moments
        if may_try(reviewed, place)
    ]
    best = [Button(_name(say, BEST), ShowDecision(BEST))] if review.best else []
    rest = [*best, Button(say("button-review-money"), ShowMoney())]
    return [
        f"### {say('review-title', game=say(f'game-{reviewed.game}'))}",
        lines.result_line(reviewed),
        _chart(reviewed) if pictures else f"-# {_chart_text(reviewed.end, review)}",
        *("📉 {}\n-# {}".format(*lines.fall_lines(reviewed, fall)) for fall in review.falls),
        *([say("review-costliest")] if mistakes else []),
        *(_summary(reviewed, place, moment) for place, moment in moments.items()),
        f"-# {lines.coverage_line(reviewed)}" if mistakes else lines.coverage_line(reviewed),
        *(Buttons(tuple(row)) for row in (mistakes, tries, rest) if row),
    ]


def with_board(game: str, context: RenderContext[Any], title: str, rest: Panel, pictures: bool) -> Panel:
    """A page under the table as it stood: as a picture, or in words if pictures are off and they fit."""
    board: Panel = [PAINTERS[game].live(context.plain)] if pictures else PRESENTERS[game].summary(context)
    panel = [f"**{title}**", *board, *rest]
    return panel if length(panel) <= TEXT else [f"**{title}**", *rest]


def decision_page(reviewed: Reviewed, place: int, pictures: bool) -> Panel:
    moments = places(reviewed.review)
    moment, order = moments[place], list(moments)
    context = reviewed.at(moment)
    say = context.say
    buttons = [Button(say("button-review-try"), TryAgain(place))] if may_try(reviewed, place) else []
    buttons += [Button(say("button-review-play-on"), PlayOn(place)), overview_button(say)]
    if later := order[order.index(place) + 1 :]:
        buttons.append(Button(_name(say, later[0]), ShowDecision(later[0]), "primary"))
    else:
        buttons.append(Button(say("button-review-money"), ShowMoney(), "primary"))
    title = f"{_name(say, place)} · {lines.heading(reviewed.game, context)}"
    rest = [*lines.moment_lines(reviewed, moment), f"-# {say('review-method', deals=moment.deals)}"]
    return with_board(reviewed.game, context, title, [*rest, *packed_rows(buttons)], pictures)


def money_page(reviewed: Reviewed) -> Panel:
    say = reviewed.end.say
    return [
        f"### {say('review-money-title')}",
        *lines.money_lines(reviewed),
        "",
        *lines.unused_lines(reviewed),
        Buttons((overview_button(say),)),
    ]
