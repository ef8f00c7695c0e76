"""Try again: a game's own controls, working on a copy of a past position.

They carry the attempt's step, negated, where a table's controls carry its prompt.
"""

from dataclasses import dataclass, field

from cogs.components import Address
from cogs.computers.reviews import ReviewJobs
from cogs.interactions.game_actions import typed_number
from cogs.interactions.request import Request
from cogs.interactions.review_loader import LoadedReview, ReviewLoader
from cogs.publishing.renderer import Renderer
from data.reviews import ReviewStore
from engine.protocol import Refused
from engine.review.attempts import Attempt, attempt
from engine.review.model import Clicks, Moment, ReviewRefusal
from engine.table.refusals import TableRefusal
from render.games import PRESENTERS
from render.ids import unpack
from render.panel import Ask, Intent, Open, Page, Play
from render.review.attempts import QUESTION, attempt_page, context_in, verdict_page
from render.review.pages import may_try


def is_attempt(address: Address) -> bool:
    return address.prompt < 0


def _moment(loaded: LoadedReview, clicks: Clicks) -> Moment:
    return loaded.reviewed.review.mistakes[clicks.place - 1]


def _tried(loaded: LoadedReview, clicks: Clicks) -> Attempt:
    reviewed = loaded.reviewed
    return attempt(reviewed.game, reviewed.at(_moment(loaded, clicks)).view, clicks.made)


@dataclass
class ReviewAttempts:
    loader: ReviewLoader
    store: ReviewStore
    jobs: ReviewJobs
    renderer: Renderer
    _judging: set[int] = field(default_factory=set)  # Users.

    async def begin(self, request: Request, loaded: LoadedReview, place: int) -> None:
        if not may_try(loaded.reviewed, place):
            raise Refused(TableRefusal.STALE)
        clicks = Clicks(place)
        await self._show(request, loaded, clicks, await self._keep(loaded, clicks), QUESTION)

    async def handle(self, request: Request, intent: Intent | str) -> None:
        loaded = await self.loader.load(request, request.address.table)
        if loaded is None or loaded.stored.attempt is None or loaded.stored.step != -request.address.prompt:
            raise Refused(ReviewRefusal.OLD_ATTEMPT)
        clicks, game = loaded.stored.attempt, loaded.reviewed.game
        context = context_in(loaded.reviewed, _tried(loaded, clicks))
        if isinstance(intent, Ask):
            intent = PRESENTERS[game].answer(context, intent, typed_number(request, intent))
        try:
            intent = unpack(intent, loaded.session.rules) if isinstance(intent, str) else intent
        except ValueError:
            raise Refused(ReviewRefusal.OLD_ATTEMPT) from None
        match intent:
            case Open(page):
                await self._show(request, loaded, clicks, loaded.stored.step, page)
            case Play(actions):
                clicks = Clicks(clicks.place, (*clicks.made, actions))
                try:
                    tried = _tried(loaded, clicks)
                except Refused as refused:
                    await request.reply.tell(PRESENTERS[game].reason(context, refused.reason))
                    return
                if tried.over:
                    await self._judge(request, loaded, clicks, tried)
                else:
                    await self._show(request, loaded, clicks, await self._keep(loaded, clicks), QUESTION)
            case _:
                raise Refused(ReviewRefusal.OLD_ATTEMPT)

    async def _keep(self, loaded: LoadedReview, clicks: Clicks | None) -> int:
        if (step := await self.store.keep_attempt(loaded.key, loaded.stored.step, clicks)) is None:
            raise Refused(ReviewRefusal.OLD_ATTEMPT)
        return step

    async def _show(
        self, request: Request, loaded: LoadedReview, clicks: Clicks, step: int, page: Page
    ) -> None:
        moment, tried, pictures = _moment(loaded, clicks), _tried(loaded, clicks), request.reply.may_attach
        panel = await self.renderer.draw(
            lambda: attempt_page(loaded.reviewed, clicks.place, moment, tried, page, pictures)
        )
        await request.reply.show(panel, Address(loaded.key.table, -step))

    async def _judge(self, request: Request, loaded: LoadedReview, clicks: Clicks, tried: Attempt) -> None:
        """One move at a time for each user, so that nobody can fill the workers."""
        if request.user in self._judging:
            raise Refused(ReviewRefusal.STILL_JUDGING)
        reviewed, moment, address = loaded.reviewed, _moment(loaded, clicks), Address(loaded.key.table)
        self._judging.add(request.user)
        try:
            await self._keep(loaded, None)
            await request.reply.show(verdict_page(reviewed, clicks.place, moment, tried.move, None), address)
            verdict = await self.jobs.judge(reviewed.game, reviewed.at(moment).view, moment, tried.move)
        finally:
            self._judging.discard(request.user)
        await request.reply.show(verdict_page(reviewed, clicks.place, moment, tried.move, verdict), address)
