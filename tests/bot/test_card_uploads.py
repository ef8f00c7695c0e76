"""Entering a box's cards: download a workbook, edit it, see the changes, say yes, and play."""

import re

import pytest

from data.cards.builtin import builtin_cards, builtin_text
from data.cards.csv_file import write_csv
from tests.support.reading import controls, labels, pictures, text
from tests.support.workbooks import as_ods, cell, exported, opened, rename, saved

NAME = "*Grandad's* box"
SHOWN = r"Custom cards: **\*Grandad's\* box**"


async def manager_of(club):
    return await club.member_with("Manager", manage_guild=True)


async def download(club, manager, game="industria"):
    (file,) = club.reply(await club.slash(manager, "settings export-cards", game=game)).attachments
    return file.filename, opened(await file.read())


async def preview(club, manager, sawmill="Scierie", **options):
    cards = builtin_text("industria").replace('"Sawmill"', f'"{sawmill}"').encode()
    return club.reply(await club.slash(manager, "settings cards", file=("my_box.toml", cards), **options))


async def in_force(club):
    return await club.services.sets.in_force(club.guild.id, "industria")


async def test_a_workbook_is_downloaded_edited_uploaded_and_played(hosted):
    async with hosted() as club:
        manager = await manager_of(club)
        _, book = await download(club, manager)
        cell(book["Cards"], "Sawmill", "points").value = 7
        rename(book["Cards"], "Clay Pit", "@everyone")
        page = club.reply(
            await club.slash(manager, "settings cards", file=("x.xlsx", saved(book)), name=NAME)
        )
        assert pictures(page) and "@everyone" not in text(page)
        assert re.search(r"\*\*Sawmill\*\* \(no\. \d+\): points 0 → \*\*7\*\*", text(page))
        assert await in_force(club) == (builtin_cards("industria"), None)

        assert "cards are saved" in club.said(await club.press(manager, "Yes", page))
        await club.start(humans=1, computers=2)
        assert SHOWN in club.said(await club.press(club.ada, "Help"))
        session = await club.finish()
        assert {card.name: card.points for card in session.cards.card}["Sawmill"] == 7
        assert SHOWN in text(club.table())

        filename, book = await download(club, manager)
        assert (filename, cell(book["Cards"], "Sawmill", "points").value) == ("Grandad_s_box.xlsx", 7)


async def test_an_open_lobby_follows_the_servers_set_and_a_game_keeps_the_one_it_started_with(hosted):
    async with hosted() as club:
        manager = await manager_of(club)
        await club.slash(club.ada, "game start", game="industria")
        assert "Custom cards" not in text(club.table())
        await club.press(manager, "Yes", await preview(club, manager))
        assert "Custom cards: **my box**" in text(club.table())
        await club.slash(manager, "settings reset-cards", game="industria")
        assert "Custom cards" not in text(club.table())

        await club.press(manager, "Yes", await preview(club, manager, name=NAME))
        for label in ("Add computer", "Add computer", "Start"):
            await club.press(club.ada, label)
        await club.slash(manager, "settings reset-cards", game="industria")
        await club.restart()
        assert "Scierie" in {card.name for card in (await club.session()).cards.card}
        assert SHOWN in club.said(await club.press(club.ada, "Help"))


async def test_an_upload_survives_a_restart_and_a_yes_takes_only_the_upload_that_it_was_shown_with(hosted):
    async with hosted() as club:
        manager = await manager_of(club)
        first, second = await preview(club, manager, "First"), await preview(club, manager, "Second")
        await club.restart()
        assert "already been accepted" in club.said(await club.press(manager, "Yes", first))
        assert (await in_force(club)).name is None
        assert "cards are saved" in club.said(await club.press(manager, "Yes", second))
        assert "Second" in {card.name for card in (await in_force(club)).cards.card}
        assert "Industria cards: **my box**" in club.said(await club.slash(manager, "settings show"))


async def test_a_cancelled_upload_is_not_kept_and_a_yes_needs_the_permission(hosted):
    async with hosted() as club:
        manager = await manager_of(club)
        page = await preview(club, manager)
        with club.hooks.held() as queue:
            result = await club.use(manager, controls(page)[0], page)
        queue[0]["member"]["permissions"] = "0"
        await club.hooks.release(queue)
        assert "Only members who may manage" in club.said(result)
        await club.press(manager, "Cancel", page)
        assert await club.services.database.read("SELECT key FROM card_sets") == []


async def test_every_change_can_be_paged_to_and_the_set_simulated_before_the_yes(hosted, monkeypatch):
    monkeypatch.setattr("cogs.admin.card_sets.TRIAL_GAMES", 2)
    async with hosted() as club:
        manager = await manager_of(club)
        _, book = await download(club, manager, "rusty")
        for row in range(2, 50):
            book["Orders"].cell(row, 2, f"*{row}*".ljust(32, "_"))
        page = club.reply(await club.slash(manager, "settings cards", file=("x.xlsx", saved(book))))
        seen = text(page)
        while "Next" in " ".join(labels(page)):
            await club.press(manager, next(label for label in labels(page) if "Next" in label), page)
            seen += text(page := club.refreshed(page))
        assert seen.count("→") == 48

        await club.press(manager, "Simulate", page)
        said = text(page := club.refreshed(page))
        assert all(words in said for words in ("In 2 games", "Average score", "Games won", "Never built"))
        assert "cards are saved" in club.said(await club.press(manager, "Yes", page))


@pytest.mark.parametrize(("language", "warning"), [("en", "misread"), ("fr", "mal lus")])
async def test_accented_names_are_shown_before_the_yes_unless_the_file_is_unicode(hosted, language, warning):
    rows = write_csv("industria", builtin_cards("industria")).decode("utf-8-sig")
    rows = rows.replace("Sawmill", "Sägemühle")
    async with hosted() as club:
        manager = await manager_of(club)
        await club.slash(manager, "me language", language=language)

        async def said(name, raw):
            return club.said(await club.slash(manager, "settings cards", file=(name, raw)))

        for encoding, read_as in (("mac_roman", "SŠgemŸhle"), ("cp1252", "Sägemühle")):
            assert re.search(f"{warning}.*{read_as}.*CSV UTF-8", await said("x.csv", rows.encode(encoding)))
        page = await said("x.txt", rows.replace(",", "\t").encode("utf-16"))
        assert "**Sägemühle**" in page and warning not in page


async def test_a_libreoffice_file_can_be_uploaded_and_an_xls_file_is_told_how_to_be_saved(hosted):
    book = exported("industria")
    rename(book["Cards"], "Clay Pit", "Glaisière")
    async with hosted() as club:
        manager = await manager_of(club)
        old = await club.slash(manager, "settings cards", file=("x.xls", b"\xd0\xcf\x11\xe0" + bytes(600)))
        assert "as .xlsx or .ods" in club.said(old)
        page = club.reply(await club.slash(manager, "settings cards", file=("x.ods", as_ods(book))))
        await club.press(manager, "Yes", page)
        assert "Glaisière" in {card.name for card in (await in_force(club)).cards.card}
