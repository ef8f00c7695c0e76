"""Why a table refuses a request. Each value is the id of its wording."""

from enum import StrEnum


class TableRefusal(StrEnum):
    NO_GAME = "refused-no-game"
    GONE = "refused-gone"
    STALE = "refused-stale"
    STARTED = "refused-started"
    NOT_STARTED = "refused-not-started"
    OVER = "refused-over"
    SHELVED = "refused-shelved"
    NOTHING_TO_RESUME = "refused-nothing-to-resume"
    NOT_FINISHED = "refused-not-finished"
    CHANNEL_BUSY = "refused-channel-busy"
    TOO_MANY_GAMES = "refused-too-many-games"
    TOO_FAST = "refused-too-fast"

    NOT_HOST = "refused-not-host"
    MAY_NOT_END = "refused-may-not-end"
    NOT_SEATED = "refused-not-seated"
    JOIN_FIRST = "refused-join-first"
    ALREADY_SEATED = "refused-already-seated"
    FULL = "refused-full"
    TOO_FEW = "refused-too-few"
    NO_SUCH_SEAT = "refused-no-such-seat"

    NOT_YOUR_TURN = "refused-not-your-turn"
    COMPUTER_HAS_SEAT = "refused-computer-has-seat"
    SEAT_TAKEN = "refused-seat-taken"
    NOT_OVERDUE = "refused-not-overdue"
    NOTHING_TO_UNDO = "refused-nothing-to-undo"
    NO_HINTS = "refused-no-hints"
    NOT_A_NUMBER = "refused-not-a-number"
