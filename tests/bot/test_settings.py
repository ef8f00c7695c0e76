import pytest

from data.cards.builtin import builtin_text
from tests.support.reading import pictures, text

ODD_NAME = "@everyone *Saws*"


def renamed():
    return builtin_text("industria").replace('"Sawmill"', f'"{ODD_NAME}"')


async def upload(club, member, data):
    return await club.slash(member, "settings cards", file=("cards.toml", data))


async def card_names(club, channel=None):
    return {card.name for card in (await club.session(channel)).cards.card}


async def test_settings_are_for_those_who_may_manage_the_server(hosted):
    async with hosted() as club:
        manager = await club.member_with("Manager", manage_guild=True)
        with club.hooks.held() as queue:
            result = await manager.slash(club.channel, "settings language", language="fr")
        queue[0]["member"]["permissions"] = "0"
        await club.hooks.release(queue)
        assert "Only members who may manage" in club.said(result)
        assert "Language: **English**" in club.said(await club.slash(manager, "settings show"))


async def test_new_tables_take_the_servers_language_and_pace(hosted):
    async with hosted() as club:
        manager = await club.member_with("Manager", manage_guild=True)
        await club.slash(manager, "settings language", language="fr")
        await club.slash(manager, "settings pace", pace="daily")
        await club.restart()
        await club.start()
        assert "Le délai expire" in text(club.table())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
async def test_an_uploaded_set_is_played_and_running_games_keep_theirs(hosted, encoding):
    async with hosted() as club:
        manager, before, after = (
            await club.member_with("M", manage_guild=True),
            await club.new_channel(),
            await club.new_channel(),
        )
        await club.start(channel=before)
        assert "cards are saved" in club.said(await club.upload_cards(manager, renamed().encode(encoding)))
        await club.start()
        await club.slash(manager, "settings reset-cards", game="industria")
        await club.start(channel=after)
        await club.restart()

        assert ODD_NAME in await card_names(club)
        assert "Sawmill" in await card_names(club, before) & await card_names(club, after)
        page = club.reply(await club.slash(club.ada, "game card", name="saws"))
        assert pictures(page) and "\\*Saws\\*" in text(page) and "@everyone" not in text(page)
        await club.step()


async def test_a_faulty_set_is_refused_with_every_fault_and_nothing_changes(hosted):
    async with hosted() as club:
        manager = await club.member_with("Manager", manage_guild=True)
        await club.upload_cards(manager, renamed().encode())
        two_faults = renamed().replace('"stone"', '"stoen"', 1).replace("era = 5", "era = 9", 1)
        said = club.said(await upload(club, manager, two_faults.encode()))
        assert "Nothing was changed" in said and "stoen" in said and "era" in said

        many = club.reply(await upload(club, manager, renamed().replace("era =", "erra =").encode()))
        assert len((await many.attachments[0].read()).splitlines()) >= 60
        assert "256 KB at most" in club.said(await upload(club, manager, b"#" * 300_000))
        await club.start()
        assert ODD_NAME in await card_names(club)
