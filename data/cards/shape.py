"""Fitting a TOML document to a card set's type, forgiving what is clear and noting all that is not."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import NODEFAULT, inspect

from data.cards.faults import BadCardSet, Flaw
from engine.faults import Fault
from engine.spelling import LONGEST_WORD, plain, suggestion

MOST_FAULTS = 500
LONGEST_LIST = 200
UNNAMED = "?"  # Stands in for text that is missing or unreadable.

Path = tuple[str | int, ...]

_ABSENT: Any = object()
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,18}(?:\.0)?")
_LISTS = (inspect.VarTupleType, inspect.ListType, inspect.SetType, inspect.FrozenSetType)


def tidy(text: str) -> str:
    """Text on one line, without stray spaces or invisible marks, and with its accents composed."""
    line = " ".join(_CONTROL.sub(" ", _INVISIBLE.sub("", text)).split())
    return unicodedata.normalize("NFC", line[:LONGEST_WORD]) + line[LONGEST_WORD:]


def whole_number(value: object) -> int | None:
    text = tidy(str(value)) if isinstance(value, int | float | str) else ""
    return int(text.removesuffix(".0")) if _WHOLE_NUMBER.fullmatch(text) else None


def shown(value: object) -> str:
    """A value, as a fault quotes it."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return str(value).lower() if isinstance(value, bool) else tidy(str(value))


def _names(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, str) and plain(key) == "name":
                yield tidy(item)
            else:
                yield from _names(item)
    elif isinstance(value, list):
        for item in value:
            yield from _names(item)


def _words(kind: inspect.Type) -> Sequence[Any]:
    if isinstance(kind, inspect.UnionType):
        return [word for member in kind.types for word in _words(member)]
    if isinstance(kind, inspect.EnumType):
        return [member.value for member in kind.cls]
    return kind.values if isinstance(kind, inspect.LiteralType) else ()


