"""The daily challenge: its page, its result, its rankings, and a server's post of the day."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.games import GAMES
from engine.reports import DailyRank, DailyTry
from engine.table.daily import Outcome, date_of, end_of
from engine.table.view import TableView
from render.context import RenderContext
from render.height import packed_rows
from render.home import ShowDaily, back_button
from render.panel import Button, Buttons, Intent, Panel, Picture, rows
from render.pictures.sheet import signed
from render.review.intents import ShowReview
from render.table.closed import verdict_lines
from render.table.scores import score_lines
from render.table_intents import ShowPrivateTable, ShowReplay
from render.wording import Wording

_RANKED = 10
_EARLIER_TRIES = 3
_NAMED_AS_BEST = 3


class PlayDaily(Intent, frozen=True, tag="play-daily"):
    """Begin today's try at this game, or go back to it."""

    game: str


class ShowDailyRanking(Intent, frozen=True, tag="daily-ranking"):
    game: str


class ShareDaily(Intent, frozen=True, tag="share-daily"):
    pass


def _lead(points: int) -> str:
    return signed(f"{points:+}") if points else "0"


def _outcome(place: int, lead: int, say: Wording) -> str:
    result = "won" if place == 1 else "lost"
    return say(f"daily-{result}-by" if lead else f"daily-{result}-level", points=abs(lead), place=place)


def _own_outcome(own: DailyTry, say: Wording) -> str:
    assert own.place is not None and own.lead is not None
    return _outcome(own.place, own.lead, say)


def _title(game: str, day: int, say: Wording) -> str:
    return say("daily-of", game=say(f"game-{game}"), date=say.day(date_of(day)))


def daily_page(today: int, tries: Sequence[DailyTry], streak: int, in_server: bool, say: Wording) -> Panel:
    """How the user stands at each game today, and their earlier tries that can still be finished."""
    todays = {own.game: own for own in tries if own.day == today}
    lines, buttons = [], []
    for game in GAMES:
        own = todays.get(game)
        finished = own is not None and own.place is not None
        state = (
            _own_outcome(own, say) if own and finished else say("daily-begun" if own else "daily-not-begun")
        )
        lines.append(say("daily-game", game=say(f"game-{game}"), state=state))
        buttons.append(Button(say(f"game-{game}"), PlayDaily(game), "secondary" if finished else "success"))
    earlier = [
        Button(
            say("button-finish-try", challenge=_title(own.game, own.day, say)), ShowPrivateTable(own.table)
        )
        for own in tries
        if own.day != today
    ]
    ranked = next((own.game for own in todays.values() if own.ranked), next(iter(GAMES)))
    ranking = [Button(say("button-daily-ranking"), ShowDailyRanking(ranked))] if in_server else []
    return [
        f"### {say('daily-title', date=say.day(date_of(today)))}",
        say("daily-how"),
        "",
        *lines,
        *([say("daily-streak", days=streak)] if streak else []),
        "-# " + say("daily-ends", time=f"<t:{end_of(today)}:R>"),
        *rows(buttons),
        *packed_rows([*earlier[:_EARLIER_TRIES], *ranking, back_button(say)]),
    ]


def final_page(
    table: TableView,
    context: RenderContext[Any],
    picture: Picture | None,
    own: DailyTry,
    computer: Outcome | None,
) -> Panel:
    """A finished try's table: its result, beside what a computer made of the same seat."""
    say = context.say
    buttons = [
        Button(say("button-share-daily"), ShareDaily(), "primary"),
        Button(say("button-review"), ShowReview()),
        Button(say("button-daily-ranking"), ShowDailyRanking(own.game)),
        Button(say("button-replay"), ShowReplay(1)),
        Button(say("button-daily-others"), ShowDaily()),
    ]
    return [
        f"## {say('final-title')}",
        f"-# {say('daily-name')} · {_title(own.game, own.day, say)}",
        say("daily-you", outcome=_own_outcome(own, say)),
        say("daily-computer", outcome=_outcome(*computer, say))
        if computer
        else say("daily-computer-playing"),
        *verdict_lines(table, context)[1:],  # What settled any tie. The winner is named just below.
        *([picture] if picture else []),
        *score_lines(table, context, with_parts=picture is None),
        *([] if own.ranked else ["-# " + say("daily-late")]),
        *packed_rows(buttons),
    ]


def shared_line(user: int, own: DailyTry, say: Wording) -> str:
    """It tells nothing of the cards or the moves."""
    facts = {
        "user": f"<@{user}>",
        "challenge": _title(own.game, own.day, say),
        "outcome": _own_outcome(own, say),
    }
    return say("daily-shared" if own.ranked else "daily-shared-late", **facts)


def _ranking(ranks: Sequence[DailyRank], user: int, one_day: bool, say: Wording) -> list[str]:
    """The leaders, and the user's own line if that is further down."""
    lines = []
    for rank in [*ranks[:_RANKED], *(rank for rank in ranks[_RANKED:] if rank.user == user)]:
        if one_day:
            figures = _outcome(rank.best_place, rank.lead, say)
        else:
            figures = say("daily-week-figures", wins=rank.wins, days=rank.days, lead=_lead(rank.lead))
        lines.append(
            f"**{rank.rank}.** <@{rank.user}> · {f'**{figures}**' if rank.user == user else figures}"
        )
    return lines or [say("daily-nobody")]


def ranking_page(
    game: str, today: int, of_day: Sequence[DailyRank], of_week: Sequence[DailyRank], user: int, say: Wording
) -> Panel:
    games = [Button(say(f"game-{one}"), ShowDailyRanking(one), disabled=one == game) for one in GAMES]
    return [
        f"### {say('daily-name')} · {_title(game, today, say)}",
        *_ranking(of_day, user, True, say),
        f"### {say('daily-week')}",
        *_ranking(of_week, user, False, say),
        "-# " + say("daily-ranking-how"),
        *rows(games),
        Buttons((Button(say("button-home"), ShowDaily()),)),
    ]


def post_of_the_day(today: int, yesterday: Mapping[str, Sequence[DailyRank]], say: Wording) -> Panel:
    """`yesterday` has each game's ranking."""
    lines = []
    for game, ranks in yesterday.items():
        if best := [rank for rank in ranks if rank.rank == 1]:
            named = [f"<@{rank.user}>" for rank in best[:_NAMED_AS_BEST]]
            named += [say("daily-others", count=len(best) - len(named))] if best[len(named) :] else []
            outcome = _outcome(best[0].best_place, best[0].lead, say)
            lines.append(
                say("daily-best", game=say(f"game-{game}"), users=say.series(named), outcome=outcome)
            )
    return [
        f"### {say('daily-title', date=say.day(date_of(today)))}",
        say("daily-post"),
        *([say("daily-yesterday"), *lines] if lines else []),
        Buttons((Button(say("button-play"), ShowDaily(), "primary"),)),
    ]
