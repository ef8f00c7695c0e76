"""What a tournament's commands and controls do."""

import asyncio
from contextlib import AbstractAsyncContextManager
from typing import get_args

import discord
from discord.app_commands import Range, rename

from cogs.dispatch.access import is_moderator, require_game_channel, require_moderator, require_not_banned
from cogs.dispatch.announcements import announce
from cogs.dispatch.commands import choices, command, group, worded
from cogs.dispatch.errors import Declined
from cogs.dispatch.handlers import handles
from cogs.dispatch.permissions import NEEDED_FOR_THREAD, missing
from cogs.dispatch.request import Request
from cogs.stats.exports import send_csv
from cogs.timer import now
from cogs.tournaments.finder import find_tournament, suggest_tournaments
from cogs.tournaments.service import tournaments_of
from engine.games import GAMES
from engine.protocol import Refused
from engine.table.clock import DAY, HOUR
from engine.table.length import default_round_limit, round_length
from engine.tournament import entry, rounds, schedule
from engine.tournament.model import LONGEST_NAME, MOST_ROUNDS, OPEN, TimedPace, Tournament, TournamentRefusal
from render.tournament import intents as ask
from render.tournament.export import tournament_rows
from render.tournament.pages import confirmation, round_page, rules_page, standings_page
from render.tournament.words import duration, title
from render.typed_times import read_time
from render.wording import escape, one_line

TOURNAMENT = group("tournament")
MOST_OPEN = 10  # In one server.
TypedTime = Range[str, 1, 80]


async def _require_may_hold_here(request: Request) -> None:
    """Refuse anyone but a moderator, and any channel in which a tournament could not be played."""
    await require_moderator(request)
    request.require_server()
    if not isinstance(request.interaction.channel, discord.TextChannel):
        raise Refused(TournamentRefusal.NO_THREADS)
    await require_game_channel(request)
    if lacking := missing(request, *NEEDED_FOR_THREAD, "send_messages"):
        raise Declined(request.say("missing-to-start", permissions=lacking))


async def _require_may_create(request: Request) -> None:
    await _require_may_hold_here(request)
    if (
        sum(each.status in OPEN for each in await request.services.tournament_index.in_guild(request.guild))
        >= MOST_OPEN
    ):
        raise Refused(TournamentRefusal.TOO_MANY, most=MOST_OPEN)


@command(
    TOURNAMENT,
    "create",
    _require_may_create,
    {"pace": choices("pace", get_args(TimedPace))},
    name="tournament-name",
    hours="round-hours",
    days="round-days",
    start="start-time",
)
@rename(start=worded("option-name-start"))
async def create(
    request: Request,
    name: Range[str, 1, LONGEST_NAME],
    game: str,
    rounds: Range[int, 1, MOST_ROUNDS],
    final: bool = False,
    pace: str | None = None,
    hours: Range[int, 1, 72] = 0,
    days: Range[int, 1, 180] = 0,
    language: str | None = None,
    start: TypedTime | None = None,
) -> None:
    if not one_line(name):
        raise Refused(TournamentRefusal.NO_NAME)
    say, daily = request.say, (pace or (await request.settings()).pace) == "daily"
    likely = round_length(GAMES[game], await request.services.sets.for_new_game(request.guild, game), daily)
    limit = hours * HOUR + days * DAY or default_round_limit(likely, daily)
    tournament = Tournament(
        id=0,
        guild=request.guild,
        channel=request.channel,
        name=one_line(name),
        game=game,
        language=language or await request.server_language(),
        pace="daily" if daily else "live",
        round_count=rounds,
        has_final=final,
        round_limit=limit,
    )
    schedule.set_start_time(tournament, await _start_time(request, start), now())
    lines = [say("tournament-unshown")] if await tournaments_of(request).create(tournament) else []
    if limit < likely:
        lines.append(say("tournament-limit-short", limit=duration(limit, say), likely=duration(likely, say)))
    await request.remark(lines)


async def _start_time(request: Request, typed: str | None) -> float | None:
    """The moment that a moderator typed. Unless the text names a zone, it is in that of their quiet hours."""
    if typed is None:
        return None
    quiet = (await request.services.preferences.of(request.user)).quiet
    return await asyncio.to_thread(read_time, typed, now(), quiet.zone if quiet else None, request.say)


async def _load(request: Request, key: int) -> Tournament:
    return await tournaments_of(request).editor.load(key, request.guild)


def _change(request: Request, key: int) -> AbstractAsyncContextManager[Tournament]:
    """Change a tournament of this server. A click on its message lends its token to the edit that follows."""
    click = request.interaction if request.on_live_message else None
    return tournaments_of(request).change(key, request.guild, click)


