"""Wording, from the Fluent files in `locales/`. Each folder there is a language."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from engine.spelling import on_one_line

DEFAULT_LANGUAGE = "en"
_LOCALES = files("render").joinpath("locales")
LANGUAGES = tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#-]")
# A mention, an address or an emoji code survives escaping, so it is broken by a zero-width space.
_LINK_OR_PING = re.compile(r"[@.:](?=\S)")


@cache
def _locale(language: str) -> Locale:
    # Our English is British, which puts no comma before "and".
    return Locale.parse("en-GB" if language == "en" else language, sep="-")


@cache
def _resources(language: str) -> list[Resource]:
    parser = FluentParser(with_spans=False)  # Positions in the files would only take memory.
    return [parser.parse(file.read_text(encoding="utf-8")) for file in _LOCALES.joinpath(language).iterdir()]


@cache
def _bundle(language: str, game: str = "") -> FluentBundle:
    functions: dict[str, Any] = {"GAME": lambda: game}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    for resource in _resources(language):
        bundle.add_resource(resource)
    return bundle


@lru_cache(maxsize=4096)
def _format(language: str, game: str, message: str, facts: tuple[tuple[str, float | str], ...]) -> str:
    bundle = _bundle(language, game)
    if not bundle.has_message(message):
        bundle = _bundle(DEFAULT_LANGUAGE, game)
    pattern = bundle.get_message(message).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(facts))
    if errors:
        raise ValueError(f"Wording {message} in {language}: {errors}")
    return str(text)


def language_of(locale: str | None) -> str:
    """Our nearest language to a locale such as `fr` or `en-GB`, in either case."""
    for candidate in (locale or "", (locale or "").partition("-")[0]):
        for language in LANGUAGES:
            if language.lower() == candidate.lower():
                return language
    return DEFAULT_LANGUAGE


one_line = lru_cache(maxsize=2048)(on_one_line)  # The same names are shown at every move.


@lru_cache(maxsize=2048)
def escape(text: str) -> str:
    """A user's text, safe in a message: never markdown, a link or a ping."""
    return _LINK_OR_PING.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", one_line(text)))


class Wording:
    """The messages of one language. Call it with a message's id and the facts that fill it in."""

    def __init__(self, language: str = DEFAULT_LANGUAGE, game: str = "") -> None:
        self.language, self.game = language, game

    def about(self, game: str) -> "Wording":
        """The same language in one game's own terms, which the Fluent files choose by `GAME()`."""
        return Wording(self.language, game)

    def __call__(self, message: str, /, **facts: float | str) -> str:
        return _format(self.language, self.game, str(message), tuple(facts.items()))

    def has(self, message: str) -> bool:
        return _bundle(DEFAULT_LANGUAGE).has_message(message) or _bundle(self.language).has_message(message)

    def card(self, name: str) -> str:
        """A card's name, translated if it is one that we know. "Clay Pit" is `card-clay-pit`."""
        if self.language != DEFAULT_LANGUAGE and self.has(
            message := "-".join(["card", *name.lower().split()])
        ):
            return self(message)
        return one_line(name)

    def month(self, day: date) -> str:
        """A month and year, such as "March 2027"."""
        return format_date(day, "LLLL y", _locale(self.language))

    def day(self, day: date) -> str:
        """A day without its year, such as "5 March"."""
        return format_date(day, "d MMMM", _locale(self.language))

    def series(self, items: Iterable[str]) -> str:
        """Items as "a, b and c"."""
        return format_list(list(items), locale=_locale(self.language))

    def listed(self, items: Iterable[str]) -> str:
        """Items as a bare list: "a, b, c" in English."""
        return format_list(list(items), "unit", _locale(self.language))
