import io

import pytest
from PIL import Image

from engine.games import GAMES
from tests.support.reading import labels, pictures, text


@pytest.mark.parametrize("game", GAMES)
async def test_people_finish_a_game_by_clicks_with_restarts_on_the_way(hosted, game):
    async with hosted() as club:
        await club.start(game, humans=3)
        while "Final scores" not in text(club.table()):
            assert pictures(club.table())
            await club.step()
            if club.rng.random() < 0.015:
                await club.restart()

        final, session = club.table(), await club.session()
        assert text(final).startswith("## Final scores")
        assert labels(final) == ["Rematch", "Review", "Replay", "Board"]
        for seat, score in zip(session.table.seats, session.game.scores(), strict=True):
            assert f"{seat.name}: **{score.total}**" in text(final)
        (picture,) = pictures(final)
        png = await club.env.bot.http.get_from_cdn(picture["media"]["url"])
        assert Image.open(io.BytesIO(png)).width >= 800
        assert max(club.hooks.uploads) <= 120_000
        assert [post.id for post in club.posts() if post.flags.components_v2] == [final.id]
        assert len(list(club.posts())) <= 3


@pytest.mark.parametrize("game", GAMES)
async def test_one_person_finishes_a_game_in_french_against_every_level(hosted, game):
    async with hosted(search_iterations=2) as club:
        await club.slash(club.ada, "game start", game=game, language="fr")
        for _ in range(3):
            await club.press(club.ada, "Ajouter un ordinateur")
        await club.choose(club.ada, "Make Piston easy", "Make Rivet hard")
        await club.choose(club.ada, *(["Short game"] if GAMES[game].short_option else []))
        await club.press(club.ada, "Commencer")
        session = await club.finish()
        assert text(club.table()).startswith("## Scores finaux")
        assert {seat.computer for seat in session.table.seats} == {None, "easy", "normal", "hard"}
        assert not club.mentions()
