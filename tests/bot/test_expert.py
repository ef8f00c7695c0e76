import pytest

from engine.games import GAMES, LEVELS_OF
from engine.protocol import Refused
from engine.table import lobby
from tests.support.reading import labels


@pytest.mark.parametrize("game", GAMES)
async def test_a_lobby_offers_the_expert_only_in_a_game_that_has_one(hosted, game):
    async with hosted() as club:
        await club.slash(club.ada, "game start", game=game)
        offered = "All computers: expert" in labels(await club.options(club.ada))
        assert offered == ("expert" in LEVELS_OF[game]) == (game != "rusty")
        if not offered:
            with pytest.raises(Refused):
                lobby.set_level(await club.session(), club.ada.id, lobby.ALL_COMPUTERS, "expert")


async def test_experts_move_in_a_worker_that_is_given_the_moves_so_far(hosted, caplog):
    async with hosted(search_iterations=1) as club:
        pool, sent = club.services.search, []
        in_worker = pool._in_worker
        pool._in_worker = lambda work, *arguments: sent.append(arguments) or in_worker(work, *arguments)
        await club.slash(club.ada, "game start", game="industry")
        await club.choose(club.ada, "All computers: expert")
        await club.press(club.ada, "Start")
        await club.play_until(lambda session: session.game.round == 2)

        _, level, view, *_, history = sent[-1]
        assert level == "expert" and len(history.moves) > 10
        replayed = (await club.session()).rules.from_json(
            view.cards, (await club.services.store.history((await club.session()).table))[0]
        )
        for seat, actions, _ in history.moves:
            for action in actions:
                replayed.apply(seat, action)
        assert replayed.state == view.state
        assert "search failed" not in caplog.text
