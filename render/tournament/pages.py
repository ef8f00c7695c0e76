"""A tournament's private pages."""

from engine.games import GAMES
from engine.tournament.model import Tournament
from engine.tournament.standings import standings
from render.panel import Button, Buttons, Panel
from render.pictures.ranking import MOST_ROWS
from render.table.lobby_options import pace_means
from render.table.paging import turned_to
from render.table_intents import Cancel, ShowRules
from render.tournament.intents import (
    CancelTournament,
    ShowRound,
    ShowStandings,
    ShowTournamentRules,
    Withdraw,
)
from render.tournament.message import entrant_lines, heading, progress, start_lines, terms
from render.tournament.standings import round_lines, standings_lines, standings_picture
from render.tournament.words import duration, title
from render.wording import Wording, escape


def standings_page(tournament: Tournament, page: int, user: int, say: Wording) -> Panel:
    """One page of the standings. Page 0 is the one that has this user's row."""
    if not tournament.has_results:
        return round_page(tournament, 0, say)
    key, lines, own = tournament.id, standings(tournament), tournament.number_of(user)
    page = page or next((1 + at // MOST_ROWS for at, line in enumerate(lines) if line.entrant == own), 1)
    page, turns = turned_to(page, -(-len(lines) // MOST_ROWS), say, lambda to: ShowStandings(key, to))
    lines = lines[(page - 1) * MOST_ROWS :][:MOST_ROWS]
    buttons = (
        Button(say("tournament-button-tables"), ShowRound(key, 0)),
        Button(say("button-rules"), ShowTournamentRules(key)),
    )
    return [
        heading(tournament, say),
        progress(tournament, say),
        standings_picture(tournament, lines, own, say),
        *standings_lines(tournament, lines, own, say),
        *turns,
        Buttons(buttons),
    ]


def round_page(tournament: Tournament, number: int, say: Wording) -> Panel:
    """Who sits where in one round, with any scores. Round 0 is the latest."""
    key, rounds = tournament.id, len(tournament.rounds)
    if not rounds:
        signup = tournament.status == "signup"
        state = (
            [terms(tournament, say), *start_lines(tournament, say)] if signup else [progress(tournament, say)]
        )
        return [heading(tournament, say), *state, *entrant_lines(tournament, say)]
    number, turns = turned_to(number or rounds, rounds, say, lambda to: ShowRound(key, to))
    under_way = tournament.status == "running" and not tournament.channel_gone
    ending = [] if under_way else [progress(tournament, say)]
    panel: Panel = [heading(tournament, say), *ending, *round_lines(tournament, number, say), *turns]
    if tournament.has_results:
        panel.append(Buttons((Button(say("tournament-button-standings"), ShowStandings(key, 0)),)))
    return panel


def rules_page(tournament: Tournament, say: Wording) -> Panel:
    game = tournament.game
    rules = say(
        "tournament-rules",
        pace=pace_means(game, tournament.pace, say),
        limit=duration(tournament.round_limit, say),
        final="yes" if tournament.has_final else "no",
    )
    switches = [say("switch-on", name=say(f"option-{name}")) for name in GAMES[game].rated_options]
    button = Button(say("tournament-button-game-rules", game=say(f"game-{game}")), ShowRules(game, 1))
    return [heading(tournament, say), rules, *(f"-# {line}" for line in switches), Buttons((button,))]


def confirmation(tournament: Tournament, intent: Withdraw | CancelTournament, say: Wording) -> Panel:
    word = intent.__struct_config__.tag
    buttons = (Button(say(f"{word}-yes"), intent, "danger"), Button(say(f"{word}-no"), Cancel()))
    return [say(f"{word}-confirm", name=escape(title(tournament, say))), Buttons(buttons)]
