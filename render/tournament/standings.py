"""Standings as a picture and as text, and a round's tables."""

from collections.abc import Sequence

from engine.tournament.model import Match, Tournament
from engine.tournament.standings import StandingsRow, decided_final
from render.panel import Picture
from render.pictures.ranking import Ranked, ranking_table
from render.tournament.words import escaped_names, names, round_name, title
from render.wording import Wording, escape

_LONGEST_DRAWN = 20  # The letters of a name that the picture has room for.


def _labels(tournament: Tournament, say: Wording, longest: int = 100) -> dict[int, str]:
    """Each entrant's name, with a note if a withdrawal or the final decides their place."""
    shown, final = names(tournament, say, longest), decided_final(tournament)
    placings = dict(zip(final.seats, final.placings or (), strict=True)) if final else {}
    for number, entrant in enumerate(tournament.entrants):
        if entrant.withdrawn:
            shown[number] = say("tournament-withdrawn", name=shown[number])
        elif number in placings and placings[number].left:
            shown[number] = say("tournament-left", name=shown[number])
        elif number in placings:
            shown[number] = say("tournament-finalist", name=shown[number], score=placings[number].score)
    return shown


def standings_lines(
    tournament: Tournament, lines: Sequence[StandingsRow], own: int | None, say: Wording
) -> list[str]:
    labels, shown = _labels(tournament, say), []
    for line in lines:
        figures = {"wins": line.wins, "points": line.place_points, "share": line.share}
        text = say("tournament-line", place=line.place, name=escape(labels[line.entrant]), **figures)
        shown.append(text + " ◀" * (line.entrant == own))
    if decided_final(tournament):
        shown.append("-# " + say("tournament-by-final"))
    return shown


def standings_picture(
    tournament: Tournament, lines: Sequence[StandingsRow], own: int | None, say: Wording
) -> Picture:
    shown = _labels(tournament, say, _LONGEST_DRAWN)
    rows = [
        Ranked(
            line.place,
            shown[line.entrant],
            (str(line.wins), str(line.place_points), say("tournament-share", share=line.share)),
            line.entrant == own,
        )
        for line in lines
    ]
    headings = [say(f"tournament-heading-{column}") for column in ("wins", "places", "share")]
    order = say.listed(f"{row.place}. {row.name}" for row in rows)
    return ranking_table(title(tournament, say), headings, rows, say("tournament-alt", order=order))


def table_link(match: Match, number: int, say: Wording) -> str:
    return f"<#{match.thread}>" if match.thread else say("tournament-table", number=number)


def round_lines(tournament: Tournament, number: int, say: Wording) -> list[str]:
    """Each table's players: in seat order while it plays, and then by place with their scores."""
    lines = [f"**{round_name(tournament, number, say)}**"]
    for at, match in enumerate(tournament.rounds[number - 1].matches, 1):
        players = escaped_names(tournament, match.seats, say)
        table = say("tournament-table", number=at) if match.over else table_link(match, at, say)
        if match.placings and not match.void:
            placed = sorted(zip(match.placings, players, strict=True), key=lambda pair: pair[0].rank)
            players = [
                say("tournament-left", name=name) if placing.left else f"{name} **{placing.score}**"
                for placing, name in placed
            ]
        wording = "tournament-match-void" if match.void else "tournament-match"
        lines.append(say(wording, table=table, players=", ".join(players)))
    return lines
