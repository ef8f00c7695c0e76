import codecs
import re

import msgspec
import pytest

from data.cards.builtin import builtin_cards, builtin_text
from data.cards.faults import Flaw
from data.cards.files import LARGEST
from data.cards.reader import read_cards
from engine.auction.checks import Flaw as AuctionFlaw
from engine.games import GAMES
from tests.data.card_files import document, faults_of, first, worded, written

every_game = pytest.mark.parametrize("game", GAMES)


def with_an_accent(game):
    """A built-in set in which one name is not ASCII, and what it reads as."""
    name = "Tinker" if game == "rusty" else first(document(game), "bonus")[1]["name"]
    text = builtin_text(game).replace(f'"{name}"', '"Cœur d’été"')
    assert "été" in text
    return text, msgspec.toml.decode(text, type=GAMES[game].cards_type)


def other_words(text, change):
    """Change every quoted word but the names."""
    return re.sub(r'(name = "[^"]*")|"([^"\n]*)"', lambda found: found[1] or f'"{change(found[2])}"', text)


SAVED = {
    "BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 from Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: text.replace("é", "e\u0301").encode(),
    "capital keys": lambda text: re.sub(r"\w+ =", lambda key: key[0].upper(), text).encode(),
    "one capital heading": lambda text: re.sub(r"\[\[\w", lambda h: h[0].upper(), text, count=1).encode(),
    "capital words and links": lambda text: other_words(text, str.upper).encode(),
    "accented words and links": lambda text: other_words(text, lambda w: w.replace("e", "é")).encode(),
    "stray spaces": lambda text: re.sub(r'"([^"\n]*)"', r'" \1  " ', text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "numbers in quotes": lambda text: re.sub(r"= (\d+)", r'= " \1"', text).encode(),
    "numbers with a point": lambda text: re.sub(r"= (\d+)", r"= \1.0", text).encode(),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text).encode(),
    "curly single quotes": lambda text: re.sub(r'"([^"\n]*)"', r"‘\1’", text).encode(),
    "guillemets": lambda text: re.sub(r'"([^"\n]*)"', "«\xa0\\1\xa0»", text).encode(),
    "copied from a chat": lambda text: f"```toml\n{text}```\n".encode(),
    "TOML 1.1": lambda text: re.sub(r"\{ (.*?) \}", "{\n\\1, # A note.\n}", text).encode(),
    "a lone value for a list": lambda text: re.sub(r'\[("[^"]*")\]', r"\1", text).encode(),
}


@every_game
@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(game, how):
    text, cards = with_an_accent(game)
    assert read_cards(SAVED[how](text)) == (game, cards)


@every_game
def test_a_set_comes_back_from_the_json_that_the_store_keeps(game):
    cards = builtin_cards(game)
    assert msgspec.json.decode(msgspec.json.encode(cards), type=GAMES[game].cards_type) == cards


@pytest.mark.parametrize(
    "name", ["**@everyone** <#1> [x](y)", "{ $value } {0} %s", "The “Best” «Port»", "1e3"]
)
def test_a_name_stays_text(name):
    data = document("industry")
    at, card = first(data, "bonus")
    card["name"] = name
    assert read_cards(written(data))[1].card[at].name == name


def test_a_name_loses_line_breaks_and_marks_that_reorder_text():
    data = document("industry")
    data["card"][0]["name"] = "Old\n\x1b\u202eMill"
    assert read_cards(written(data))[1].card[0].name == "Old Mill"


def test_a_building_named_in_another_case_joins_its_pile():
    data = document("rusty")
    data["building"][0]["name"] = data["building"][0]["name"].upper()
    assert read_cards(written(data))[1] == builtin_cards("rusty")


@pytest.mark.parametrize(
    ("raw", "why"),
    [
        (b"", Flaw.EMPTY),
        (b"# nothing\n", Flaw.EMPTY),
        (b"#" * (LARGEST + 1), Flaw.TOO_LARGE),
        (b"PK\x03\x04\x14\0\0\0", Flaw.NOT_TEXT),
        (b"{\\rtf1 game", Flaw.NOT_TEXT),
        (b"\x81\x8d\xff", Flaw.NOT_TEXT),
        (b"a = " + b"[" * 100_000, Flaw.TOO_DEEP),
        (b"a = " + b"{b=" * 50_000, Flaw.TOO_DEEP),
        (b"a." * 100_000 + b"a = 1", Flaw.TOO_DEEP),
        (b'["a" . ' + b'"a" . ' * 30_000 + b"a]", Flaw.TOO_DEEP),
        (b"a = " + b"9" * 5000, Flaw.NUMBER_TOO_LONG),
        (b"game = 0x" + b"f" * 5000, Flaw.UNKNOWN_WORD),
        (b"".join(b"k%d" % key + b".a" * 900 + b"=1\n" for key in range(100)), Flaw.TOO_DEEP),
        (b"a = " + "“".encode() * 80_000, Flaw.SYNTAX),
        (b"era = 1", Flaw.NO_GAME),
        (b'game = "a later game"\nformat = "2"', Flaw.NEWER_FORMAT),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_file_that_is_no_card_set_gets_one_fault_naming_the_cause(raw, why):
    assert [fault.why for fault in faults_of(raw)] == [why]


def test_a_file_of_the_largest_size_is_read():
    assert read_cards(builtin_text("industry").encode().ljust(LARGEST, b"#"))[0] == "industry"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("cost 3", Flaw.SYNTAX),
        ("cost =", Flaw.SYNTAX),
        ('needs = ["wood" "stone"]', Flaw.SYNTAX),
        ('name = "Mill', Flaw.SYNTAX),
        ("kind = factory", Flaw.SYNTAX),
        ("Era = 2", Flaw.REPEATED_LINE),
    ],
)
def test_a_syntax_error_names_its_line_and_quotes_it_as_written(line, why):
    (fault,) = faults_of(
        f'game = "industry"\r\n\r\n[[card]]\r\nera = 1\r\n{line}\r\ncolumn = "A"\r\n'.encode()
    )
    assert (fault.why, fault.facts) == (why, {"line": 5, "text": line})


