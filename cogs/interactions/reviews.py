"""A review's pages: asking for one, watching it being made, and reading it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import assert_never

from cogs.components import Address
from cogs.computers.reviews import ReviewJobs
from cogs.discord_errors import DISCORD_FAILURES
from cogs.interactions.new_table import NewTables
from cogs.interactions.request import Request
from cogs.interactions.review_attempts import ReviewAttempts
from cogs.interactions.review_loader import LoadedReview, ReviewLoader
from cogs.publishing.renderer import Renderer
from cogs.timer import now
from data.reviews import Key, ReviewStore
from engine.protocol import Refused
from engine.review.model import Moment, ReviewRefusal
from engine.table.refusals import TableRefusal
from render.review import pages
from render.review.intents import PlayOn, ReviewIntent, ShowDecision, ShowMoney, ShowReview, TryAgain

_PROGRESS_EVERY = 3  # Seconds.
_WATCHED_FOR = 14 * 60  # A click's token lasts a minute longer.


@dataclass
class Reviews:
    loader: ReviewLoader
    store: ReviewStore
    jobs: ReviewJobs
    attempts: ReviewAttempts
    new_tables: NewTables
    renderer: Renderer
    most: int  # For one user in a day.
    _watchers: dict[Key, Request] = field(default_factory=dict)  # The latest click for each review.
    _opening: set[int] = field(default_factory=set)  # Users whose new table is being opened.

    async def handle(self, request: Request, table_id: int, intent: ReviewIntent) -> None:
        if (loaded := await self.loader.load(request, table_id)) is None:
            # Any other control is from a review that is gone, and a new one may number its decisions anew.
            loaded, intent = await self._make(request, table_id), ShowReview()
            if loaded is None:
                return
        reviewed, pictures = loaded.reviewed, request.reply.may_attach
        moments = pages.places(reviewed.review)
        if isinstance(intent, ShowDecision | TryAgain | PlayOn) and intent.place not in moments:
            raise Refused(TableRefusal.STALE)
        match intent:
            case ShowReview():
                panel = await self.renderer.draw(lambda: pages.overview(reviewed, pictures))
            case ShowDecision(place):
                panel = await self.renderer.draw(lambda: pages.decision_page(reviewed, place, pictures))
            case ShowMoney():
                panel = pages.money_page(reviewed)
            case TryAgain(place):
                await self.attempts.begin(request, loaded, place)
                return
            case PlayOn(place):
                await self._play_on(request, loaded, moments[place])
                return
            case _:
                assert_never(intent)
        await request.reply.show(panel, Address(table_id))

    async def _play_on(self, request: Request, loaded: LoadedReview, moment: Moment) -> None:
        if request.user in self._opening:
            return  # A doubled click.
        self._opening.add(request.user)
        try:
            await self.new_tables.play_on(
                request, loaded.session, loaded.stored.review.seat, loaded.redealt(moment)
            )
        finally:
            self._opening.discard(request.user)

    async def _make(self, request: Request, table_id: int) -> LoadedReview | None:
        """Show its progress until it is done. Returns None if this page will not be the one to show it."""
        key = Key(table_id, request.user)
        if (allowed_at := await self.store.request(key, now(), self.most)) is not None:
            raise Refused(ReviewRefusal.LIMIT, most=self.most, time=f"<t:{int(allowed_at)}:R>")
        job, until, shown = self.jobs.begin(key), now() + _WATCHED_FOR, None
        self._watchers[key] = request
        try:
            while not job.task.done():
                if self._watchers.get(key) is not request or now() > until:
                    return None
                page = pages.progress_page(request.say, job.progress, self.jobs.ahead_of(job), self.most)
                if page != shown:
                    with suppress(*DISCORD_FAILURES):
                        await request.reply.show(shown := page, Address(table_id))
                await asyncio.wait([job.task], timeout=_PROGRESS_EVERY)
            if job.task.cancelled() or self._watchers.get(key) is not request:
                return None
        finally:
            if self._watchers.get(key) is request:
                del self._watchers[key]
        if not job.task.result():
            await request.reply.show(pages.failed_page(request.say), Address(table_id))
            return None
        return await self.loader.load(request, table_id)
