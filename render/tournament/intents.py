"""What a tournament's controls ask for. Posted buttons hold these tags, so none may change: see `ids.py`."""

from render.panel import Intent


class _AboutTournament(Intent, frozen=True):
    tournament: int


class Enter(_AboutTournament, frozen=True, tag="tournament-join"):
    pass


class AskToWithdraw(_AboutTournament, frozen=True, tag="tournament-leave"):
    """Leave a tournament: at once before its start, and after a confirmation once it is running."""


class Withdraw(_AboutTournament, frozen=True, tag="tournament-withdraw"):
    pass


class StartTournament(_AboutTournament, frozen=True, tag="tournament-start"):
    pass


class CancelTournament(_AboutTournament, frozen=True, tag="tournament-cancel"):
    pass


class ShowStandings(_AboutTournament, frozen=True, tag="tournament-standings"):
    page: int  # 0 for the one that holds the asker.


class ShowRound(_AboutTournament, frozen=True, tag="tournament-round"):
    round: int  # 0 for the latest.


class ShowTournamentRules(_AboutTournament, frozen=True, tag="tournament-rules"):
    pass
