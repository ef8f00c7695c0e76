import re
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from engine.table.model import Notice
from engine.table.refusals import TableRefusal
from render.limits import FORM_TITLE
from render.wording import DEFAULT_LANGUAGE, LANGUAGES, Wording, escape, language_of


class Facts(Visitor):
    def __init__(self):
        self.names = set()

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(language):
    """Each message's id, with the facts that it uses."""
    found = {}
    for file in files("render").joinpath("locales", language).iterdir():
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), (file.name, entry.content)
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is worded twice in {language}"
                facts = Facts()
                facts.visit(entry)
                found[entry.id.name] = facts.names
    return found


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != DEFAULT_LANGUAGE])
def test_every_language_has_every_message(language):
    theirs = {name for name in messages(language) if not name.startswith("card-")}
    assert theirs == set(messages(DEFAULT_LANGUAGE))


def test_every_message_that_the_table_names_exists():
    root = Path(str(files("render"))).parent
    source = "".join(
        file.read_text() for part in ("cogs", "render/table") for file in (root / part).glob("*.py")
    )
    named = set(re.findall(r'(?:say|worded)\(\s*"([a-z_-]+)"', source))
    assert len(named) > 100
    assert {*named, *TableRefusal, *(f"notice-{notice}" for notice in Notice)} <= set(
        messages(DEFAULT_LANGUAGE)
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tables_messages_use_the_same_facts_in_every_language(language):
    english, theirs = messages(DEFAULT_LANGUAGE), messages(language)
    for file in files("render").joinpath("locales", language).iterdir():
        if file.name.startswith("table"):
            for name in re.findall(r"^([\w-]+) =", file.read_text(encoding="utf-8"), re.MULTILINE):
                assert theirs[name] == english[name], name


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_forms_title_fits(language):
    titles = [name for name, facts in messages(language).items() if name.startswith("form-") and not facts]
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
