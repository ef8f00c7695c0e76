"""A server's finished games must not slow a move. SQLite's steps are counted, since times would be noisy."""

from tests.support.seeding import add_finished_games
from tests.support.shortcut import play_out

GAMES_ADDED = 1000


async def test_nothing_that_grows_with_the_games_runs_on_the_connections_that_moves_use(hosted):
    async def steps_of(act):
        steps = []
        database = club.services.database
        for thread, connection in (
            (database._reading, database._reader),
            (database._writing, database._writer),
            (database._writing, database._unsynced_writer),
        ):
            await thread.run(connection.set_progress_handler, lambda: steps.append(1), 1)
        await act()
        return len(steps)

    async def play_a_game():
        await club.start(channel=(channel := channels.pop()))
        await play_out(club, channel)

    async with hosted() as club:
        await club.start()
        acts = {
            "a move": club.step,
            "/stats": lambda: club.slash(club.ada, "stats"),
            "/leaderboard": lambda: club.slash(club.ada, "leaderboard"),
            "a change of permissions": club.deny,
            "a run of the timer": lambda: club.env.advance_time(3600),
            "/game list": lambda: club.slash(club.bo, "game list"),
            "a whole rated game": play_a_game,
        }
        channels = [await club.new_channel(), await club.new_channel()]
        few = {name: await steps_of(act) for name, act in acts.items()}
        add_finished_games(club.path, GAMES_ADDED, club.guild.id, club.ada.id)
        many = {name: await steps_of(act) for name, act in acts.items()}
    assert few["a move"] and [name for name in acts if many[name] - few[name] >= GAMES_ADDED] == []
