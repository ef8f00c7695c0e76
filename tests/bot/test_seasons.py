import re
from datetime import UTC, datetime

from engine.seasons import start_of
from tests.support.reading import labels, pictures, text


async def add_game(club, users, finished, game="industria", mu=30):
    """A rated game, with its players in the order of their places. The release's have no time."""
    write = club.services.database.write
    ((table,),) = await club.services.database.read("SELECT coalesce(max(table_id), 0) + 1 FROM results")
    for rank, user in enumerate(users, 1):
        after = (mu - rank, 5) if finished else (None, None)
        await write(
            "INSERT INTO results (table_id, user, guild, game, rated, rank, score, finished, mu_after,"
            " sigma_after) VALUES (?, ?, ?, ?, 1, ?, 40, ?, ?, ?)",
            (table, user, club.guild.id, game, rank, finished, *after),
        )
        await write(
            "INSERT OR REPLACE INTO ratings (guild, game, user, mu, sigma) VALUES (?, ?, ?, ?, 5)",
            (club.guild.id, game, user, mu - rank),
        )


def places(page):
    return [(int(place), int(user)) for place, user in re.findall(r"\*\*(\d+)\.\*\* <@(-?\d+)>", text(page))]


def test_a_season_begins_at_midnight_utc():
    last_second = datetime(2027, 3, 31, 23, 59, 59, tzinfo=UTC).timestamp()
    assert start_of("month", last_second) == datetime(2027, 3, 1, tzinfo=UTC)
    assert start_of("month", last_second + 1) == datetime(2027, 4, 1, tzinfo=UTC)
    assert start_of("year", last_second) == datetime(2027, 1, 1, tzinfo=UTC)


async def test_a_season_counts_its_own_games_and_undated_ones_count_under_all_time_only(hosted):
    async with hosted() as club:
        ada, bo, cy, di, _ = (member.id for member in club.members)
        year = club.env.now().year + 1
        await club.restart(down_for=(datetime(year, 2, 1, 1, tzinfo=UTC) - club.env.now()).total_seconds())
        february = datetime(year, 2, 1, tzinfo=UTC).timestamp()
        await add_game(club, [di, ada], None)
        for _ in range(2):
            await add_game(club, [cy, ada], february - 1)
        await add_game(club, [ada, bo], february)
        await add_game(club, [bo, -1], february)

        page = club.reply(await club.slash(club.di, "leaderboard", period="month"))
        assert f"February {year}" in text(page) and places(page) == [(1, ada), (2, bo)]
        assert f"<@{bo}> **1 win** in 2 games" in text(page) and f"<@{di}> is not on this" in text(page)
        await club.press(club.di, "This year", page)
        assert places(page) == [(1, cy), (2, bo), (3, ada)]
        await club.press(club.di, "All time", page)
        assert {user for _, user in places(page)} == {ada, bo, cy, di}

        club.hooks.locales[di] = "fr"
        assert f"février {year}" in club.said(await club.slash(club.di, "leaderboard", period="month"))


async def test_the_leaderboard_pages_past_ten_and_always_has_the_askers_place(hosted):
    async with hosted() as club:
        users = [10**18 + number for number in range(25)]
        users[14] = club.ada.id
        for game in ("industria", "industry", "rusty"):
            await add_game(club, users, None, game, mu=60)
        ranked = list(enumerate(users, 1))
        page = club.reply(await club.slash(club.ada, "leaderboard"))
        assert places(page) == [*ranked[:10], ranked[14]] * 3 and text(page).count("◀") == 3
        await club.press(club.ada, "Next", page)
        assert places(page) == ranked[10:20] * 3
        await club.press(club.ada, "Next", page)
        assert places(page) == [ranked[14], *ranked[20:]] * 3 and "Next" not in labels(page)
        await club.press(club.ada, "Share", page)
        assert places(next(club.posts())) == [ranked[14], *ranked[20:]] * 3


async def test_stats_chart_the_rating_and_give_the_record_against_a_member(hosted):
    async with hosted() as club:
        ada, bo, cy = club.ada.id, club.bo.id, club.cy.id
        await add_game(club, [ada, bo], None)
        await add_game(club, [ada, bo, cy], 200, mu=31)
        assert not pictures(club.reply(await club.slash(club.ada, "stats")))
        await add_game(club, [bo, ada], 100, mu=22)

        page = club.reply(await club.slash(club.ada, "stats", against=club.bo))
        assert "Industria: ahead 2 · behind 1 · level 0" in text(page)
        assert "from 1,200 to 1,600" in pictures(page)[0]["description"]
        assert "ahead 1 · behind 2" in club.said(await club.slash(club.ada, "stats", member=club.bo))
        assert "Against" not in club.said(await club.slash(club.eve, "stats", member=club.bo))
        assert "not finished a game" in club.said(await club.slash(club.ada, "stats", against=club.eve))
