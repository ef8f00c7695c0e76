"""What a game leaves in its channel, what can be shared there, and the ways back to the table."""

import re
from io import BytesIO

import discord
import pytest
from PIL import Image
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from render.games import PRESENTERS
from tests.support.reading import controls, labels, pictures, text
from tests.support.shortcut import play_out


async def test_each_round_replaces_the_table_and_the_final_message_is_all_that_is_left(hosted):
    async with hosted() as club:
        await club.start(humans=2, computers=1)
        first = club.table().id
        await club.play_until(lambda session: session.game.round == 3)
        assert [post.id > first for post in club.posts() if controls(post)] == [True]

        await play_out(club)
        (final,) = club.posts()
        assert text(final).startswith("## Final scores\n-# ")
        assert re.search(r"^-# .*( built| → )", text(final), re.MULTILINE)
        changes = re.findall(r"(Ada|Bo): 1000 → \*\*(\d+)\*\* \(([+−]\d+)\)", text(final))
        assert len(changes) == 2
        for name, after, change in changes:
            assert int(after) == 1000 + int(change.replace("−", "-"))
            member = club.ada if name == "Ada" else club.bo
            stats = club.said(await club.slash(member, "stats"))
            assert f"**{after}**" in stats.replace(",", "")


async def test_a_copy_that_discord_fails_to_delete_is_deleted_later(hosted):
    async with hosted() as club:
        await club.start(humans=1, computers=2)
        club.env.inject_error("DELETE", "/channels/*/messages/*", status=400, code=0)
        await club.slash(club.ada, "game board")
        assert len(list(club.posts())) == 2
        await club.env.advance_time(11)
        assert len(list(club.posts())) == 1


@pytest.mark.parametrize("humans", [1, 3])
async def test_following_a_hint_leaves_a_link_to_the_next_question(hosted, humans):
    async with hosted() as club:
        await club.start(humans=humans, computers=3 - humans)
        while (await club.session()).game.round == 1:
            member = await club.awaited()
            hint = club.reply(await club.press(member, "Hint"))
            await club.press(member, "Do that", hint)
            assert re.fullmatch(rf"✅ .* · \[Back to the table\]\(<.*/{club.table().id}>\)", text(hint))


async def test_board_opens_the_full_picture_privately_or_else_its_text(hosted):
    async with hosted() as club:
        await club.start()
        table = club.table()
        (board,) = pictures(club.reply(await club.press(club.eve, "Board")))
        (live,) = pictures(table)
        sizes = [
            Image.open(BytesIO(await club.env.bot.http.get_from_cdn(p["media"]["url"]))).size
            for p in (live, board)
        ]
        assert sizes[0] == PRESENTERS["industria"].picture_size  # The table's height counts on it.
        assert sizes[1][1] > 1.5 * sizes[0][1]

        await club.deny(attach_files=True)
        assert "Lots to auction" in club.said(await club.press(club.eve, "Board", table))


@pytest.mark.parametrize(
    ("command", "options", "shown", "pictured"),
    [
        ("game scores", {}, "if the game ended now", 0),
        ("game card", {"name": "Sawmill"}, "**Sawmill**", 1),
        ("leaderboard", {}, "Leaderboard", 0),
    ],
)
async def test_a_private_page_can_be_shared_once_and_pings_nobody(hosted, command, options, shown, pictured):
    async with hosted() as club:
        await club.start()
        page = club.reply(await club.slash(club.eve, command, **options))
        await club.press(club.eve, "Share", page)
        shared = next(club.posts())
        assert shown in text(shared) and text(shared).endswith(f"Shared by <@{club.eve.id}>")
        assert len(pictures(shared)) == pictured
        assert not controls(shared) and not labels(page)
        (sent,) = [request.json for request in club.env.http_requests if "Shared by" in str(request.json)]
        assert sent["allowed_mentions"] == {"parse": []}


async def test_shared_scores_leave_out_the_sharers_secret_orders(hosted):
    async with hosted() as club:
        await club.start("rusty")
        async with club.services.tables.change(1, None) as session:
            session.game.filled[session.table.seat_of(club.ada.id)] = (0,)
            session.advance()
        page = club.reply(await club.slash(club.ada, "game scores"))
        assert "Orders 1" in text(page)
        await club.press(club.ada, "Share", page)
        assert "Crates 0" in text(next(club.posts())) and "Orders 1" not in text(next(club.posts()))


async def test_a_member_who_may_not_post_cannot_share(hosted):
    async with hosted() as club:
        page = club.reply(await club.slash(club.eve, "leaderboard"))
        muted = Overwrite(
            club.eve.id, OverwriteType.MEMBER, deny=discord.Permissions(send_messages=True).value
        )
        club.env.backend.set_overwrite(club.channel.id, muted)
        assert "nothing was shared" in club.said(await club.press(club.eve, "Share", page))
        assert not list(club.posts())
