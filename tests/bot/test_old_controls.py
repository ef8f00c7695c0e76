"""Buttons outlive the release that posted them. Each stored id is sent to today's bot."""

import json
from pathlib import Path

import msgspec
import pytest

from data.cards.builtin import builtin_cards
from data.cards.reader import read_cards
from engine.auction.orders import PassOn
from engine.codec import codec
from engine.games import GAMES
from engine.table.clock import DAY
from render.ids import unpack
from tests.fixtures.make_controls import as_json
from tests.support.reading import labels
from tests.support.shortcut import play_out

FIXTURES = Path(__file__).parent.parent / "fixtures"
STORED = {
    file.stem.removeprefix("controls-"): [json.loads(line) for line in file.read_bytes().splitlines()]
    for file in sorted(FIXTURES.glob("controls-*.jsonl"))
}
VERBS = {(row["means"][1], *row["means"][2]): row for row in STORED["1"] if "game" not in row}


async def send(club, member, stored, message=None):
    """The stored control, with only its table and prompt numbers brought up to date."""
    table = (await club.session()).table
    custom_id = f"{table.id}:{table.prompt}:{stored['custom_id'].split(':', 2)[2]}"
    return await club.click_as(member, message or club.table(), custom_id, stored.get("value"))


@pytest.mark.parametrize("release", STORED)
@pytest.mark.parametrize("game", GAMES)
async def test_a_games_stored_controls_do_what_they_did(hosted, game, release):
    async with hosted() as club:
        manager = await club.member_with("Manager", manage_guild=True)
        cards = (FIXTURES / f"cards-{release}-{game}.toml").read_bytes()
        if read_cards(cards)[1] != builtin_cards(game):
            await club.upload_cards(manager, cards)
        await club.start(game, humans=4)
        for stored in (row for row in STORED[release] if row.get("game") == game):
            await check_game_control(club, stored)


async def check_game_control(club, stored):
    seat, (kind, *fields) = stored["seat"], stored["means"]
    async with club.services.tables.change((await club.session()).table.id, None) as session:
        session.game = session.rules.from_json(session.cards, json.dumps(stored["state"]).encode())
        session.table.state, session.table.status = msgspec.Raw(session.game.to_json()), "playing"
        session.table.recent = []
        for other in session.table.seats:
            other.orders, other.skips_optional = (), False
        if kind == "brisk":
            session.table.seats[seat].skips_optional = not fields[0]
        if "orders" in stored:
            session.table.seats[seat].orders = tuple(
                map(codec(session.rules).advance_order, stored["orders"][0])
            )
        elif kind == "instruct":
            session.table.seats[seat].orders = tuple(PassOn(card) for _, card in fields[1])
    logged = session.table.logged
    result = await send(club, club.member(session.table.seats[seat].user), stored)
    after = (await club.session()).table
    moves = [entry for entry in await club.log() if entry.number > logged]
    match kind:
        case "play":
            assert moves[0].actions == tuple(map(codec(session.rules).action, fields[0])), stored["means"]
        case "instruct":
            expected = stored["orders"][1] if "orders" in stored else fields[0]
            assert as_json(after.seats[seat].orders) == expected, stored["means"]
        case "brisk":
            assert after.seats[seat].skips_optional == fields[0]
        case "ask":
            assert result.modal is not None, stored["means"]
        case _:
            assert kind == "open" and "moved on" not in club.said(result), stored["means"]


def test_the_stored_table_controls_mean_what_they_did():
    rows = [row for stored in STORED.values() for row in stored if "class" in row]
    for row in rows:
        intent = unpack(row["custom_id"].split(":", 3)[3])
        assert type(intent).__name__ == row["class"]
        assert {name: as_json(getattr(intent, name)) for name in row["fields"]} == row["fields"]
    assert rows


async def test_the_first_releases_table_controls_do_what_they_did(hosted):
    unused = dict(VERBS)

    async def press(member, *verb, message=None):
        return await send(club, member, unused.pop(verb, None) or VERBS[verb], message)

    async def table():
        return (await club.session()).table

    async with hosted() as club:
        await club.slash(club.ada, "game start", game="industria")
        await press(club.bo, "join")
        await press(club.ada, "computer")
        await press(club.ada, "level", 1, "hard")
        assert [(seat.name, seat.computer) for seat in (await table()).seats][1:] == [
            ("Bo", None),
            ("", "hard"),
        ]
        await press(club.ada, "remove", 1)
        await press(club.bo, "leave")
        assert len((await table()).seats) == 1
        await press(club.ada, "pace", "daily")
        await press(club.ada, "language", "fr")
        await press(club.ada, "switch", "hints", 0)
        assert ((now := await table()).pace, now.language, now.hints) == ("daily", "fr", False)
        page = club.reply(await club.slash(club.ada, "game end"))
        await press(club.ada, "cancel", message=page)
        assert (await table()).status == "lobby" and not labels(club.refreshed(page))
        await press(club.ada, "end")
        assert (await table()).status == "ended"

        await club.slash(club.ada, "game start", game="industria")
        for member in (club.bo, club.cy):
            await press(member, "join")
        assert "moved on" in club.said(await press(club.ada, "start"))  # That button has changed since.
        await club.press(club.ada, "Start")
        first = await club.awaited()
        pages = {
            ("seat",): "Talers",
            ("help",): "auction",
            ("hint",): "computer would",
            ("scores",): "Round 1",
            ("board", 1): "Page 1 of",
            ("log", 0): "History",
            ("rules", "industria", 1): "Industria",
        }
        for verb, words in pages.items():
            assert words in club.said(await press(first, *verb)), verb
        await club.step()
        await press(first, "undo", 0)
        assert await club.awaited() is first and (await club.log())[-1].notice == "undid"

        await club.play_until(lambda session: session.table.wait.seat == 1)
        await club.env.advance_time(DAY + 1)
        await press(club.member((await table()).seats[0].user), "replace", 1)
        assert (await table()).seats[1].computer
        await club.slash(club.member((await table()).seats[2].user), "game leave")
        await press(club.eve, "take", 2)
        assert (await table()).seats[2].user == club.eve.id
        await club.env.advance_time(15 * DAY)
        assert (await table()).status == "shelved"
        await press(club.eve, "resume")
        await play_out(club)
        assert "after round 1" in club.said(await press(club.eve, "replay", 1))
        await press(club.eve, "rematch")
        assert "Join" in labels(club.table())
        await press(club.eve, "forget")
        assert await club.services.index.of_user(club.eve.id) == []

        await club.start(humans=1, computers=2)
        await club.play_until(lambda session: session.game.round == 2)
        await club.press(club.ada, "Undo anyway", club.reply(await press(club.ada, "undo", 1)))
        assert (await table()).unrated and (await club.log())[-1].notice == "undid"
    assert not unused
