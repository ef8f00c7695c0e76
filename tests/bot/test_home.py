"""The way in: the greeting, `/play`, and what its buttons lead to."""

import pytest

from cogs.welcome.greeting import ANSWER_EVERY
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.table.places import Place
from engine.table.solo import minutes_alone
from render import home
from render.height import SCREEN, height
from render.wording import LANGUAGES, Wording
from tests.support.direct import OwnTable
from tests.support.reading import controls, labels, pictures, text


def greetings(club, channel=None):
    return [message for message in club.posts(channel) if labels(message) == ["Play"]]


async def home_of(club, member, channel=None):
    return club.reply(await club.slash(member, "play", channel))


async def start_alone(club, member, game="Industria", channel=None):
    page = await home_of(club, member, channel)
    await club.press(member, "Play against computers", page)
    return await club.press(member, game, club.refreshed(page))


async def test_the_bot_greets_a_new_server_once_where_it_may_post(hosted):
    async with hosted() as club:
        other = await club.new_channel()
        await club.deny(send_messages=True)
        await club.hooks.dispatch("guild_join", club.env.bot.get_guild(club.guild.id))
        await club.restart()
        assert not greetings(club)
        (greeting,) = greetings(club, other)
        assert labels(club.reply(await club.press(club.bo, "Play", greeting)))[0] == "Learn"
        assert labels(club.refreshed(greeting)) == ["Play"]


async def test_a_mention_or_a_direct_message_gets_the_button_but_not_over_and_over(hosted):
    async with hosted() as club:
        mention, other = club.env.bot.user.mention, await club.new_channel()
        await club.ada.send(club.channel, "Anyone for a game?")
        assert not greetings(club)
        for member, channel in ((club.ada, club.channel), (club.bo, club.channel), (club.ada, other)):
            await member.send(channel, f"{mention} hello")
        assert (len(greetings(club)), len(greetings(club, other))) == (1, 0)
        await club.env.advance_time(ANSWER_EVERY + 1)
        await club.bo.send(club.channel, mention)
        await club.cy.send_dm("hi")
        assert (len(greetings(club)), len(greetings(club, club.cy.user.dm_channel))) == (2, 1)


async def test_a_newcomer_is_led_to_learn_and_a_player_to_the_game_that_waits(hosted):
    async with hosted() as club:
        page = await home_of(club, club.ada)
        assert labels(page)[0] == "Learn" and pictures(page)
        await club.start()
        page = await home_of(club, await club.awaited())
        assert text(page).startswith("### Your games\n🔔") and f"/{club.table().id}" in text(page)
        assert labels(page)[0] != "Learn" and "Learn" in labels(page)


async def test_two_clicks_start_a_short_game_against_easy_computers_for_a_newcomer(hosted):
    async with hosted() as club:
        await start_alone(club, club.ada)
        table = (await club.session()).table
        assert table.status == "playing" and table.options[GAMES["industria"].short_option]
        assert sorted(seat.computer or "" for seat in table.seats) == ["", "easy", "easy"]
        assert club.moves()

        await start_alone(club, club.bo, "Rusty Industry")  # The channel is taken.
        (summary,) = await club.services.index.of_user(club.bo.id)
        assert club.env.backend.channels[summary.channel].parent_id == club.channel.id


async def test_where_the_bot_may_not_post_the_game_is_played_on_a_private_page(hosted):
    async with hosted() as club:
        await club.deny(send_messages=True)
        await start_alone(club, club.ada)
        own = OwnTable(club, club.ada, club.channel)
        assert own.table().ephemeral and len(own.messages()) == 1
        await own.step()
        hint = club.reply(await own.press("Hint"))
        before = (await own.session()).table.logged
        await own.press("Do that", hint)
        assert (await own.session()).table.logged > before
        assert controls(own.table())[0].custom_id.split(":")[1] == str((await own.session()).table.prompt)

        await club.restart(down_for=7 * 86400)
        page = await home_of(club, club.ada)  # As after the page was dismissed.
        await club.press(club.ada, "Open Industria", page)
        assert own.table().id == page.id
        await own.finish()
        assert "Final scores" in text(own.table()) and not list(club.posts())


async def test_two_clicks_open_or_join_a_table_with_people(hosted):
    async with hosted() as club:
        for member, label in ((club.ada, "Open Industry"), (club.bo, "Join Industry")):
            page = await home_of(club, member)
            await club.press(member, "Play with people", page)
            assert "Open Industria" in labels(club.refreshed(page))
            await club.press(member, label, club.refreshed(page))
        assert [seat.name for seat in (await club.session()).table.seats] == ["Ada", "Bo"]


async def test_results_and_choices_open_beside_the_page(hosted):
    async with hosted() as club:
        page = await home_of(club, club.ada)
        assert "Record of" in club.said(await club.press(club.ada, "My results", page))
        assert "Language" in club.said(await club.press(club.ada, "My choices", page))
        assert "Learn" in labels(club.refreshed(page))


async def test_commands_are_named_as_links_in_both_languages_but_never_in_a_users_text(hosted):
    async with hosted() as club:
        ids = {command.name: command.id for command in await club.env.bot.tree.fetch_commands()}
        for locale in ("en-US", "fr"):
            club.hooks.locales[club.ada.id] = locale
            said = club.said(await club.slash(club.ada, "help"))
            assert f"</play:{ids['play']}>" in said and f"</game start:{ids['game']}>" in said
            assert "`/" not in said
        await club.restart()  # The ids are then fetched, not synced.
        assert "</play:" in club.said(await club.slash(club.bo, "game scores"))
        assert "</" not in club.said(await club.slash(club.bo, "game card", name="`/play`"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_fit_one_phone_screen(language):
    say, picture = Wording(language), home.covers(language)
    minutes = {game: minutes_alone(game, builtin_cards(game), False) for game in GAMES}
    assert height(home.home_page(1, True, [], minutes, picture, Place.SERVER, say)) <= SCREEN
    assert height(home.computers_page(home.ShowComputers("easy", 1), minutes, picture, say)) <= SCREEN
