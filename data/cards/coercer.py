"""Converting a file's values to the types of a card set, and noting a fault for each that does not fit."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import inspect

from data.cards.faults import BadCardSet, Flaw
from engine.faults import Fact, Fault
from engine.spelling import LONGEST_WORD, on_one_line, plain, suggestion, without_invisible

MOST_FAULTS = 500
LONGEST_LIST = 200

Path = tuple[str | int, ...]

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,18}(?:\.0)?")


def tidy(text: str) -> str:
    """Text on one line, without stray spaces or invisible marks, and with its accents composed."""
    line = on_one_line(without_invisible(text))
    return unicodedata.normalize("NFC", line[:LONGEST_WORD]) + line[LONGEST_WORD:]


def whole_number(value: object) -> int | None:
    text = shown(value)
    return int(text.removesuffix(".0")) if _WHOLE_NUMBER.fullmatch(text) else None


def shown(value: object) -> str:
    """A value as short text, to quote in the report of a fault."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, int) and value.bit_length() > 256:  # Python may refuse to write it out.
        return "…"
    return str(value).lower() if isinstance(value, bool) else tidy(str(value))


def names_in(document: dict[str, Any]) -> Iterator[str]:
    """The name of every entry in a document."""
    for entries in document.values():
        for entry in entries if isinstance(entries, list | tuple) else ():
            for key, value in entry.items() if isinstance(entry, dict) else ():
                if isinstance(value, str) and plain(key) == "name":
                    yield tidy(value)


def matching_word(written: str, known: Iterable[str]) -> str | None:
    """The known word that matches a written one, ignoring case, accents and spaces, or None."""
    wanted = plain(written)
    return next((word for word in known if plain(word) == wanted), None)


def known_words(kind: inspect.Type) -> Sequence[Any]:
    if isinstance(kind, inspect.UnionType):
        return [word for member in kind.types for word in known_words(member)]
    if isinstance(kind, inspect.EnumType):
        return [member.value for member in kind.cls]
    return kind.values if isinstance(kind, inspect.LiteralType) else ()


class Coercer:
    """Converts one document when it is made. If `faults` is then empty, `value` fits the card set's type."""

    def __init__(self, document: dict[str, Any], kind: inspect.Type) -> None:
        self.faults: list[Fault] = []
        # Names that differ only in letter case are one name, spelt the way it most often is.
        self._spellings: dict[str, str] = {}
        self._names: dict[str, set[str]] = {}
        for name, _ in Counter(names_in(document)).most_common():
            spelling = self._spellings.setdefault(name.casefold(), name)
            self._names.setdefault(plain(name), set()).add(spelling)
        self.value = self._coerce(document, kind, ())

    def _note(self, why: Flaw, path: Path, **facts: Fact) -> None:
        if len(self.faults) == MOST_FAULTS:
            raise BadCardSet([*self.faults, Fault(Flaw.GAVE_UP, (), {"limit": MOST_FAULTS})])
        self.faults.append(Fault(why, path, facts))

    def _coerce(self, value: Any, kind: inspect.Type, path: Path) -> Any:
        if isinstance(kind, inspect.Metadata):
            return self._coerce(value, kind.type, path)
        if isinstance(kind, inspect.UnionType) and kind.includes_none:
            if isinstance(value, str) and not tidy(value):
                return None
            others = tuple(member for member in kind.types if not isinstance(member, inspect.NoneType))
            return self._coerce(value, others[0] if len(others) == 1 else inspect.UnionType(others), path)
        if isinstance(kind, inspect.StructType):
            return self._struct(value, kind, path)
        if isinstance(kind, inspect.VarTupleType):
            return self._list(value, kind, path)
        if isinstance(value, list) and len(value) == 1:
            return self._coerce(value[0], kind, path)
        if words := known_words(kind):
            return self._word(value, words, path)
        if isinstance(kind, inspect.IntType):
            return self._number(value, kind, path)
        if isinstance(kind, inspect.StrType):
            return self._text(value, kind, path)
        if isinstance(kind, inspect.BoolType):
            return self._word(value, ("true", "false"), path) == "true"
        return value

    def _struct(self, value: Any, kind: inspect.StructType, path: Path) -> dict[str, Any] | None:
        if not isinstance(value, dict):
            self._note(Flaw.NOT_A_TABLE, path, value=shown(value))
            return None
        known = tuple(field.encode_name for field in kind.fields)
        table: dict[str, Any] = {}
        misspelt: set[str] = set()
        for written, item in value.items():
            key = written if written in known else matching_word(tidy(written), known)
            if key is None:
                hint = suggestion(written, known)
                self._note(Flaw.UNKNOWN_KEY, path, value=shown(written), known=known, **hint)
                misspelt.update(hint.values())
            elif key in table:
                self._note(Flaw.REPEATED_KEY, (*path, key))
            else:
                table[key] = item
        coerced = {}
        for key, field in zip(known, kind.fields, strict=True):
            if key in table:
                coerced[key] = self._coerce(table[key], field.type, (*path, key))
            elif field.required and key not in misspelt:
                self._note(Flaw.MISSING, (*path, key))
        return coerced

    def _list(self, value: Any, kind: inspect.VarTupleType, path: Path) -> list[Any]:
        """Convert each item of a list. A lone value counts as a list of one."""
        items = value if isinstance(value, list) else [] if value == "" else [value]
        least, most = kind.min_length or 0, kind.max_length or LONGEST_LIST
        if len(items) < least:
            self._note(Flaw.TOO_FEW, path, count=len(items), limit=least)
        if len(items) > most:
            self._note(Flaw.TOO_MANY, path, count=len(items), limit=most)
        return [self._coerce(item, kind.item_type, (*path, at)) for at, item in enumerate(items[:most])]

    def _word(self, value: Any, words: Sequence[Any], path: Path) -> Any:
        if value in words and not isinstance(value, bool):
            return words[words.index(value)]
        written, known = shown(value), tuple(map(str, words))
        if word := matching_word(written.removesuffix(".0"), known):
            return words[known.index(word)]
        self._note(Flaw.UNKNOWN_WORD, path, value=written, known=known, **suggestion(written, known))
        return None

    def _number(self, value: Any, kind: inspect.IntType, path: Path) -> int | None:
        number = value if type(value) is int else whole_number(value)
        if number is None:
            self._note(Flaw.NOT_A_NUMBER, path, value=shown(value))
        elif kind.ge is not None and number < kind.ge:
            self._note(Flaw.TOO_LOW, path, value=shown(value), limit=kind.ge)
        elif kind.le is not None and number > kind.le:
            self._note(Flaw.TOO_HIGH, path, value=shown(value), limit=kind.le)
        return number

    def _text(self, value: Any, kind: inspect.StrType, path: Path) -> str:
        if not isinstance(value, str):
            self._note(Flaw.NOT_A_STRING, path, value=shown(value))
            return ""
        text = tidy(value)
        text = self._spellings.get(text.casefold(), text)
        # Text in a list refers to a name, and takes that name's own spelling.
        if isinstance(path[-1], int) and len(named := self._names.get(plain(text), set())) == 1:
            (text,) = named
        if kind.min_length and not text:
            self._note(Flaw.BLANK, path)
        elif kind.max_length is not None and len(text) > kind.max_length:
            self._note(Flaw.TOO_LONG, path, count=len(text), limit=kind.max_length)
        return text
