import json
import re

import pytest

from data.record_file import positions, read_record
from engine.codec import codec
from engine.games import GAMES
from tests.support.reading import labels, pictures, text
from tests.support.shortcut import play_out, skip, skip_to_last_question

every_game = pytest.mark.parametrize("game", GAMES)


async def export(club, **options):
    result = await club.slash(club.eve, "game export", **options)
    return await club.reply(result).attachments[0].read()


@pytest.mark.parametrize("game", ["industria", "industry"])
async def test_scores_give_points_now_and_as_if_the_game_ended(hosted, game):
    async with hosted() as club:
        await club.start(game)
        await skip(club, lambda session: session.game.round == 4)
        session, page = await club.session(), club.said(await club.slash(club.eve, "game scores"))
        for seat, score in zip(session.table.seats, session.game.view(None).scores(), strict=True):
            assert f"{seat.name}: **{score.total}** if the game ended now ({score.now} so far)" in page


@pytest.mark.parametrize("game", ["industria", "industry"])
async def test_a_finished_game_is_rated_among_its_humans(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=2, computers=1)
        session = await play_out(club)
        scores = {
            seat.user: score for seat, score in zip(session.table.seats, session.game.scores(), strict=True)
        }
        own = scores[club.ada.id]
        stats = club.said(await club.slash(club.bo, "stats", member=club.ada))
        wins = "1 win" if own.rank == 1 else "0 wins"
        assert f"1 game · {wins} · average score {own.total}.0 · best {own.total}" in stats

        board = re.findall(r"<@(\d+)> \*\*([\d,]+)\*\*", club.said(await club.slash(club.eve, "leaderboard")))
        assert [int(user) for user, _ in board] == sorted(
            (club.ada.id, club.bo.id), key=lambda u: scores[u].rank
        )


async def test_results_against_computers_are_kept_apart_and_unrated_games_not_at_all(hosted):
    async with hosted() as club:
        for undo in (False, True):
            await club.start(humans=1, computers=2)
            while undo and "Undo (unrated)" not in labels(club.table()):
                await club.step()
            if undo:
                await club.press(club.ada, "Undo anyway", club.reply(await club.press(club.ada, "Undo")))
            await play_out(club)
        assert "Unrated" in text(club.table())
        stats = club.said(await club.slash(club.ada, "stats"))
        assert "Against computers: 1 game" in stats and "Rating" not in stats
        assert "No rated game" in club.said(await club.slash(club.ada, "leaderboard"))


async def test_a_player_who_left_ranks_last_however_well_their_seat_did(hosted):
    async with hosted() as club:
        await club.start()
        await skip_to_last_question(club)
        session = await club.session()
        leader = min(range(3), key=lambda seat: session.game.scores()[seat].rank)
        leaver = club.member(session.table.seats[leader].user)
        await club.slash(leaver, "game leave")
        await club.finish()
        assert re.search(
            rf"\*\*3\.\*\* <@{leaver.id}>.* 0 wins", club.said(await club.slash(leaver, "leaderboard"))
        )


async def test_a_result_counts_once_though_the_last_click_is_doubled_and_the_bot_restarts(hosted):
    async with hosted() as club:
        await club.start()
        await skip_to_last_question(club)
        club.env.inject_error("POST", "/channels/*/messages", status=500)
        last = await club.awaited()
        async with club.hooks.at_once():
            for _ in range(2):
                await club.use(last, club.meaning("[play,[[done]"), club.table())
        await club.restart(down_for=60)
        assert text(club.table()).startswith("## Final scores")
        assert club.said(await club.slash(club.eve, "leaderboard")).count("1 game") == 3


@every_game
async def test_a_finished_game_can_be_replayed_exported_and_played_again(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=2, computers=1, pace="daily")
        assert "no finished game" in club.said(await club.slash(club.eve, "game replay"))
        session = await play_out(club)
        final, rounds = club.table(), session.game.round

        page = club.reply(await club.slash(club.eve, "game replay"))
        first = await club.env.bot.http.get_from_cdn(pictures(page)[0]["media"]["url"])
        assert f"after round 1 of {rounds}" in text(page)
        await club.press(club.eve, "Next", page)
        assert f"after round 2 of {rounds}" in text(page)
        assert await club.env.bot.http.get_from_cdn(pictures(page)[0]["media"]["url"]) != first

        async with club.hooks.at_once():
            await club.press(club.bo, "Rematch", final)
            await club.press(club.ada, "Rematch", final)
        assert all(line in text(club.table()) for line in ("Bo (host)", "Ada", "Piston (normal)"))
        assert (await club.session()).table.pace == "daily"
        assert labels(final) == ["Rematch", "Review", "Replay", "Board"]

        record = read_record(await export(club, number=session.table.id))
        assert positions(record)[-1].to_json() == session.game.to_json()


@every_game
async def test_an_export_before_the_end_holds_nothing_secret(hosted, game):
    async with hosted() as club:
        await club.start(game)
        await skip(club, lambda session: session.game.round == 5)
        record, session = json.loads(await export(club)), await club.session()
        assert set(record) == {"format", "game", "status", "names", "options", "log", "cards"}
        assert not any("actions" in entry for entry in record["log"])
        events = [codec(session.rules).event(event) for entry in record["log"] for event in entry["events"]]
        assert events and not any(event.secret for event in events)
        assert [entry["number"] for entry in record["log"]] == list(range(1, len(record["log"]) + 1))


async def test_another_servers_game_cannot_be_reached_by_its_number(hosted):
    async with hosted() as club:
        await club.start()
        elsewhere = club.env.create_guild("Elsewhere")
        channel, stranger = (
            elsewhere.create_text_channel("general"),
            elsewhere.add_member(club.env.create_user("Zed")),
        )
        for command in ("game export", "game replay", "game resume"):
            assert "no longer exists" in club.said(await club.slash(stranger, command, channel, number=1))


@every_game
async def test_the_log_pages_through_the_whole_history(hosted, game):
    async with hosted() as club:
        await club.start(game)
        await skip(club, lambda session: session.game.round == 5)
        page = club.reply(await club.slash(club.eve, "game log"))
        last, pages = map(int, re.search(r"Page (\d+) of (\d+)", text(page)).groups())
        seen = {text(page)}
        while "Previous" in labels(page):
            await club.press(club.eve, "Previous", page)
            seen.add(text(page))
        assert last == pages == len(seen) > 1


async def test_the_list_of_games_puts_those_waiting_for_you_first(hosted):
    async with hosted() as club:
        assert "no game going" in club.said(await club.slash(club.ada, "game list"))
        await club.slash(club.ada, "game start", game="rusty")
        solo = await club.new_channel()
        await club.start("industry", humans=1, computers=2, channel=solo)
        _, first, players, second, _ = club.said(await club.slash(club.ada, "game list")).splitlines()
        assert (
            "Industry #2" in first and f"/{solo.id}/{club.table(solo).id}>) · round 1, **your turn**" in first
        )
        assert all(name in players for name in ("Ada", "Piston", "Dynamo"))
        assert "Rusty Industry #1" in second and "gathering players, 1 of 4" in second


async def test_a_games_number_is_no_way_into_another_channel(hosted):
    async with hosted() as club:
        await club.start(channel=await club.new_channel())
        assert "no longer exists" in club.said(await club.slash(club.eve, "game export", number=1))
        assert club.reply(await club.slash(club.bo, "game export", number=1)).attachments
