"""A tournament's course from its start to its end."""

from random import Random

from engine.protocol import Refused
from engine.tournament.entry import require_open, require_signup
from engine.tournament.model import FEWEST_ENTRANTS, FINALISTS, Match, Round, Tournament, TournamentRefusal
from engine.tournament.seating import seat_round
from engine.tournament.standings import standings


def start(tournament: Tournament, rng: Random) -> None:
    """Close the sign-up and seat the first round.

    The entrants are shuffled first. Their order later settles an exact tie for the last seat in the final.
    """
    require_signup(tournament)
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        raise Refused(TournamentRefusal.TOO_FEW, least=FEWEST_ENTRANTS, entered=len(tournament.entrants))
    rng.shuffle(tournament.entrants)
    tournament.status = "running"
    seat_next_round(tournament, rng)


def round_follows(tournament: Tournament) -> bool:
    """Whether a round, or the final, is still to be seated."""
    return len(tournament.rounds) < tournament.round_count + tournament.has_final


def seat_next_round(tournament: Tournament, rng: Random) -> None:
    """Once every table is over, seat the next round, or finish if none is left or too few entrants remain."""
    if tournament.status != "running" or tournament.unfinished:
        return
    players, played = tournament.remaining, len(tournament.rounds)
    if len(players) < FEWEST_ENTRANTS or not round_follows(tournament):
        tournament.status = "finished"
        return
    if final := played == tournament.round_count:
        players = [line.entrant for line in standings(tournament) if line.entrant in players][:FINALISTS]
    earlier = [[match.seats for match in each.matches] for each in tournament.rounds]
    seating = seat_round(players, earlier, played + 1 < tournament.round_count, rng)
    tournament.rounds.append(Round([Match(seats) for seats in seating], final))


def void(tournament: Tournament, table_id: int) -> None:
    """Mark a table's match as void. Rounds that were seated using its result stay as they are."""
    for match in (match for each in tournament.rounds for match in each.matches):
        match.void |= match.table == table_id


def cancel(tournament: Tournament) -> None:
    require_open(tournament)
    tournament.status = "cancelled"


def lose_channel(tournament: Tournament, channel: int) -> None:
    """Note that a channel was deleted. A sign-up there is cancelled, and a running tournament waits."""
    if tournament.channel != channel:
        return  # It has been moved since.
    if tournament.status == "signup":
        cancel(tournament)
    elif tournament.status == "running":
        tournament.channel_gone = True


def move_to(tournament: Tournament, channel: int) -> None:
    """Let a tournament whose channel was deleted go on in another."""
    require_open(tournament)
    if not tournament.channel_gone:
        raise Refused(TournamentRefusal.HAS_CHANNEL, channel=f"<#{tournament.channel}>")
    tournament.channel, tournament.channel_gone = channel, False
