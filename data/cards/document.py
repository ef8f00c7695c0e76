"""From a file's bytes, however an editor saved them, to a TOML document."""

import codecs
import json
import re
import tomllib
from typing import Any, NoReturn

from data.cards.faults import BadCardSet, Flaw
from engine.faults import Fault

LARGEST = 256 * 1024
DEEPEST = 12
_LONGEST_NUMBER = 100

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# A quotation that is never closed still matches, to the end of its line, so that the scan stays linear.
_TOKEN = re.compile(
    r"""
      (?P<comment> \#[^\n]* )
    | (?P<block> "{3} (?:[^"\\]|\\.|"(?!""))*+ "{0,5} | '{3} (?:[^']|'(?!''))*+ '{0,5} )
    | (?P<string> "(?:[^"\\\n]|\\[^\n])*+" | '[^'\n]*+' )
    | (?P<curly> ["“”„«] [^"“”»\n]*+ ["“”»] | [‘’] (?:[^‘’\n]|’(?=\w))*+ [‘’] )
    | (?P<unclosed> ["'“”„«‘’] [^\n]* )
    | (?P<word> [\w-]+ )
    | (?P<space> [^\S\n] )
    | (?P<invisible> [\ufeff\u200b-\u200f\u2060\x1a] )
    | (?P<sign> . )
    """,
    re.VERBOSE | re.DOTALL,
)
# What a set copied out of a chat message comes wrapped in.
_FENCE = re.compile(r"^\ufeff?```\w* *$", re.MULTILINE)
_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")


def read_document(raw: bytes) -> dict[str, Any]:
    if len(raw) > LARGEST:
        _refuse(Flaw.TOO_LARGE, limit=LARGEST // 1024)
    text = _FENCE.sub("", _decode(raw).replace("\r\n", "\n").replace("\r", "\n"))
    straight = _straighten(text)
    try:
        document = tomllib.loads(straight)
    except tomllib.TOMLDecodeError as error:
        _refuse_syntax(text, straight, str(error))
    if not document:
        _refuse(Flaw.EMPTY)
    return document


def _refuse(why: Flaw, **facts: int | str) -> NoReturn:
    raise BadCardSet([Fault(why, (), facts)])


def _decode(raw: bytes) -> str:
    wide = next((encoding for mark, encoding in _MARKS if raw.startswith(mark)), None)
    if wide is None and b"\0" in raw[:2]:
        wide = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw.decode(wide) if wide else "".join(map(_decode_line, raw.splitlines(keepends=True)))
    except UnicodeDecodeError:
        _refuse(Flaw.NOT_TEXT)
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        _refuse(Flaw.NOT_TEXT)
    return text


def _decode_line(line: bytes) -> str:
    """Line by line, since a file that two editors have touched can hold both encodings."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252")


def _straighten(text: str) -> str:
    """Undo what word processors do between the values, and refuse what would stall the parser."""
    pieces = []
    depth = dots = 0
    for token in _TOKEN.finditer(text):
        piece, kind = token[0], token.lastgroup
        if kind == "sign":
            depth = max(0, depth + (piece in "[{") - (piece in "]}"))
            dots = dots + 1 if piece == "." else 0
        if depth > DEEPEST or dots > DEEPEST:
            _refuse(Flaw.TOO_DEEP, line=text.count("\n", 0, token.start()) + 1)
        if kind == "word":
            if len(piece) > _LONGEST_NUMBER and piece.lstrip("-")[:1].isdigit():
                _refuse(Flaw.NUMBER_TOO_LONG, line=text.count("\n", 0, token.start()) + 1)
            # Otherwise [[Card]] and [[card]] would be two lists, and True no truth value.
            piece = piece.lower()
        elif kind == "curly":
            piece = json.dumps(piece[1:-1], ensure_ascii=False)
        elif kind == "space":
            piece = " "
        elif kind == "invisible":
            piece = ""
        pieces.append(piece)
    return "".join(pieces)


def _refuse_syntax(text: str, straight: str, error: str) -> NoReturn:
    lines = straight.rstrip().split("\n")
    place = _PLACE.search(error)
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    line = lines[number - 1]
    rest = line[int(place[2]) - 1 :] if place and place[2] else ""
    if any(token.lastgroup == "unclosed" for token in _TOKEN.finditer(line)):
        why = Flaw.UNCLOSED_QUOTE
    elif error.startswith(("Cannot", "Duplicate")):
        why = Flaw.REPEATED_LINE
    elif error.startswith("Invalid value") and rest[:1].isalpha() and "=" not in rest.partition(",")[0]:
        why = Flaw.UNQUOTED
    else:
        why = Flaw.SYNTAX
    _refuse(why, line=number, text=text.split("\n")[number - 1].strip())
