"""Why a file is not a card set, whatever its game."""

from enum import StrEnum
from typing import NoReturn

from engine.faults import Fact, Fault


class Flaw(StrEnum):
    TOO_LARGE = "fault-too-large"
    EMPTY = "fault-empty"
    NOT_TEXT = "fault-not-text"
    TOO_DEEP = "fault-too-deep"
    SYNTAX = "fault-syntax"

    REPEATED_LINE = "fault-repeated-line"
    NUMBER_TOO_LONG = "fault-number-too-long"
    NO_GAME = "fault-no-game"
    NEWER_FORMAT = "fault-newer-format"
    MISSING = "fault-missing"
    UNKNOWN_KEY = "fault-unknown-key"
    REPEATED_KEY = "fault-repeated-key"
    UNKNOWN_WORD = "fault-unknown-word"
    NOT_A_NUMBER = "fault-not-a-number"
    NOT_A_STRING = "fault-not-a-string"
    NOT_A_TABLE = "fault-not-a-table"
    TOO_LOW = "fault-too-low"
    TOO_HIGH = "fault-too-high"
    BLANK = "fault-blank"
    TOO_LONG = "fault-too-long"
    TOO_FEW = "fault-too-few"
    TOO_MANY = "fault-too-many"
    GAVE_UP = "fault-gave-up"
    NOT_A_WORKBOOK = "fault-not-a-workbook"
    UNPACKS_TOO_LARGE = "fault-unpacks-too-large"
    NEEDS_WORKBOOK = "fault-needs-workbook"
    NO_HEADER = "fault-no-header"
    NO_SHEET = "fault-no-sheet"
    TWO_SHEETS = "fault-two-sheets"
    NO_COLUMN = "fault-no-column"
    UNKNOWN_HEADING = "fault-unknown-heading"
    SECOND_ROW = "fault-second-row"
    DATE = "fault-date"
    FORMULA_ERROR = "fault-formula-error"
    NO_STORED_VALUE = "fault-no-stored-value"
    MERGED_ACROSS = "fault-merged-across"
    NOT_A_BUNDLE = "fault-not-a-bundle"


class BadCardSet(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults


def refuse(why: Flaw, **facts: Fact) -> NoReturn:
    """Raise BadCardSet for a fault that makes the whole file unusable."""
    raise BadCardSet([Fault(why, (), facts)])
