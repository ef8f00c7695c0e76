"""Running a tournament in the simulated server."""

import csv
from io import StringIO

from simcord.builders import ChannelHandle

from engine.tournament.seating import COMPUTER
from tests.support.shortcut import play_until


class Cup:
    """The club's first tournament. Mo is the moderator, and the entrants are the club's first members."""

    def __init__(self, club, mo):
        self.club, self.mo = club, mo

    @classmethod
    async def open(cls, club, entrants, start=True, **options):
        while len(club.members) < entrants:
            club.members.append(club.guild.add_member(club.env.create_user(f"Guest {len(club.members)}")))
        cup = cls(club, await club.member_with("Mo", manage_guild=True))
        options = {"name": "Winter Cup", "game": "industria", "rounds": 1, **options}
        await club.slash(cup.mo, "tournament create", **options)
        for member in club.members[:entrants]:
            await club.use(member, club.meaning("[do,tournament-join"), cup.message)
        if start:
            await cup.start()
        return cup

    async def start(self):
        await self.club.use(self.mo, self.club.meaning("[do,tournament-start"), self.message)

    @property
    def message(self):
        return self.club.table()

    async def stored(self):
        return await self.club.tournaments.editor.load(1, self.club.guild.id)

    @property
    def threads(self):
        """The oldest first."""
        club = self.club
        found = [each for each in club.env.backend.channels.values() if each.parent_id == club.channel.id]
        return [ChannelHandle(club.env, club.guild, each) for each in found]

    async def in_play(self):
        playing = [match.thread for match in (await self.stored()).unfinished.values()]
        return [thread for thread in self.threads if thread.id in playing]

    async def players(self, thread):
        """The members at a table, in seat order."""
        tournament = await self.stored()
        match = next(one for each in tournament.rounds for one in each.matches if one.thread == thread.id)
        return [self.club.member(tournament.entrants[at].user) for at in match.seats if at != COMPUTER]

    async def skip(self, thread, reached=lambda session: session.table.status == "finished"):
        """Computers' advice plays every seat, in one change of the table."""
        with self.club.env._bot_scope():
            async with self.club.services.tables.change(
                (await self.club.session(thread)).table.id
            ) as session:
                play_until(session, reached)
        await self.club.env.settle()

    async def skip_to_last_round(self, thread):
        await self.skip(
            thread, lambda session: session.game.round == session.rules.usual_rounds(session.game)
        )

    async def export(self, command="tournament export", delimiter=",", **options):
        (file,) = self.club.reply(await self.club.slash(self.mo, command, **options)).attachments
        content = await file.read()
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(StringIO(content.decode("utf-8-sig")), delimiter=delimiter))
