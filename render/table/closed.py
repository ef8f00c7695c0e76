"""The message of a table that is no longer in play."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from engine.table.clock import DAY, LOBBY_LIFE, SHELVED_AFTER
from engine.table.ratings import Rating
from engine.table.replay import RoundEnd
from engine.table.view import TableView
from render.context import RenderContext
from render.games import PRESENTERS
from render.limits import TEXT, length
from render.panel import Button, Buttons, Intent, Panel, Picture
from render.pictures.standings import standings
from render.review.intents import ShowReview
from render.table.card_sets import card_set_line
from render.table.history import News
from render.table.scores import score_lines, with_stand_ins
from render.table_intents import Resume, ShowBoard, ShowReplay
from render.tournament.intents import ShowStandings
from render.wording import Wording

RatingChanges = Mapping[int, tuple[Rating, Rating]]  # By user: before the game, and after it.

_LAST_MOVES = 5  # Lines of news.


class Rematch(Intent, frozen=True):
    pass


def final_picture(table: TableView, context: RenderContext[Any], ends: Sequence[RoundEnd]) -> Picture:
    history = [[score.total for score in end.scores] for end in ends]
    names = with_stand_ins(table, context).names
    say = context.say.about(table.game)
    return standings(table.game, names, table.final_scores, history, say, ends[0].number)


def verdict_lines(table: TableView, context: RenderContext[Any]) -> list[str]:
    """Who won, and what settled each tie."""
    say, scores, context = context.say, table.final_scores, with_stand_ins(table, context)
    stayed = [at for at, seat in enumerate(table.seats) if not seat.abandoned]
    if not (order := sorted(stayed, key=lambda seat: scores[seat].rank)):
        return [say("final-no-winner")]
    winners = [context.name(seat) for seat in order if scores[seat].rank == 1]
    lines = [
        say("final-winners", seats=say.series(winners), count=len(winners), points=scores[order[0]].total)
    ]
    for ahead, behind in pairwise(order):
        if scores[ahead].total == scores[behind].total and scores[ahead].rank != scores[behind].rank:
            why = PRESENTERS[table.game].tie_break(context, ahead, behind)
            lines.append(
                say("final-tie-break", ahead=context.name(ahead), behind=context.name(behind), why=why)
            )
    # If a seat was abandoned, the points alone no longer say who won.
    return lines + (PRESENTERS[table.game].verdict_notes(context) if len(stayed) == len(scores) else [])


def _ratings(table: TableView, context: RenderContext[Any], changes: RatingChanges) -> list[str]:
    rated = {
        former.user: context.text(known.name)
        for former, known in zip(table.former, context.former, strict=True)
    }
    seated = {seat.user: context.marked(at) for at, seat in enumerate(table.seats)}
    lines = []
    for user, name in (seated | rated | seated).items():
        if user is not None and user in changes:
            before, after = (rating.shown for rating in changes[user])
            change = f"{after - before:+}".replace("-", "−")
            lines.append(
                context.say("final-rating", seat=name, before=str(before), after=str(after), change=change)
            )
    return [context.say("final-ratings"), *lines] if lines and not table.voided else []


def _why_unrated(table: TableView, ratings: RatingChanges, say: Wording) -> list[str]:
    """Why someone who saw the game through has no change of rating."""
    stayed = [seat.user for seat in table.seats if seat.user and not seat.abandoned]
    if table.unrated or not stayed or any(user in ratings for user in stayed):
        return []
    if table.walkover:
        return ["-# " + say("final-walkover")]
    if table.rated and table.computers_played_for_all:
        return ["-# " + say("final-by-computers")]
    people = sum(not seat.robot for seat in table.seats)
    return ["-# " + say("final-without-cap")] if table.lacks_rated_options and people > 1 else []


def _standings_button(table: TableView, say: Wording) -> list[Button]:
    mark = table.tournament
    return [Button(say("tournament-button-standings"), ShowStandings(mark.id, 0), "primary")] if mark else []


def final_message(
    table: TableView, context: RenderContext[Any], picture: Picture | None, ratings: RatingChanges
) -> Panel:
    say = context.say
    standing = "final-voided" if table.voided else "final-unrated" if table.unrated else "final-footer"
    footer = say(standing, game=say(f"game-{table.game}"), id=str(table.id))
    buttons = (
        *_standings_button(table, say),
        Button(say("button-rematch"), Rematch(), "secondary" if table.tournament else "primary"),
        Button(say("button-review"), ShowReview()),
        Button(say("button-replay"), ShowReplay(1)),
        Button(say("button-board"), ShowBoard()),
    )
    result: Panel = [
        *verdict_lines(table, context),
        *([picture] if picture else []),
        *score_lines(table, context, with_parts=picture is None),
        *_ratings(table, context, ratings),
        *(["-# " + say("final-out-of-time")] if table.out_of_time else []),
        *_why_unrated(table, ratings, say),
        *card_set_line(table.cards_name, say),
        f"-# {footer}",
        Buttons(buttons),
    ]
    heading = f"## {say('final-title')}"
    moves = News(table, context).latest(_LAST_MOVES)
    while moves and length([heading, *moves, *result]) > TEXT:
        del moves[0]
    return [heading, *moves, *result]


def stopped_message(table: TableView, say: Wording) -> Panel:
    game = say(f"game-{table.game}")
    if table.status == "shelved":
        line = say("table-shelved", game=game, days=SHELVED_AFTER // DAY)
        return [line, Buttons((Button(say("button-resume"), Resume(), "primary"),))]
    if table.status == "expired":
        return [say("table-expired", game=game, days=LOBBY_LIFE[table.pace] // DAY)]
    line = say("table-closed" if table.position is None else "table-ended", game=game)
    if table.ended_how is None:
        return [line]
    if table.ended_how == "tournament":
        return [line, "-# " + say("ended-with-tournament")]
    who = f"<@{table.ended_by}>" if table.ended_by else say("someone")
    return [line, "-# " + say(f"ended-by-{table.ended_how}", user=who)]
