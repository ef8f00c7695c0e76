import pytest

from tests.support.reading import text
from tests.support.shortcut import play_out


@pytest.mark.parametrize(("game", "short"), [("industria", True), ("industry", True), ("industry", False)])
async def test_a_short_game_ends_after_three_eras_and_is_not_rated(hosted, game, short):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game=game)
        await club.press(club.bo, "Join")
        if short:
            await club.choose(club.ada, "Short game (house variant, unrated): off")
        for label in ("Add computer", "Add computer", "Start"):
            await club.press(club.ada, label)
        await play_out(club)
        assert (await club.session()).game.round == (9 if short else 16)
        assert "Final scores" in text(club.table())
        assert ("Unrated" in text(club.table())) == short
        assert ("Rating" in club.said(await club.slash(club.ada, "stats"))) != short
