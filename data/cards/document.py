"""Reading a TOML file into plain values, whatever an editor or a word processor has done to it."""

import json
import re
from typing import Any

import tomli

from data.cards.faults import Flaw, refuse
from data.text import decode
from engine.spelling import without_invisible

# Comments and strings stay as they are. One that is never closed still matches, so that the scan is linear.
_PIECE = re.compile(
    r"""
      (?P<literal> \#[^\n]* | "{3} (?:[^"\\]|\\.|"(?!""))*+ "{0,5} | '{3} (?:[^']|'(?!''))*+ '{0,5}
                 | "(?:[^"\\\n]|\\[^\n])*+" | '[^'\n]*+' )
    | (?P<curly> ["“”„«] [^"“”»\n]*+ ["“”»] | [‘’] (?:[^‘’\n]|’(?=\w))*+ [‘’] )
    | (?P<unclosed> ["'“”„«‘’] [^\n]* )
    | (?P<bare> [^\#"'“”„«‘’]+ )
    """,
    re.VERBOSE | re.DOTALL,
)
_ODD_SPACE = re.compile(r"[^\S\n]")
# What a set copied out of a chat message comes wrapped in.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# The parser's memory grows with the square of a dotted key's length.
_LONG_KEY = re.compile(r"(?:\.[^.,=\n]*+){12}")


def card_text(raw: bytes) -> str:
    """The text of a TOML or CSV file, with Unix line endings."""
    text = decode(raw)
    if text is None or "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        refuse(Flaw.NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_document(raw: bytes) -> dict[str, Any]:
    text = _FENCE.sub("", card_text(raw))
    if _LONG_KEY.search(_PIECE.sub(r"\g<bare>", text)):
        refuse(Flaw.TOO_DEEP)
    try:
        document = tomli.loads(_PIECE.sub(_straighten, text))
    except tomli.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        number = min(error.lineno, len(lines))
        why = Flaw.REPEATED_LINE if error.msg.startswith(("Cannot", "Duplicate")) else Flaw.SYNTAX
        refuse(why, line=number, text=lines[number - 1].strip())
    except RecursionError:
        refuse(Flaw.TOO_DEEP)
    except ValueError:  # Python converts only so many digits.
        refuse(Flaw.NUMBER_TOO_LONG)
    if not document:
        refuse(Flaw.EMPTY)
    return document


def _straighten(piece: re.Match[str]) -> str:
    """Replace curly quotes and odd spaces in one piece of the file. Strings and comments stay as they are."""
    if piece["curly"]:
        return json.dumps(piece[0][1:-1], ensure_ascii=False)
    if piece["bare"]:
        # In lower case, or [[Card]] and [[card]] would be two lists.
        return without_invisible(_ODD_SPACE.sub(" ", piece[0]), keep_joiners=False).lower()
    return piece[0]
