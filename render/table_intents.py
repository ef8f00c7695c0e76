"""What a control can ask of the table rather than of the game. A tag is a stored word: see `ids.py`."""

from typing import Literal

from engine.players.protocol import Level
from engine.seasons import Period
from engine.table.model import Motion, Pace
from render.panel import Intent, Open
from render.review.intents import ReviewIntent
from render.tournament.intents import TournamentIntent

Flag = Literal[0, 1]


# The lobby.


class Join(Intent, frozen=True):
    pass


class Leave(Intent, frozen=True):
    """Leave a lobby, or hand a seat to a computer."""


class AddComputer(Intent, frozen=True, tag="computer"):
    pass


class SetLevel(Intent, frozen=True, tag="level"):
    robot: int  # 0 for every computer.
    level: Level


class RemoveSeat(Intent, frozen=True, tag="remove"):
    key: int


class SetPace(Intent, frozen=True, tag="pace"):
    pace: Pace


class SetLanguage(Intent, frozen=True, tag="language"):
    language: str  # In lower case.


class SetSwitch(Intent, frozen=True, tag="switch"):
    name: str
    on: Flag


class Start(Intent, frozen=True):
    fill: Flag = 0  # With computers in the seats that the game still needs.


class ShowInvite(Intent, frozen=True, tag="invite"):
    pass


class InviteMembers(Intent, frozen=True, tag="invite-members"):
    """Invite the members who were picked in this menu."""


class CallRole(Intent, frozen=True, tag="call-role"):
    pass


class JoinFound(Intent, frozen=True, tag="join-found"):
    """Join a lobby from a list of them."""

    table: int


class OpenLobby(Intent, frozen=True, tag="open-lobby"):
    game: str


class Rematch(Intent, frozen=True):
    pass


# A game in progress.


class TakeSeat(Intent, frozen=True, tag="take"):
    seat: int


class ReplacePlayer(Intent, frozen=True, tag="replace"):
    seat: int


class Undo(Intent, frozen=True):
    further: Flag  # Past what the rules allow, which makes the game unrated.


class UndoAnyway(Intent, frozen=True, tag="undo-anyway"):
    """Undo further, after being told what it costs."""


class AnswerProposal(Intent, frozen=True, tag="proposal"):
    motion: Motion
    agree: Flag


class Resume(Intent, frozen=True):
    pass


class ResumeListed(Intent, frozen=True, tag="resume-listed"):
    """Resume a shelved game from a list of games."""

    table: int


class EndGame(Intent, frozen=True, tag="end"):
    pass


# Private pages.


class ShowSeat(Intent, frozen=True, tag="seat"):
    pass


class ShowHelp(Intent, frozen=True, tag="help"):
    pass


class ShowHint(Intent, frozen=True, tag="hint"):
    pass


class ShowPlan(Intent, frozen=True, tag="plan"):
    """Show the advance orders that a computer suggests for the round. They count as a hint."""


class ShowScores(Intent, frozen=True, tag="scores"):
    pass


class ShowBoardText(Intent, frozen=True, tag="board"):
    page: int


class ShowBoard(Intent, frozen=True, tag="picture"):
    pass


class ShowTextTable(Intent, frozen=True, tag="text"):
    """Show the table in words, with its controls."""


class RefreshTextTable(Intent, frozen=True, tag="refresh"):
    """Refresh the text table. No other message has this control, so it also identifies that one."""


class ShowLog(Intent, frozen=True, tag="log"):
    page: int  # 0 for the latest.


class ShowReplay(Intent, frozen=True, tag="replay"):
    round: int  # Counted from the first that was played at this table.


class ShowRules(Intent, frozen=True, tag="rules"):
    game: str
    page: int


class ShowLeaderboard(Intent, frozen=True, tag="leaderboard"):
    games: tuple[str, ...]
    period: Period
    page: int = 1


# Posting a private page for the channel.


class ShareScores(Intent, frozen=True, tag="share-scores"):
    pass


class ShareCard(Intent, frozen=True, tag="share-card"):
    game: str
    checksum: int  # Of its name, which an id cannot hold.


class ShareLeaderboard(Intent, frozen=True, tag="share-leaderboard"):
    games: tuple[str, ...]
    period: Period = "all"
    page: int = 1


# A card set that awaits a yes.


class _AboutUpload(Intent, frozen=True):
    game: str
    upload: int


class ShowUpload(_AboutUpload, frozen=True, tag="upload"):
    page: int


class TryUpload(_AboutUpload, frozen=True, tag="upload-try"):
    pass


class AcceptUpload(_AboutUpload, frozen=True, tag="upload-yes"):
    pass


class DiscardUpload(_AboutUpload, frozen=True, tag="upload-no"):
    pass


# Others.


class Cancel(Intent, frozen=True):
    pass


class ForgetUser(Intent, frozen=True, tag="forget"):
    pass


LobbyIntent = Join | AddComputer | SetLevel | RemoveSeat | SetPace | SetLanguage | SetSwitch | Start
SeatIntent = Leave | TakeSeat | ReplacePlayer | Undo | UndoAnyway
StopIntent = Resume | ResumeListed | EndGame | AnswerProposal
InviteIntent = ShowInvite | InviteMembers | CallRole
FindIntent = JoinFound | OpenLobby
PageIntent = (
    ShowSeat
    | ShowHelp
    | ShowHint
    | ShowPlan
    | ShowScores
    | ShowBoardText
    | ShowLog
    | ShowReplay
    | ShowRules
    | ShowBoard
    | ShowTextTable
    | RefreshTextTable
)


class UseLanguage(Intent, frozen=True, tag="use-language"):
    """Choose the language of one's private pages, and show this one again in it."""

    language: str  # In lower case.
    page: PageIntent | Open


ShareIntent = ShareScores | ShareCard | ShareLeaderboard
UploadIntent = ShowUpload | TryUpload | AcceptUpload | DiscardUpload
TableIntent = (
    LobbyIntent
    | SeatIntent
    | StopIntent
    | InviteIntent
    | FindIntent
    | UseLanguage
    | PageIntent
    | ShareIntent
    | UploadIntent
    | Rematch
    | Cancel
    | ForgetUser
    | ShowLeaderboard
    | TournamentIntent
    | ReviewIntent
)
