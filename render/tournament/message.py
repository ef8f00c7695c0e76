"""A tournament's one message: its sign-up, and then its standings."""

from engine.tournament.model import FEWEST_ENTRANTS, MOST_ENTRANTS, Tournament
from engine.tournament.standings import StandingsRow, standings, winners
from render.panel import Button, Buttons, Divider, Panel, Picture
from render.pictures.ranking import MOST_ROWS
from render.table.card_sets import card_set_line
from render.table.lobby_options import pace_means
from render.tournament.intents import (
    AskToWithdraw,
    Enter,
    ShowRound,
    ShowStandings,
    ShowTournamentRules,
    StartTournament,
)
from render.tournament.standings import round_lines, standings_lines, table_link
from render.tournament.words import duration, escaped_names, round_name, title
from render.wording import Wording, escape


def leaders(tournament: Tournament) -> list[StandingsRow]:
    """The top rows of the standings, which the tournament's message shows. Empty until there is a result."""
    shown = tournament.has_results and tournament.status != "cancelled"
    return standings(tournament)[:MOST_ROWS] if shown else []


def heading(tournament: Tournament, say: Wording) -> str:
    return f"## {escape(title(tournament, say))}"


def terms(tournament: Tournament, say: Wording) -> str:
    """What kind of tournament it is: the game, the rounds, the pace and the time limit."""
    return say(
        "tournament-terms",
        game=say(f"game-{tournament.game}"),
        pace=say(f"pace-{tournament.pace}"),
        rounds=tournament.round_count,
        final="yes" if tournament.has_final else "no",
        limit=duration(tournament.round_limit, say),
    )


def entrant_lines(tournament: Tournament, say: Wording) -> list[str]:
    entered = len(tournament.entrants)
    names = ", ".join(escaped_names(tournament, range(entered), say))
    return [say("tournament-entrants", entered=entered, most=MOST_ENTRANTS), *([names] if names else [])]


def progress(tournament: Tournament, say: Wording) -> str:
    """One line on where a started tournament stands: its round, its winner, or that it was cancelled."""
    game = say(f"game-{tournament.game}")
    if tournament.status == "running" and tournament.channel_gone:
        return say("tournament-channel-gone")
    if tournament.status == "running":
        return f"**{game}** · {round_name(tournament, len(tournament.rounds), say)}"
    if tournament.status == "cancelled":
        return say("tournament-cancelled")
    if won := escaped_names(tournament, winners(tournament), say):
        return say("tournament-won", game=game, winners=say.series(won[:MOST_ROWS]), count=len(won))
    return say("tournament-unwon")


def start_lines(tournament: Tournament, say: Wording) -> list[str]:
    """When the tournament starts, in each reader's own zone, or why it did not. Empty with no start time."""
    if tournament.start_time is None:
        return []
    if tournament.missed_start:
        time, why = f"<t:{int(tournament.start_time)}:f>", _why_missed(tournament, say)
        return [say("tournament-missed", time=time, why=why)]
    return [say("tournament-starts", **_start_times(tournament.start_time))]


def start_notice(tournament: Tournament, link: str, say: Wording) -> str:
    """The entrants' reminder of the start time or, once that has passed, why there was no start."""
    assert tournament.start_time is not None
    name = escape(title(tournament, say))
    if tournament.missed_start:
        line = say("tournament-notice-missed", name=name, link=link, why=_why_missed(tournament, say))
    else:
        line = say("tournament-notice-soon", name=name, link=link, **_start_times(tournament.start_time))
    entrants = " ".join(f"<@{entrant.user}>" for entrant in tournament.entrants if entrant.user)
    return f"{line}\n{entrants}".strip()


def _start_times(start: float) -> dict[str, str]:
    return {"time": f"<t:{int(start)}:F>", "soon": f"<t:{int(start)}:R>"}


def _why_missed(tournament: Tournament, say: Wording) -> str:
    return say(f"tournament-missed-{tournament.missed_start}", least=FEWEST_ENTRANTS)


def _signup(tournament: Tournament, say: Wording) -> Panel:
    key, missing = tournament.id, FEWEST_ENTRANTS - len(tournament.entrants)
    needs = [say("tournament-needs", missing=missing)] if missing > 0 else []
    buttons = (
        Button(say("button-join"), Enter(key), "primary", len(tournament.entrants) >= MOST_ENTRANTS),
        Button(say("button-leave"), AskToWithdraw(key)),
        Button(say("button-start"), StartTournament(key), "secondary" if missing > 0 else "success"),
        Button(say("button-rules"), ShowTournamentRules(key)),
    )
    return [
        heading(tournament, say),
        terms(tournament, say),
        "-# " + pace_means(tournament.game, tournament.pace, say),
        *start_lines(tournament, say),
        Divider(),
        *entrant_lines(tournament, say),
        "-# "
        + " ".join(
            [*needs, say("tournament-self-starting" if tournament.planned_start else "tournament-ready")]
        ),
        Buttons(buttons),
    ]


def _in_play(tournament: Tournament, say: Wording) -> list[str]:
    """Lines on the tables still in play: their links, any that cannot be shown, and the time limit."""
    playing, lines = tournament.unfinished, []
    if tournament.has_results:
        links = " ".join(table_link(match, number, say) for number, match in playing.items())
        lines.append(say("tournament-in-play", tables=links))
    if unseen := [table_link(match, number, say) for number, match in playing.items() if match.unseen]:
        lines.append(say("tournament-unseen", tables=" ".join(unseen)))
    if ends := [match.ends for match in playing.values() if match.ends and not match.unseen]:
        lines.append("-# " + say("tournament-ends", time=f"<t:{int(max(ends))}:R>"))
    return lines


def tournament_message(tournament: Tournament, picture: Picture | None, trouble: str, say: Wording) -> Panel:
    """The sign-up, then the first round's tables, and the standings once there is a result.

    `trouble` is a line on why tables are not opening, or is empty.
    """
    if tournament.status == "signup":
        return _signup(tournament, say)
    panel: Panel = [heading(tournament, say), progress(tournament, say)]
    if tournament.status == "cancelled":
        return panel
    key, running = tournament.id, tournament.status == "running"
    buttons = [Button(say("tournament-button-tables"), ShowRound(key, 0))]
    if lines := leaders(tournament):
        panel += [*([picture] if picture else []), *standings_lines(tournament, lines, None, say)]
        if len(tournament.entrants) > len(lines):
            buttons.insert(0, Button(say("tournament-button-standings"), ShowStandings(key, 0)))
    elif running:
        panel += round_lines(tournament, len(tournament.rounds), say)[1:]
    buttons.append(Button(say("button-rules"), ShowTournamentRules(key)))
    if running:
        panel += _in_play(tournament, say)
        buttons.append(Button(say("tournament-button-withdraw"), AskToWithdraw(key)))
    return [
        *panel,
        *([trouble] if trouble else []),
        *card_set_line(tournament.cards_name, say),
        Buttons(tuple(buttons)),
    ]


def announcement(tournament: Tournament, link: str, say: Wording) -> str:
    """The message that announces a finished tournament's winners, and mentions them."""
    name, won = escape(title(tournament, say)), winners(tournament)
    if not won:
        return say("tournament-announce-nobody", name=name, link=link)
    users = [tournament.entrants[number].user for number in won]
    labels = escaped_names(tournament, won, say)
    mentions = [f"<@{user}>" if user else label for user, label in zip(users, labels, strict=True)]
    return say("tournament-announce", winners=say.series(mentions), count=len(won), name=name, link=link)
