"""What `magnate restore` does about `/forgetme` and about cards that players have seen since the backup."""

# ruff: noqa: ASYNC240 (The tests handle files as an operator would, between the bot's runs.)

import asyncio
import json
import re
import shutil
from pathlib import Path

import pytest

from data.config import Operation
from data.sqlite.database import migrations
from engine.auction.cards import PER_ERA
from engine.games import GAMES
from tests.bot.test_forgetme import forget, zenobia
from tests.bot.test_old_databases import restored
from tests.cli.conftest import magnate  # noqa: F401 (It is a fixture.)
from tests.support.databases import query
from tests.support.reading import text
from tests.support.shortcut import play_out, skip
from tests.support.tournaments import Cup

FIXTURES = Path(__file__).parent.parent / "fixtures"
LISTS = (Path("magnate-erasures.txt"), Path("backups/magnate-erasures.txt"))


@pytest.fixture
def command(magnate):  # noqa: F811
    """Runs `magnate` on the club's database, and returns what it printed."""

    async def run(*words, code=0):
        result = await asyncio.to_thread(magnate, *words, MAGNATE_DB="magnate.db")
        assert result.code == code, result.said
        return result.said

    return run


async def restore(club, command, backup):
    await club.env.bot.close()
    said = await command("restore", backup)
    await club.restart()
    return said


def holds(file, member, name=None):
    """Whether a file has a member's name, or their id as text or as an integer of eight bytes."""
    content = Path(file).read_bytes()
    traces = ((name or member.name).encode(), str(member.id).encode(), member.id.to_bytes(8))
    return any(trace in content for trace in traces)


async def test_a_restore_erases_again_whoever_was_erased_since_the_backup(hosted, command, tmp_path):
    async with hosted(operation=Operation(backups=tmp_path / "backups")) as club:
        user = zenobia(club)
        await club.ask_for_alerts(user, "Industry")
        finished, solo, running = [await club.new_channel() for _ in range(3)]
        await club.start(channel=finished)
        await play_out(club, finished)
        await club.start(humans=1, computers=2, channel=solo)
        await club.start(channel=running, pace="daily")
        await skip(club, lambda at: at.table.seats[at.game.awaited].user == user.id, running)
        cup = await Cup.open(club, 3, pace="daily")
        await club.slash(user, "me quiet", start=1, end=2, zone="Asia/Tokyo")
        await command("backup", "before.db")
        await forget(club, user)
        assert LISTS[0].read_text() == LISTS[1].read_text() != "" and not holds(LISTS[0], user)

        await club.env.bot.close()
        for lost in ("magnate.db", LISTS[0]):  # Only the folder of backups is left to tell of the erasure.
            Path(lost).unlink()
        said = await command("restore", "before.db")
        assert "since this backup: 1." in said and "No list" not in said
        assert holds("before.db", user) and not holds("magnate.db", user)

        earlier = len(club.env.http_requests)
        await club.restart()
        await club.env.advance_time(3600)
        sent = json.dumps([request.json for request in club.env.http_requests[earlier:]])
        assert "Zenobia" not in sent and str(user.id) not in sent and "Bo" in sent
        assert LISTS[0].read_text() == LISTS[1].read_text()
        assert not await club.services.index.in_channel(solo.id)
        assert [each.name for each in (await cup.stored()).entrants].count("") == 1
        await play_out(club, running)
        assert "2 games" in club.said(await club.slash(club.bo, "stats"))


async def test_whoever_came_back_after_an_erasure_keeps_their_newer_data(hosted, command):
    async with hosted() as club:
        user = zenobia(club)
        await club.start()
        await forget(club, user)
        await club.start(channel=(again := await club.new_channel()))
        await command("backup", "returned.db")
        assert "since this backup: 0." in await restore(club, command, "returned.db")
        assert "Zenobia" in [seat.name for seat in (await club.session(again)).table.seats]

        await forget(club, user)
        assert "since this backup: 1." in await restore(club, command, "returned.db")
        assert not holds("magnate.db", user)

        # A database that a restore has erased them from counts as being from after the erasure.
        await club.start(channel=await club.new_channel())
        await command("backup", "returned-twice.db")
        assert "since this backup: 0." in await restore(club, command, "returned-twice.db")
        assert holds("magnate.db", user)