class Fitting:
    """One pass over a document. `value` always has the type's shape, and `faults` says what it took.

    A faulty value gives way to a stand-in, and `guess` picks that among the values it could have meant.
    """

    def __init__(self, document: dict[str, Any], kind: inspect.Type, guess: int = 0) -> None:
        self.faults: list[Fault] = []
        self._guess = guess
        # Names that differ only in letter case are one name, spelt the way it most often is.
        self._spellings: dict[str, str] = {}
        self._names: dict[str, set[str]] = {}
        for name, _ in Counter(_names(document)).most_common():
            spelling = self._spellings.setdefault(name.casefold(), name)
            self._names.setdefault(plain(name), set()).add(spelling)
        self.value = self._fit(document, kind, ())

    def _note(self, why: Flaw, path: Path, **facts: int | str) -> None:
        if len(self.faults) == MOST_FAULTS:
            raise BadCardSet([*self.faults, Fault(Flaw.GAVE_UP, (), {"limit": MOST_FAULTS})])
        self.faults.append(Fault(why, path, facts))

    def _wrong(self, why: Flaw, path: Path, value: object, **facts: int | str) -> None:
        """Note a wrong value. An absent one has been noted already, by its table."""
        if value is not _ABSENT:
            self._note(why, path, value=shown(value), **facts)

    def _one_of(self, candidates: Sequence[Any]) -> Any:
        return candidates[self._guess % len(candidates)]

    def _fit(self, value: Any, kind: inspect.Type, path: Path) -> Any:
        if isinstance(kind, inspect.Metadata):
            return self._fit(value, kind.type, path)
        if isinstance(kind, inspect.UnionType) and kind.includes_none:
            if value is _ABSENT or (isinstance(value, str) and not tidy(value)):
                return None
            others = tuple(member for member in kind.types if not isinstance(member, inspect.NoneType))
            return self._fit(value, others[0] if len(others) == 1 else inspect.UnionType(others), path)
        if isinstance(kind, inspect.StructType):
            return self._struct(value, kind, path)
        if isinstance(kind, inspect.DictType):
            return self._mapping(value, kind, path)
        if isinstance(kind, _LISTS):
            items = self._items(value, kind.min_length, kind.max_length or LONGEST_LIST, path)
            return [self._fit(item, kind.item_type, (*path, at)) for at, item in enumerate(items)]
        if isinstance(kind, inspect.TupleType):
            items = self._items(value, len(kind.item_types), len(kind.item_types), path)
            return [self._fit(items[at], item, (*path, at)) for at, item in enumerate(kind.item_types)]
        if isinstance(value, list) and len(value) == 1:
            return self._fit(value[0], kind, path)
        if words := _words(kind):
            return self._word(value, words, path)
        if isinstance(kind, inspect.IntType):
            return self._number(value, kind, path)
        if isinstance(kind, inspect.StrType):
            return self._text(value, kind, path)
        if isinstance(kind, inspect.BoolType):
            if plain(shown(value)) not in ("true", "false"):
                self._wrong(Flaw.NOT_A_SWITCH, path, value)
                return self._one_of((False, True))
            return plain(shown(value)) == "true"
        return value

    def _table(self, value: Any, keys: Iterable[str], path: Path) -> dict[str, Any] | None:
        """A table's values by their proper keys. A near miss of a key counts as that key."""
        if not isinstance(value, dict):
            self._wrong(Flaw.NOT_A_TABLE, path, value)
            return None
        known = list(keys)
        if all(key in known for key in value):
            return value
        spellings = {plain(key): key for key in known}
        table: dict[str, Any] = {}
        misspelt: dict[str, Any] = {}
        for written, item in value.items():
            key = spellings.get(plain(tidy(written)))
            if key is None:
                hint = suggestion(written, known)
                self._wrong(Flaw.UNKNOWN_KEY, path, written, known=", ".join(known), **hint)
                misspelt.update(dict.fromkeys(hint.values(), item))
            elif key in table:
                self._note(Flaw.REPEATED_KEY, (*path, key))
            else:
                table[key] = item
        return misspelt | table

    def _struct(self, value: Any, kind: inspect.StructType, path: Path) -> dict[str, Any]:
        table = self._table(value, (field.encode_name for field in kind.fields), path)
        fitted = {}
        for field in kind.fields:
            key = field.encode_name
            if table is not None and key in table:
                fitted[key] = self._fit(table[key], field.type, (*path, key))
            elif field.default is NODEFAULT and field.default_factory is NODEFAULT:
                if table is not None:
                    self._note(Flaw.MISSING, (*path, key))
                fitted[key] = self._fit(_ABSENT, field.type, (*path, key))
        return fitted

    def _mapping(self, value: Any, kind: inspect.DictType, path: Path) -> dict[str, Any]:
        keys = _words(kind.key_type) or (map(tidy, value) if isinstance(value, dict) else ())
        table = self._table(value, keys, path) or {}
        if value is not _ABSENT:
            self._count(len(table), kind.min_length, kind.max_length, path)
        return {key: self._fit(item, kind.value_type, (*path, key)) for key, item in table.items()}

    def _count(self, count: int, least: int | None, most: int | None, path: Path) -> None:
        if least is not None and count < least:
            self._note(Flaw.TOO_FEW, path, count=count, limit=least)
        if most is not None and count > most:
            self._note(Flaw.TOO_MANY, path, count=count, limit=most)

    def _items(self, value: Any, least: int | None, most: int | None, path: Path) -> list[Any]:
        """A list cut or padded to a permitted length. A lone value is a list of one."""
        items = value if isinstance(value, list) else [] if value is _ABSENT or value == "" else [value]
        if value is not _ABSENT:
            self._count(len(items), least, most, path)
        return items[:most] + [_ABSENT] * ((least or 0) - len(items))

    def _word(self, value: Any, words: Sequence[Any], path: Path) -> Any:
        if value in words and not isinstance(value, bool):
            return words[words.index(value)]
        written = shown(value)
        spellings = {str(word): word for word in words}
        for spelling, word in spellings.items():
            if plain(spelling) == plain(written):
                return word
        hint = suggestion(written, spellings)
        self._wrong(Flaw.UNKNOWN_WORD, path, value, known=", ".join(spellings), **hint)
        return spellings[hint["suggestion"]] if hint else self._one_of(words)

    def _number(self, value: Any, kind: inspect.IntType, path: Path) -> int:
        least = kind.ge if kind.gt is None else kind.gt + 1
        most = kind.le if kind.lt is None else kind.lt - 1
        number = value if type(value) is int else whole_number(value)
        if number is None:
            self._wrong(Flaw.NOT_A_NUMBER, path, value)
        elif least is not None and number < least:
            self._wrong(Flaw.TOO_LOW, path, value, limit=least)
        elif most is not None and number > most:
            self._wrong(Flaw.TOO_HIGH, path, value, limit=most)
        else:
            return number
        stand_in: int = self._one_of(range(least or 0, (9 if most is None else most) + 1))
        return stand_in

    def _text(self, value: Any, kind: inspect.StrType, path: Path) -> str:
        if not isinstance(value, str):
            self._wrong(Flaw.NOT_A_STRING, path, value)
            return UNNAMED
        text = tidy(value)
        text = self._spellings.get(text.casefold(), text)
        # Text in a list refers to a name, and takes that name's own spelling.
        if isinstance(path[-1], int) and len(named := self._names.get(plain(text), set())) == 1:
            (text,) = named
        if kind.min_length and not text:
            self._note(Flaw.BLANK, path)
        elif kind.max_length is not None and len(text) > kind.max_length:
            self._note(Flaw.TOO_LONG, path, count=len(text), limit=kind.max_length)
        return text[: kind.max_length] or (UNNAMED if kind.min_length else "")
