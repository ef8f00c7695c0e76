"""Games in a direct message with the bot. Chats that the bot is not in are tested over the wire."""

from bot import Limits
from engine.table.places import NO_SERVER
from tests.support.databases import query
from tests.support.direct import direct
from tests.support.reading import labels, pictures, text


async def start(club, member, game="industria"):
    own = direct(club, member)
    await own.actor.slash("game start", game=game)
    await own.press("Start")
    return own


async def test_a_whole_game_with_its_pages_needs_no_server(hosted):
    async with hosted(search_iterations=1) as club:
        own = direct(club, club.ada)
        await own.actor.slash("game start", game="rusty")
        assert not {"Join", "Invite"} & set(labels(own.table())) and "unrated" in text(own.table())
        assert not {"Daily", "Live"} & set(labels(club.reply(await own.press("Options"))))
        await own.press("Start")
        assert pictures(own.table())
        assert "would play" in club.said(await own.press("Hint"))
        await club.restart(down_for=7 * 86400)
        await own.finish()
        assert "Final scores" in text(own.table())
        assert len([message for message in own.messages() if not message.ephemeral]) == 1
        assert pictures(club.reply(await own.press("Replay")))
        assert "points" in club.said(await own.press("Review"))
        assert (await own.actor.slash("game export")).response.message.attachments
        assert not club.sent()

        assert "1 game" in club.said(await own.actor.slash("stats"))
        assert "Outside servers" in club.said(await club.slash(club.ada, "stats"))
        assert "1 game" not in club.said(await club.slash(club.bo, "stats", member=club.ada))
        assert query(club.path, "SELECT guild FROM results") == [NO_SERVER]


async def test_the_bot_never_writes_first_or_mentions_there(hosted):
    async with hosted() as club:
        own = await start(club, club.ada)
        before = [message.id for message in own.messages()]
        await club.env.advance_time(15 * 86400)
        assert [message.id for message in own.messages()] == before and "shelved" in text(own.table())
        await own.press("Resume")
        await own.step()
        assert not any("<@" in text(message) for message in own.messages())


async def test_what_needs_a_server_is_refused_with_the_reason(hosted):
    async with hosted() as club:
        user = club.ada.user
        assert not {"leaderboard", "mod ban", "settings show"} & set(user.available_commands())
        assert "only in a server" in club.said(await user.slash("game find"))
        assert "only in a server" in club.said(await user.slash("stats", member=club.bo.user))
        assert "clock only in a server" in club.said(
            await user.slash("game start", game="rusty", pace="live")
        )


async def test_a_game_is_listed_for_its_player_anywhere_and_is_out_of_everyone_elses_reach(hosted):
    async with hosted() as club:
        own = await start(club, club.ada)
        number = (await own.session()).table.id
        assert f"/@me/{own.channel.id}/{own.table().id}" in club.said(await club.slash(club.ada, "game list"))
        for asked in (
            club.slash(club.bo, "game log", number=number),
            club.bo.user.slash("game log", number=number),
        ):
            assert "no longer exists" in club.said(await asked)
        await club.slash(club.ada, "mod pause", number=number)
        assert not (await own.session()).table.paused


async def test_each_user_has_a_limit_of_their_own(hosted):
    async with hosted(limits=Limits(open_games=1, own_games=1)) as club:
        await start(club, club.ada)
        await start(club, club.bo)
        refusal = club.said(await club.ada.user.slash("game start", game="rusty"))
        assert "1 open games outside servers" in refusal


async def test_forgetme_reaches_a_direct_message(hosted):
    async with hosted() as club:
        own = await start(club, club.ada)
        await club.restart()
        await club.press(club.ada, "Erase", club.reply(await club.slash(club.ada, "forgetme")))
        assert not query(club.path, "SELECT id FROM tables")
        assert not any("Ada" in text(message) or pictures(message) for message in own.messages())
