import pytest

from engine.games import GAMES
from tests.support.reading import labels, pictures, text

every_game = pytest.mark.parametrize("game", GAMES)
both_languages = pytest.mark.parametrize(("locale", "following"), [("en-GB", "Next"), ("fr", "Suivant")])


@every_game
@both_languages
async def test_the_rules_are_a_few_private_pages(hosted, game, locale, following):
    async with hosted() as club:
        club.hooks.locales[club.eve.id] = locale
        page = club.reply(await club.slash(club.eve, "game rules", game=game))
        seen = [text(page)]
        while following in labels(page):
            await club.press(club.eve, following, page)
            seen.append(text(page))
        assert 3 <= len(set(seen)) == len(seen) <= 8


async def test_help_leads_a_newcomer_to_the_rules_and_the_rules_default_to_the_channels_game(hosted):
    async with hosted() as club:
        page = club.reply(await club.slash(club.eve, "help"))
        assert "</play:" in text(page) and "Play" in labels(page)
        await club.press(club.eve, "Rusty Industry", page)
        assert text(page).startswith("### Rusty Industry · ")
        await club.start("industry")
        assert club.said(await club.slash(club.eve, "game rules")).startswith("### Industry · ")


async def test_the_help_button_explains_the_decision_at_hand(hosted):
    async with hosted() as club:
        await club.start()
        choosing = club.said(await club.press(await club.awaited(), "Help"))
        await club.step()
        bidding = club.said(await club.press(await club.awaited(), "Help"))
        assert choosing != bidding and "bid" in bidding.lower()


@every_game
async def test_a_hint_names_a_move_and_its_reason_to_the_awaited_player_alone(hosted, game):
    async with hosted() as club:
        await club.start(game)
        awaited, (other, _) = await club.awaited(), await club.others()
        assert "not your turn" in club.said(await club.press(other, "Hint"))
        hint = club.reply(await club.press(awaited, "Hint"))
        move, reason = text(hint).splitlines()
        assert "The computer would play" in move and reason
        await club.press(awaited, "Do that", hint)
        assert [entry.cause for entry in await club.log()].count("click") == 1


@every_game
async def test_the_board_has_a_private_text_form(hosted, game):
    async with hosted() as club:
        await club.start(game)
        page = club.reply(await club.slash(club.eve, "game board", text=True))
        whole = text(page)
        while "Next" in labels(page):
            await club.press(club.eve, "Next", page)
            whole += text(page)
        assert all(name in whole for name in ("Ada", "Bo", "Cy", "Sawmill"))


async def test_card_suggestions_forgive_case_and_accents(hosted):
    async with hosted() as club:
        club.hooks.locales[club.bo.id] = "fr"
        assert (await club.ada.autocomplete(club.channel, "game card", "name", " sAWm"))[0][
            "value"
        ] == "Sawmill"
        french = await club.bo.autocomplete(club.channel, "game card", "name", "ACIERIE")
        assert (french[0]["name"], french[0]["value"]) == ("Aciérie", "Steel Mill")
        assert len(await club.ada.autocomplete(club.channel, "game card", "name", "")) == 25
        assert await club.ada.autocomplete(club.channel, "game card", "name", "%' OR 1=1 --") == []


@every_game
async def test_a_card_is_shown_with_its_picture(hosted, game):
    async with hosted() as club:
        page = club.reply(await club.slash(club.eve, "game card", name="sawmill", game=game))
        assert pictures(page) and "wood" in text(page).lower()


async def test_a_card_that_does_not_exist_gets_a_suggestion_and_stays_text(hosted):
    async with hosted() as club:
        assert "Did you mean **Sawmill**?" in club.said(
            await club.slash(club.eve, "game card", name="sawmil1")
        )
        said = club.said(await club.slash(club.eve, "game card", name="@everyone **x** " * 300))
        assert "No card is called" in said and "@everyone" not in said and "**x" not in said


async def test_a_table_speaks_the_servers_language_and_a_private_reply_the_users(hosted):
    async with hosted() as club:
        club.hooks.guild_locale = club.hooks.locales[club.di.id] = "fr"
        await club.start()
        assert "quel lot vendre" in text(club.table())
        assert "You have no seat" in club.said(await club.use(club.eve, club.moves()[0], club.table()))
        assert "Vous n’avez pas de place" in club.said(await club.use(club.di, club.moves()[0], club.table()))
