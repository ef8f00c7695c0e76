"""A review's pages: asking for one, watching it being made, and reading it."""

import asyncio
from contextlib import suppress

from cogs.components import Address
from cogs.discord_errors import DISCORD_FAILURES
from cogs.dispatch.commands import GAME, GameNumber, command
from cogs.dispatch.errors import Declined
from cogs.dispatch.handlers import handles
from cogs.dispatch.permissions import NEEDED_FOR_THREAD, missing
from cogs.dispatch.request import Request
from cogs.dispatch.table_finder import find_table
from cogs.lobby.placing import open_table
from cogs.reviews.attempts import begin_attempt
from cogs.reviews.loading import LoadedReview, load_review
from cogs.timer import now
from data.stores.reviews import Key
from engine.games import ANALYSTS
from engine.protocol import Refused
from engine.review.decisions import position_before
from engine.review.model import Moment, ReviewRefusal
from engine.table.daily import require_no_secret_deal
from engine.table.play_on import play_on
from engine.table.refusals import TableRefusal
from render.panel import Intent
from render.review import pages
from render.review.intents import PlayOn, ShowDecision, ShowMoney, ShowReview, TryAgain

_PROGRESS_EVERY = 3  # Seconds.
_WATCHED_FOR = 14 * 60  # A click's token lasts a minute longer.


@command(GAME, "review")
async def review(request: Request, number: GameNumber | None = None) -> None:
    await find_table(request, number, "finished")
    await show_review(request, ShowReview())


@handles(ShowReview, ShowDecision, ShowMoney, TryAgain, PlayOn)
async def show_review(request: Request, intent: Intent) -> None:
    if (loaded := await load_review(request)) is None:
        # Any other control is from a review that is gone, and a new one may number its decisions anew.
        loaded, intent = await _make(request), ShowReview()
        if loaded is None:
            return
    reviewed, pictures, draw = loaded.reviewed, request.may_attach, request.services.renderer.draw
    moments, address = pages.places(reviewed.review), Address(loaded.key.table)
    match intent:
        case ShowDecision(place) | TryAgain(place) | PlayOn(place) if place not in moments:
            raise Refused(TableRefusal.STALE)
        case ShowReview():
            await request.show(await draw(lambda: pages.overview(reviewed, pictures)), address)
        case ShowDecision(place):
            await request.show(await draw(lambda: pages.decision_page(reviewed, place, pictures)), address)
        case ShowMoney():
            await request.show(pages.money_page(reviewed), address)
        case TryAgain(place):
            await begin_attempt(request, loaded, place)
        case PlayOn(place):
            with request.alone("play on", request.user, otherwise=Declined("")):  # That is a doubled click.
                await _play_on(request, loaded, moments[place])


async def _play_on(request: Request, loaded: LoadedReview, moment: Moment) -> None:
    """Open a game from the position before a decision, with the unseen cards shuffled afresh.

    It takes a thread where it can, if the channel is busy or others may want it for a rematch.
    """
    old, services = loaded.session, request.services
    require_no_secret_deal(old)
    position = position_before(loaded.deal, loaded.log, moment.move)
    position = ANALYSTS[old.table.game].redealt(position, services.random())
    session = play_on(old, position, loaded.stored.review.seat, request.user, request.name, now())
    busy = bool(await services.index.open_in_channel(request.channel))
    wanted = (await request.settings()).threads or busy or not old.table.solo
    in_thread = wanted and not missing(request, *NEEDED_FOR_THREAD)
    await open_table(request, session, in_thread, request.say("review-played-on"))


async def _make(request: Request) -> LoadedReview | None:
    """Have the review made, and show its progress. Returns None if this page is not the one to show it."""
    services, key = request.services, Key(request.address.table, request.user)
    most, address = services.limits.reviews, Address(key.table)
    if (allowed_at := await services.reviews.request(key, now(), most)) is not None:
        raise Refused(ReviewRefusal.LIMIT, most=most, time=f"<t:{int(allowed_at)}:R>")
    job, until, shown = services.review_jobs.begin(key), now() + _WATCHED_FOR, None
    job.watcher = request
    while not job.task.done() and job.watcher is request and now() <= until:
        if (
            page := pages.progress_page(request.say, job.progress, services.review_jobs.ahead_of(job), most)
        ) != shown:
            with suppress(*DISCORD_FAILURES):
                await request.show(shown := page, address)
        await asyncio.wait([job.task], timeout=_PROGRESS_EVERY)
    if not job.task.done() or job.task.cancelled() or job.watcher is not request:
        return None
    if not job.task.result():
        await request.show(pages.failed_page(request.say), address)
        return None
    return await load_review(request)
