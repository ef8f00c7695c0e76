"""The wiring: it makes each part once, and gives it the others that it needs. Only bot.py holds it."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import discord
from discord.ext import commands

from cogs import shutdown
from cogs.background.access_alerts import AccessAlerts
from cogs.background.backups import BackupSchedule
from cogs.background.departures import Departures
from cogs.background.guild_events import GuildEvents
from cogs.background.monitoring import Monitoring
from cogs.background.scheduler import Scheduler
from cogs.background.uptime import Uptime
from cogs.commands.game import GameCommands
from cogs.commands.me import MeCommands
from cogs.commands.members import MemberCommands
from cogs.commands.mod import ModCommands
from cogs.commands.settings import SettingsCommands
from cogs.commands.stats import StatsCommands
from cogs.commands.tournament import TournamentCommands
from cogs.components import ViewBuilder
from cogs.computers.reviews import ReviewJobs
from cogs.computers.search_pool import SearchPool
from cogs.computers.turns import ComputerTurns
from cogs.interactions.access import Access
from cogs.interactions.announcements import Announcements
from cogs.interactions.bursts import Bursts
from cogs.interactions.card_lookup import CardLookup
from cogs.interactions.card_uploads import CardUploads
from cogs.interactions.click_limit import ClickLimit
from cogs.interactions.exports import ResultsExport
from cogs.interactions.forget_user import UserEraser
from cogs.interactions.game_actions import GameActions
from cogs.interactions.invites import Invites
from cogs.interactions.lobby_actions import LobbyActions
from cogs.interactions.new_table import NewTables
from cogs.interactions.pages import Pages
from cogs.interactions.responder import Responder
from cogs.interactions.resuming import Resuming
from cogs.interactions.review_attempts import ReviewAttempts
from cogs.interactions.review_loader import ReviewLoader
from cogs.interactions.reviews import Reviews
from cogs.interactions.router import Router
from cogs.interactions.sharing import Sharing
from cogs.interactions.stats_pages import StatsPages
from cogs.interactions.stop_actions import StopActions
from cogs.interactions.table_actions import TableActions
from cogs.interactions.table_finder import TableFinder
from cogs.interactions.table_lists import TableLists
from cogs.interactions.tournament_actions import TournamentActions
from cogs.interactions.tournament_finder import TournamentFinder
from cogs.metrics import Metrics
from cogs.publishing.pacing import Pacer
from cogs.publishing.publisher import Publisher
from cogs.publishing.renderer import Renderer
from cogs.publishing.sender import Sender
from cogs.tables.service import TableService
from cogs.timer import Timer
from cogs.tournaments.editor import TournamentEditor
from cogs.tournaments.messages import TournamentPublisher
from cogs.tournaments.rounds import Rounds
from cogs.tournaments.service import TournamentService
from cogs.tournaments.threads import Threads
from cogs.wal import WalTruncator
from data.backups import AutomaticBackups
from data.bans import Bans
from data.database import Database
from data.environment import Operation
from data.erasure import Eraser
from data.erasure_list import ErasureList
from data.invitations import Invitations
from data.long_intents import LongIntents
from data.preferences import PreferenceStore
from data.reports import Reports
from data.results import ResultStore
from data.reviews import ReviewStore
from data.servers import Servers
from data.sets import CardSets
from data.settings import Settings
from data.table_index import TableIndex
from data.tables import TableStore
from data.tournaments import TournamentIndex, TournamentStore


@dataclass(frozen=True)
class Limits:
    open_games: int = 500  # In one server.
    clicks: int = 3000  # By one user in a quarter of an hour, commands included.
    reviews: int = 10  # Of new games, for one user in 24 hours.


class Services:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        path: Path,
        limits: Limits,
        search_iterations: int | None,
        operation: Operation,
    ) -> None:
        self._client = client
        self._limits = limits
        self._operation = operation
        self._is_open = False
        self.metrics = Metrics()

        self.database = Database(path)
        self.sets = CardSets(self.database)
        self.preferences = PreferenceStore(self.database)
        self.store = TableStore(self.database, self.sets, self.preferences)
        self.index = TableIndex(self.database)
        self.results = ResultStore(self.database)
        self.invitations = Invitations(self.database)
        self.wal = WalTruncator(self.database)
        self.reports = Reports(self.database)
        self.settings = Settings(self.database)
        self.erasures = ErasureList(self.database, operation.backups)
        self.long_intents = LongIntents(self.database)

        share = len(client.shard_ids) / (client.shard_count or 1) if client.shard_ids else 1
        self.timer = Timer(shares_database=share < 1)
        self.pacer = Pacer(share)
        self.uptime = Uptime(client, self.settings)
        self.views = ViewBuilder(self.long_intents)
        self.renderer = Renderer(self.store, self.results)
        self.search = SearchPool(search_iterations)
        self.reviews = ReviewStore(self.database)
        self.review_jobs = ReviewJobs(self.reviews, self.store, self.search, search_iterations)
        self.turns = ComputerTurns(self.search)
        self.publisher = Publisher(client, self.store, self.renderer, self.views, self.timer, Sender())
        self.tables = TableService(
            self.store, self.publisher, self.turns, self.uptime, self.timer, self.pacer, self.metrics
        )
        self.tournament_index = TournamentIndex(self.database)
        self.tournaments = self._tournament_service(client)
        self.departures = Departures(client, Servers(self.database, self.sets), self.tables, self.uptime)
        self.scheduler = Scheduler(
            self.tables, self.index, self.uptime, self.timer, self.departures, self.tournaments
        )
        self.monitoring = Monitoring(client, self.database, self.uptime, self.tables, self.metrics)
        folder = operation.backups
        self.backups = BackupSchedule(AutomaticBackups(path, folder), self.metrics) if folder else None
        self.tables.on_unseen(AccessAlerts(client, self.settings).tell)
        self.responder = Responder(
            self.tables,
            self.views,
            self.publisher.text_tables,
            self.preferences,
            ClickLimit(limits.clicks),
            Bursts(self.metrics),
        )

    def _tournament_service(self, client: discord.Client) -> TournamentService:
        store, index = TournamentStore(self.database, self.sets), self.tournament_index
        editor, threads = TournamentEditor(store), Threads(client, self.index, index, self.pacer)
        rounds = Rounds(store, editor, self.tables, self.index, threads)
        publisher = TournamentPublisher(
            client, store, self.preferences, self.renderer, self.views, self.publisher.sender
        )
        service = TournamentService(store, index, editor, rounds, publisher, self.uptime, self.timer)
        self.tables.on_state_change(service.table_changed)
        self.tables.on_channel_deleted(service.channel_deleted)
        return service

    def cogs(self) -> list[commands.Cog]:
        tables, index, responder = self.tables, self.index, self.responder
        finder = TableFinder(index, tables)
        access = Access(self.settings, Bans(self.database))
        announcements = Announcements(access)
        invites = Invites(tables, access, self.invitations, self.preferences)
        new_tables = NewTables(tables, index, access, self.sets, invites, self._limits.open_games)
        lists = TableLists(tables, index, access, new_tables)
        actions = TableActions(tables, access)
        resuming = Resuming(tables, index, access, announcements, new_tables)
        stops = StopActions(tables, index, access, announcements, resuming)
        eraser = Eraser(
            index=index,
            tables=tables,
            tournaments=self.tournaments.forget,
            results=self.results.forget,
            preferences=self.preferences.forget,
            invitations=self.invitations.forget,
            reviews=self.review_jobs.forget,
        )
        pages = Pages(tables, self.renderer, self.search, self.publisher.text_tables)
        cards = CardLookup(tables, finder, self.sets, self.renderer)
        uploads = CardUploads(self.sets, tables, index, self.renderer, self.search)
        stats = StatsPages(self.reports, self.renderer)
        tournaments, tournament_index = self.tournaments, self.tournament_index
        tournament_actions = TournamentActions(
            tournaments,
            tournament_index,
            index,
            access,
            announcements,
            self.sets,
            self.renderer,
            self._limits.open_games,
        )
        loader = ReviewLoader(tables, self.reviews, self.renderer)
        attempts = ReviewAttempts(loader, self.reviews, self.review_jobs, self.renderer)
        reviews = Reviews(
            loader, self.reviews, self.review_jobs, attempts, new_tables, self.renderer, self._limits.reviews
        )
        return [
            Router(
                responder,
                tables,
                self.long_intents,
                GameActions(tables),
                LobbyActions(tables, access),
                actions,
                pages,
                new_tables,
                UserEraser(tables, eraser, self.erasures, self.wal),
                Sharing(tables, stats, cards).share,
                uploads,
                stats,
                stops,
                invites,
                lists,
                self.preferences,
                tournament_actions,
                reviews,
            ),
            GameCommands(
                responder,
                tables,
                finder,
                new_tables,
                actions,
                pages,
                stops,
                invites,
                lists,
                cards,
                reviews,
            ),
            MeCommands(responder, self.preferences, tables, index),
            ModCommands(
                responder,
                access,
                announcements,
                tables,
                index,
                finder,
                lists,
                self.results,
                tournaments,
                ResultsExport(self.reports),
            ),
            TournamentCommands(
                responder, tournaments, tournament_actions, TournamentFinder(tournament_index), access
            ),
            MemberCommands(responder, self._operation.privacy_url),
            StatsCommands(responder, stats),
            SettingsCommands(responder, self.settings, access, self.sets, uploads),
            self.scheduler,
            self.departures,
            *([self.backups] if self.backups else []),
            GuildEvents(tables, index, self.publisher, tournaments),
        ]

    async def open(self) -> None:
        """Before the login, so that what is wrong on this machine is said at once."""
        if self._is_open:
            return
        await self.database.open(self.backups.before_migration if self.backups else None)
        await self.uptime.load()
        await self.erasures.write_files()
        self._is_open = True
        await self.review_jobs.resume(self.uptime.is_ours)
        if self._operation.http:
            await self.monitoring.start(*self._operation.http)

    async def close(self) -> None:
        """Timers and events stop first, then the work that they began, and the database last."""
        was_open, self._is_open = self._is_open, False
        self.responder.closing = True
        await self.monitoring.close()
        await self.scheduler.close()
        if was_open:
            with suppress(sqlite3.Error):
                await self.uptime.beat()
            await shutdown.stop_listening(self._client)
            await shutdown.wait_for_handlers(2)
        await self.tournaments.close()
        await self.tables.close()
        await self.review_jobs.close()
        await self.search.close()
        if was_open:
            await shutdown.wait_for_handlers(1)  # Those that waited for a job tell their user of the restart.
            await shutdown.cancel_handlers()
        await self.renderer.close()
        self.wal.close()
        if self.backups:
            await self.backups.cog_unload()
        await self.database.close()
