"""What must be true of a database, whatever has happened to the bot."""

from collections import Counter, defaultdict
from itertools import permutations

import msgspec

from data.stores.card_sets import CardSets
from data.stores.members.preferences import PreferenceStore
from data.stores.tables import TableStore
from engine.table.ratings import Rating, Result, rerate
from engine.table.replay import replay
from engine.tournament.model import Tournament


async def check_table(database, table_id):
    """It can be read, its log leads to its snapshot, and only a finished game has results.

    Returns its session and its log.
    """
    store = TableStore(database, CardSets(database), PreferenceStore(database))
    session, _ = await store.load(table_id, 0)
    table, log = session.table, []
    if session.dealt:
        deal, log = await store.history(table)
        game = session.rules.from_json(session.cards, deal)
        list(replay(game, log))
        assert game.to_json() == bytes(table.state), f"Game {table_id}'s log and snapshot differ"
    members = await database.read("SELECT user FROM members WHERE table_id = ?", (table_id,))
    assert {user for (user,) in members} == table.known_users, (
        f"Game {table_id}'s members differ from its snapshot"
    )
    seated = [seat.user for seat in table.seats if seat.user is not None]
    assert len(seated) == len(set(seated)), f"Game {table_id} seats someone twice"
    allowed = table.users if table.status == "finished" and not table.voided else set()
    assert await users_with_a_result(database, table_id) <= allowed, f"Game {table_id} has a stray result"
    return session, log


async def users_with_a_result(database, table_id):
    sql = "SELECT user FROM results WHERE table_id = ? AND user > 0"
    return {user for (user,) in await database.read(sql, (table_id,))}


async def check_ratings(database):
    """Each rated result starts from the rating that another left, and the last leaves the present one."""
    taken, left = defaultdict(Counter), defaultdict(lambda: Counter([Rating().mu]))
    sql = "SELECT guild, game, user, mu_before, mu_after FROM results WHERE mu_after IS NOT NULL AND user > 0"
    for *player, before, after in await database.read(sql):
        taken[tuple(player)][before] += 1
        left[tuple(player)][after] += 1
    for *player, mu in await database.read("SELECT guild, game, user, mu FROM ratings"):
        taken[tuple(player)][mu] += 1
    for player, ratings in taken.items():
        assert ratings == left[player], f"A result of {player} was lost, or counted twice"
    await _check_gains(database)


async def _check_gains(database):
    """A leaver's rating falls. Were the players rated alike, no gain would be out of order."""
    games = defaultdict(list)
    for table_id, user, rank, quit, succeeded, *figures in await database.read(
        "SELECT table_id, user, rank, quit, succeeded, mu_before, sigma_before, mu_after, sigma_after"
        " FROM results WHERE mu_after IS NOT NULL"
    ):
        before, after = Rating(*figures[:2]), Rating(*figures[2:])
        assert not quit or after.shown < before.shown, f"A leaver of game {table_id} lost nothing"
        games[table_id].append((Result(user, True, rank, None, quit, succeeded), before, after))
    for table_id, game in games.items():
        outcome = [result for result, _, _ in game]
        stored = rerate({result.user: before for result, before, _ in game}, outcome)
        assert all(stored[result.user].shown == after.shown for result, _, after in game)
        gains = {user: own.shown for user, own in rerate({}, outcome).items()}
        for one, other in permutations(outcome, 2):
            if one.rank <= other.rank and one.succeeded == other.succeeded:
                assert gains[one.user] >= gains[other.user], f"Game {table_id} pays a worse place more"


async def check_tournaments(database):
    """Once all has settled, the games in play are exactly those that the tournaments wait for.

    Returns how many rounds have been seated.
    """
    awaited, rounds = [], 0
    for (snapshot,) in await database.read("SELECT snapshot FROM tournaments"):
        tournament = msgspec.json.decode(snapshot, type=Tournament)
        rounds += len(tournament.rounds)
        if tournament.status == "running":
            assert tournament.unfinished, f"Tournament {tournament.id} waits for nothing"
            awaited += [match.table for match in tournament.unfinished.values()]
    playing = await database.read(
        "SELECT id FROM tables WHERE status = 'playing' AND json_extract(snapshot, '$.tournament.id')"
    )
    assert Counter(awaited) == Counter(table_id for (table_id,) in playing)
    return rounds