@command(TOURNAMENT, "standings")
async def standings(request: Request, tournament: str | None = None) -> None:
    await show_standings(request, ask.ShowStandings(key := await find_tournament(request, tournament), 0))
    if await is_moderator(request):  # An edit finds out whether its message was deleted unheard.
        tournaments_of(request).wake([key], force_edit=True)


@command(TOURNAMENT, "withdraw")
async def withdraw_command(request: Request, tournament: str | None = None) -> None:
    await ask_to_withdraw(
        request, ask.AskToWithdraw(await find_tournament(request, tournament, entered=True))
    )


@command(TOURNAMENT, "schedule", require_moderator, start="new-start-time")
@rename(start=worded("option-name-start"))
async def change_start_time(
    request: Request, start: TypedTime | None = None, tournament: str | None = None
) -> None:
    key = await find_tournament(request, tournament, taking_entries=True)
    start_time = await _start_time(request, start)
    async with _change(request, key) as found:
        schedule.set_start_time(found, start_time, now())
    if start_time is None:
        await announce(request, "tournament-unscheduled", name=escape(found.name))
    else:
        await announce(
            request, "tournament-scheduled", name=escape(found.name), time=f"<t:{int(start_time)}:F>"
        )


@command(TOURNAMENT, "move", _require_may_hold_here)
async def move(request: Request, tournament: str | None = None) -> None:
    async with _change(request, await find_tournament(request, tournament, without_channel=True)) as found:
        rounds.move_to(found, request.channel)
    await announce(request, "tournament-moved", name=escape(found.name), channel=f"<#{found.channel}>")


@command(TOURNAMENT, "export", require_moderator)
async def export(request: Request, tournament: str | None = None) -> None:
    say, found = request.say, await _load(request, await find_tournament(request, tournament))
    line = say("export-tournament", name=escape(title(found, say)))
    await send_csv(request, line, f"magnate-tournament-{found.id}", tournament_rows(found, say))


@command(TOURNAMENT, "cancel", require_moderator)
async def ask_to_cancel(request: Request, tournament: str | None = None) -> None:
    entry.require_open(found := await _load(request, await find_tournament(request, tournament)))
    await request.show(confirmation(found, ask.CancelTournament(found.id), request.say))


for _command in (standings, withdraw_command, change_start_time, move, export, ask_to_cancel):
    _command.autocomplete("tournament")(suggest_tournaments)


@handles(ask.Enter)
async def enter(request: Request, intent: ask.Enter) -> None:
    await require_not_banned(request)
    async with _change(request, intent.tournament) as tournament:
        entry.join(tournament, request.user, request.name)


@handles(ask.AskToWithdraw, ask.Withdraw)
async def ask_to_withdraw(request: Request, intent: ask.AskToWithdraw | ask.Withdraw) -> None:
    """Take a member out of a tournament. Once it has started, they are asked to confirm first."""
    async with _change(request, intent.tournament) as tournament:
        entry.require_entered(tournament, request.user)
        if sure := isinstance(intent, ask.Withdraw) or tournament.status == "signup":
            entry.withdraw(tournament, request.user)
    if sure:
        await request.done(request.say("tournament-withdraw-done"))
    else:
        await request.show(confirmation(tournament, ask.Withdraw(tournament.id), request.say))


@handles(ask.StartTournament)
async def start(request: Request, intent: ask.StartTournament) -> None:
    await require_moderator(request)
    async with _change(request, intent.tournament) as tournament:
        await tournaments_of(request).rounds.start(tournament)


@handles(ask.CancelTournament)
async def cancel(request: Request, intent: ask.CancelTournament) -> None:
    await require_moderator(request)
    async with _change(request, intent.tournament) as tournament:
        rounds.cancel(tournament)
    await announce(request, "tournament-cancel-done", name=escape(tournament.name))


@handles(ask.ShowStandings)
async def show_standings(request: Request, intent: ask.ShowStandings) -> None:
    found, draw = await _load(request, intent.tournament), request.services.renderer.draw
    await request.show(await draw(lambda: standings_page(found, intent.page, request.user, request.say)))


@handles(ask.ShowRound)
async def show_round(request: Request, intent: ask.ShowRound) -> None:
    await request.show(round_page(await _load(request, intent.tournament), intent.round, request.say))


@handles(ask.ShowTournamentRules)
async def show_rules(request: Request, intent: ask.ShowTournamentRules) -> None:
    await request.show(rules_page(await _load(request, intent.tournament), request.say))
