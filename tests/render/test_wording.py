import ast as python
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from data.cards.builtin import builtin_text
from engine.games import GAMES
from engine.table.model import Notice
from engine.table.refusals import TableRefusal
from render.limits import FORM_TITLE
from render.wording import DEFAULT_LANGUAGE, LANGUAGES, Wording, escape, language_of


class Facts(Visitor):
    def __init__(self):
        self.names = set()
        self.messages = set()

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


@cache
def messages(language):
    """Each message's id, with the facts and the other messages that it uses."""
    found = {}
    for file in files("render").joinpath("locales", language).iterdir():
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), (file.name, entry.content)
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is worded twice in {language}"
                facts = Facts()
                facts.visit(entry)
                found[entry.id.name] = facts
    return found


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != DEFAULT_LANGUAGE])
def test_every_language_has_every_message(language):
    theirs = {name for name in messages(language) if not name.startswith("card-")}
    assert theirs == set(messages(DEFAULT_LANGUAGE))


@cache
def source():
    root = Path(str(files("render"))).parent
    parts = ("cli", "cogs", "data", "engine", "render")
    trees = [python.parse(file.read_bytes()) for part in parts for file in (root / part).rglob("*.py")]
    return [node for tree in trees for node in python.walk(tree)]


def test_every_message_that_the_code_names_exists():
    named = {
        node.args[0].value
        for node in source()
        if isinstance(node, python.Call) and node.args and isinstance(node.args[0], python.Constant)
        if python.unparse(node.func).rpartition(".")[2] in ("say", "worded")
    }
    assert len(named) > 300
    wanted = {*named, *TableRefusal, *(f"notice-{notice}" for notice in Notice)}
    assert wanted - set(messages(DEFAULT_LANGUAGE)) == set()


def unused(names):
    """The ids that are no string in the code, and that no f-string can make from the code's own words."""
    strings = {node.value for node in source() if isinstance(node, python.Constant)}
    words = strings | {str(number) for number in range(100)}
    for node in source():
        for field in ("name", "arg", "id", "attr"):
            if isinstance(word := getattr(node, field, None), str):
                words |= {word.lower(), word.lower().replace("_", "-")}
    # A built-in card's name is part of the id that translates it.
    cards = {name for game in GAMES for name in re.findall('name = "(.+?)"', builtin_text(game))}
    strings |= {"-".join(["card", *name.lower().split()]) for name in cards}
    strings |= {name for facts in messages(DEFAULT_LANGUAGE).values() for name in facts.messages}

    forms = {
        "".join(
            re.escape(part.value) if isinstance(part, python.Constant) else "(.+?)" for part in node.values
        )
        for node in source()
        if isinstance(node, python.JoinedStr)
    }
    # A form with no word of its own, such as f"{prefix}-{value}", would make anything.
    forms = [re.compile(form) for form in forms if re.search("[a-z]", form)]

    def made(name):
        matches = filter(None, (form.fullmatch(name) for form in forms))
        return name in strings or any(
            all(part in words or made(part) for part in match.groups()) for match in matches
        )

    return sorted(name for name in names if not made(name))


def test_no_message_is_unused():
    assert unused({name for language in LANGUAGES for name in messages(language)}) == []


def test_a_message_that_nothing_can_name_is_found_unused():
    strays = ["card-moon-base", "game-chess", "rusty-long-gone"]
    assert unused([*strays, "game-rusty"]) == strays


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != DEFAULT_LANGUAGE])
def test_a_message_uses_the_same_facts_in_every_language(language):
    theirs = messages(language)
    differences = {
        name: facts.names ^ theirs[name].names for name, facts in messages(DEFAULT_LANGUAGE).items()
    }
    assert {name: facts for name, facts in differences.items() if facts} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_names_commands_as_they_are_typed_in_its_language(language):
    names = {Wording(language)(name) for name in messages(language) if name.startswith("name-")}
    text = "".join(
        file.read_text(encoding="utf-8") for file in files("render").joinpath("locales", language).iterdir()
    )
    named = {word for command in re.findall("`/(.+?)`", text) for word in command.split() if ":" not in word}
    assert named and named - names == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_forms_title_fits(language):
    titles = [
        name for name, facts in messages(language).items() if name.startswith("form-") and not facts.names
    ]
    assert titles and all(len(Wording(language)(name)) <= FORM_TITLE for name in titles)


def test_a_locale_falls_back_to_its_language_and_then_to_english():
    assert [language_of(locale) for locale in ("fr", "fr-CA", "en-GB", "ja", None)] == [
        "fr",
        "fr",
        "en",
        "en",
        "en",
    ]


def test_escaped_text_keeps_its_letters_and_loses_its_powers():
    assert escape("Ada Lovelace") == "Ada Lovelace"
    assert escape("*a*\n# b") == r"\*a\* \# b"
    assert escape("@here x.io").replace("\u200b", "|") == "@|here x.|io"