@pytest.mark.parametrize(
    ("key", "value", "why"),
    [
        ("cost", -1, Flaw.TOO_LOW),
        ("cost", 10**30, Flaw.TOO_HIGH),
        ("cost", 2.5, Flaw.NOT_A_NUMBER),
        ("cost", True, Flaw.NOT_A_NUMBER),
        ("cost", float("nan"), Flaw.NOT_A_NUMBER),
        ("era", "II", Flaw.NOT_A_NUMBER),
        ("era", 6, Flaw.TOO_HIGH),
        ("era", None, Flaw.MISSING),
        ("column", "M", Flaw.UNKNOWN_WORD),
        ("kind", "xyz", Flaw.UNKNOWN_WORD),
        ("makes", "xyz", Flaw.UNKNOWN_WORD),
        ("networks", ["tracks", "river", "power", "pipeline", "tracks"], Flaw.TOO_MANY),
    ],
)
def test_one_bad_value_is_one_fault_with_its_card_and_field(key, value, why):
    data = document("industry")
    at, card = first(data, "factory", having="makes")
    card[key] = value
    if value is None:
        del card[key]
    (fault,) = faults_of(data)
    assert (fault.why, fault.path, fault.facts["entry"]) == (why, ("card", at, key), card["name"])


@pytest.mark.parametrize(
    ("name", "why"), [(" \u200b", Flaw.BLANK), ("x" * 33, Flaw.TOO_LONG), (7, Flaw.NOT_A_STRING)]
)
def test_a_name_is_text_of_a_usable_length(name, why):
    data = document("industry")
    data["card"][0]["name"] = name
    assert [(fault.why, fault.path) for fault in faults_of(data)] == [(why, ("card", 0, "name"))]


def test_faults_of_shape_come_first_and_faults_of_the_rules_once_they_are_mended():
    data = document("industry")
    joker, (at, linked) = data["card"][0], first(data, "factory", having="links")
    joker.update(name="Pile", makes="wod")
    joker["colum"] = joker.pop("column")
    meant = linked["links"][0]
    linked["links"][0] += "z"
    faults = faults_of(data)
    assert [(fault.why, fault.path, fault.facts["suggestion"]) for fault in faults] == [
        (Flaw.UNKNOWN_KEY, ("card", 0), "column"),
        (Flaw.UNKNOWN_WORD, ("card", 0, "makes"), "wood"),
    ]
    assert re.fullmatch(r"card 1 \(Pile\), makes: “wod” is not .* Did you mean “wood”\?", worded(faults)[1])
    data["card"][0] = document("industry")["card"][0]
    assert [(fault.why, fault.path, fault.facts["suggestion"]) for fault in faults_of(data)] == [
        (AuctionFlaw.UNKNOWN_LINK, ("card", at, "links"), meant)
    ]


def test_a_misspelt_game_gets_a_suggestion():
    (fault,) = faults_of(b'game = "Rusti"')
    assert (fault.path, fault.facts["suggestion"]) == (("game",), "rusty")


def test_one_key_in_two_spellings_is_refused():
    data = document("industry")
    data["card"][0]["Era"] = 2
    assert [(fault.why, fault.path) for fault in faults_of(data)] == [(Flaw.REPEATED_KEY, ("card", 0, "era"))]


def test_a_fault_deep_in_a_rusty_building_is_traced_to_its_level():
    data = document("rusty")
    building = data["building"][1]
    building["levels"][2] = {"makes": {"wood": "many"}}
    del building["upgrades"][1]
    assert worded(faults_of(data)) == [
        f"building 2 ({building['name']}), levels 3, makes, wood: “many” is not a whole number.",
        f"building 2 ({building['name']}), upgrades: This lists 1, and needs at least 2.",
    ]


def test_a_card_that_is_no_table_is_named_by_its_number():
    data = document("industry")
    data["card"][0] = "Mill"
    assert worded(faults_of(data))[0] == "card 1: “Mill” should be a table of keys and values."


def test_checking_stops_when_there_is_no_end_to_the_faults():
    faults = faults_of({"game": "industry", "card": [{}] * 2000})
    assert (len(faults), faults[0].why, faults[-1].why) == (501, Flaw.TOO_MANY, Flaw.GAVE_UP)
