"""The intents that several of the table's panels use. Any other stands beside its own panel.

An intent's tag is a stored word: see `ids.py`.
"""

from typing import Literal

from engine.table.model import Motion
from render.panel import Intent

Flag = Literal[0, 1]


class Leave(Intent, frozen=True):
    """Leave a lobby, or hand a seat to a computer."""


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


class EndGame(Intent, frozen=True, tag="end"):
    pass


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
    page: int = 1


class ShowPrivateTable(Intent, frozen=True, tag="private-table"):
    """Bring back a table that lives on a private page."""

    table: int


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


class ShareScores(Intent, frozen=True, tag="share-scores"):
    pass


class StopTips(Intent, frozen=True, tag="no-tips"):
    pass


class Cancel(Intent, frozen=True):
    pass


class ForgetUser(Intent, frozen=True, tag="forget"):
    pass


# The private pages that can be shown again in another language.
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
