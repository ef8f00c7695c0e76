"""`/daily`, and what its controls do. A try is an ordinary table, on a private page."""

from cogs.components import NOWHERE
from cogs.daily.computer_tries import computer_tries_of
from cogs.dispatch.commands import command
from cogs.dispatch.errors import Declined
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.lobby.placing import open_table, show_again
from cogs.timer import now
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.protocol import Refused
from engine.table import daily
from engine.table.model import Challenge
from engine.table.refusals import TableRefusal
from render.daily import PlayDaily, ShareDaily, ShowDailyRanking, daily_page, ranking_page, shared_line
from render.home import ShowDaily


async def _enter(request: Request, game: str | None = None) -> int:
    """Put the member in this server's rankings, if the request comes from one. Returns today."""
    if game is not None and game not in GAMES:
        raise Refused(TableRefusal.STALE)
    today = daily.day_of(now())
    if request.place.is_server:
        await request.services.challenges.enter(request.guild, request.user, today)
    return today


@command(None, "daily")
async def open_daily(request: Request, game: str | None = None) -> None:
    await (play(request, PlayDaily(game)) if game else show_today(request, ShowDaily()))


@handles(ShowDaily)
async def show_today(request: Request, _: ShowDaily) -> None:
    challenges, today = request.services.challenges, await _enter(request)
    tries, streak = (
        await challenges.open_tries(request.user, today),
        await challenges.streak(request.user, today),
    )
    await request.show(daily_page(today, tries, streak, request.place.is_server, request.say), NOWHERE)


@handles(PlayDaily)
async def play(request: Request, intent: PlayDaily) -> None:
    services, game, today = request.services, intent.game, await _enter(request, intent.game)
    proposed = Challenge(today, f"{services.random().getrandbits(128):x} {today}", services.daily_effort)
    challenge = await services.challenges.settle(game, proposed)
    with request.alone("daily", request.user, game, otherwise=Declined(request.say("one-moment"))):
        tries = await services.challenges.open_tries(request.user, today)
        if own := next((one for one in tries if (one.day, one.game) == (today, game)), None):
            await show_again(request, own.table)
        else:
            player = (request.user, request.name, request.say.language)
            await open_table(
                request, daily.new_try(game, builtin_cards(game), challenge, *player, now()), False
            )
    computer_tries_of(request).begin(game, challenge)


@handles(ShowDailyRanking)
async def show_ranking(request: Request, intent: ShowDailyRanking) -> None:
    if not request.place.is_server:
        raise Declined(request.say("daily-ranked-in-servers"))
    challenges, today = request.services.challenges, await _enter(request, intent.game)
    of_day = await challenges.ranking(request.guild, intent.game, today, 1)
    of_week = await challenges.ranking(request.guild, intent.game, today, daily.WEEK)
    await request.show(ranking_page(intent.game, today, of_day, of_week, request.user, request.say), NOWHERE)


@handles(ShareDaily)
async def share(request: Request, _: ShareDaily) -> None:
    own = await request.services.challenges.try_at((await request.load()).table.id)
    if own is None or own.place is None:
        raise Refused(TableRefusal.STALE)
    await request.share([shared_line(request.user, own, request.say)], credited=False)
