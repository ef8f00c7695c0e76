"""Try again: a game's own controls, working on a copy of a past position.

They carry the attempt's step, negated, where a table's controls carry its prompt.
"""

from cogs.components import Address
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.play.moves import typed_number
from cogs.reviews.loading import LoadedReview, load_review
from engine.protocol import Refused
from engine.review.attempts import Attempt, attempt
from engine.review.model import Clicks, Moment, ReviewRefusal
from engine.table.refusals import TableRefusal
from engine.table.replay import public_history
from render.games import PRESENTERS
from render.ids import PackedMove
from render.panel import Ask, Intent, Open, Page, Play, SkipOptional
from render.review.attempts import QUESTION, attempt_page, context_in, verdict_page
from render.review.pages import may_try


def _moment(loaded: LoadedReview, clicks: Clicks) -> Moment:
    return loaded.reviewed.review.mistakes[clicks.place - 1]


def _tried(loaded: LoadedReview, clicks: Clicks) -> Attempt:
    reviewed = loaded.reviewed
    return attempt(reviewed.game, reviewed.at(_moment(loaded, clicks)).view, clicks.made)


async def begin_attempt(request: Request, loaded: LoadedReview, place: int) -> None:
    if not may_try(loaded.reviewed, place):
        raise Refused(TableRefusal.STALE)
    await _show(request, loaded, Clicks(place), await _keep(request, loaded, Clicks(place)), QUESTION)


@handles(PackedMove, Open, Ask, SkipOptional, on_copy=True)
async def try_move(request: Request, intent: Intent) -> None:
    loaded = await load_review(request)
    if loaded is None or loaded.stored.attempt is None or loaded.stored.step != -request.address.prompt:
        raise Refused(ReviewRefusal.OLD_ATTEMPT)
    clicks, presenter = loaded.stored.attempt, PRESENTERS[loaded.reviewed.game]
    context = context_in(loaded.reviewed, _tried(loaded, clicks))
    if isinstance(intent, Ask):
        intent = presenter.answer(context, intent, typed_number(request, intent))
    match intent.read(loaded.session.rules) if isinstance(intent, PackedMove) else intent:
        case Open(page):
            await _show(request, loaded, clicks, loaded.stored.step, page)
        case Play(actions):
            clicks = Clicks(clicks.place, (*clicks.made, actions))
            try:
                tried = _tried(loaded, clicks)
            except Refused as refused:
                await request.tell(presenter.reason(context, refused.reason))
                return
            if tried.over:
                await _judge(request, loaded, clicks, tried)
            else:
                await _show(request, loaded, clicks, await _keep(request, loaded, clicks), QUESTION)
        case _:
            raise Refused(ReviewRefusal.OLD_ATTEMPT)


async def _keep(request: Request, loaded: LoadedReview, clicks: Clicks | None) -> int:
    if (step := await request.services.reviews.keep_attempt(loaded.key, loaded.stored.step, clicks)) is None:
        raise Refused(ReviewRefusal.OLD_ATTEMPT)
    return step


async def _show(request: Request, loaded: LoadedReview, clicks: Clicks, step: int, page: Page) -> None:
    moment, tried, pictures = _moment(loaded, clicks), _tried(loaded, clicks), request.may_attach
    panel = await request.services.renderer.draw(
        lambda: attempt_page(loaded.reviewed, clicks.place, moment, tried, page, pictures)
    )
    await request.show(panel, Address(loaded.key.table, -step))


async def _judge(request: Request, loaded: LoadedReview, clicks: Clicks, tried: Attempt) -> None:
    """Judge the move that was tried. A user gets one at a time, so that nobody can fill the workers."""
    reviewed, moment, address = loaded.reviewed, _moment(loaded, clicks), Address(loaded.key.table)
    with request.alone("judging", request.user, otherwise=Refused(ReviewRefusal.STILL_JUDGING)):
        await _keep(request, loaded, None)
        await request.show(verdict_page(reviewed, clicks.place, moment, tried.move, None), address)
        verdict = await request.services.review_jobs.judge(
            reviewed.game,
            reviewed.at(moment).view,
            moment,
            tried.move,
            public_history(loaded.deal, loaded.log),
        )
    await request.show(verdict_page(reviewed, clicks.place, moment, tried.move, verdict), address)