@pytest.mark.parametrize("dump", ["database-1.sql", "database-8.sql", "rare-8.sql"])
async def test_a_backup_of_an_earlier_release_is_erased_from_too(hosted, command, dump):
    restored(FIXTURES / dump, "old.db")
    schema = query("old.db", "PRAGMA user_version")
    assert "No list of erasures was found at" in await command("restore", "old.db")
    assert query("magnate.db", "PRAGMA user_version") == schema, "With nobody to erase, it is not upgraded"
    Path("magnate.db").unlink()
    async with hosted() as club:  # The simulator numbers its members as it did when the dump was made.
        await forget(club, club.cy)

    said = await command("restore", "old.db")
    assert holds("old.db", club.cy, '"Cy"') and not holds("magnate.db", club.cy, '"Cy"')
    assert ("had to be upgraded" in said) == (schema != [len(migrations())])
    others = f"SELECT mu FROM ratings WHERE user != {club.cy.id}"
    assert query("magnate.db", others) == query("old.db", others) != []
    games = f"SELECT table_id FROM members WHERE user = {club.bo.id}"
    assert query("magnate.db", games) == query("old.db", games)

    assert "is back" in await command("restore", "old.db", "--for-earlier-release")
    assert query("magnate.db", "PRAGMA user_version") == schema


async def test_a_list_is_found_beside_the_backup_and_a_damaged_one_stops_the_restore(hosted, command):
    async with hosted() as club:
        user = zenobia(club)
        await club.start()
        Path("elsewhere").mkdir()
        await command("backup", "elsewhere/copy.db")
        await forget(club, user)
    line, copied = LISTS[0].read_text(), Path(shutil.move(LISTS[0], "elsewhere"))
    Path("magnate.db").unlink()
    copied.write_text(line + line[:40])
    assert "Line 2 of" in await command("restore", "elsewhere/copy.db", code=1)
    assert not list(Path().glob("*magnate*.db")) and not list(Path().glob("*.partial"))
    copied.write_text(line, encoding="utf-16", newline="\r\n")  # As an editor may save it.
    await command("restore", "elsewhere/copy.db")
    assert not holds("magnate.db", user)


async def test_a_list_that_cannot_be_written_stops_no_erasure_and_is_completed_later(hosted, command):
    async with hosted() as club:
        user = zenobia(club)
        await club.start()
        LISTS[0].mkdir()
        await forget(club, user)
        assert not holds("magnate.db", user)
        LISTS[0].rmdir()
        await club.restart()
        assert len(LISTS[0].read_text().splitlines()) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_a_restored_game_has_its_undrawn_cards_shuffled_and_still_undoes_and_replays(
    hosted, command, game
):
    async with hosted(search_iterations=2) as club:
        await club.start(game, channel=(finished := await club.new_channel()))
        over = await play_out(club, finished)
        await club.start(game)
        await skip(club, lambda session: session.game.round == 3 and session.table.wait)
        mover, before_move = await club.awaited(), (await club.session()).game
        move = next(each for each in club.moves() if not re.search("end|offer|propose", each.meaning))
        await club.use(mover, move, club.table())
        before = await club.session()
        await command("backup", "copy.db")
        assert "shuffled again: 1." in await restore(club, command, "copy.db")

        after = await club.session()
        old, new = (json.loads(session.game.to_json()) for session in (before, after))
        for key in old:
            assert (old[key] != new[key]) == key.endswith("deck"), key
            assert not key.endswith("deck") or sorted(old[key]) == sorted(new[key])
        if "deck" in old:
            assert [card // PER_ERA for card in new["deck"]] == [card // PER_ERA for card in old["deck"]]
        assert (await club.session(finished)).game.to_json() == over.game.to_json()

        await club.press(mover, "Undo")
        undone = json.loads((await club.session()).game.to_json())
        assert undone == new | {
            key: value for key, value in json.loads(before_move.to_json()).items() if not key.endswith("deck")
        }
        await play_out(club)
        assert "after round 1" in club.said(await club.slash(club.ada, "game replay"))
        (file,) = club.reply(await club.slash(club.ada, "game export")).attachments
        Path("record.json").write_bytes(await file.read())
        assert "moves are legal" in await command("replay", "record.json")
        if game == "industria":
            page = club.reply(await club.press(club.ada, "Review"))
            assert "Your review" in text(club.refreshed(page))
