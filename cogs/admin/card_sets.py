"""A server's own card sets: downloading one to edit, and uploading one after seeing what it changes."""

import asyncio
import io
import re
from collections.abc import Sequence
from pathlib import PurePath
from time import monotonic

import discord
from discord.app_commands import Range

from cogs.admin.settings import setting, show_settings
from cogs.dispatch.access import require_manager
from cogs.dispatch.errors import Declined
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from data.cards.coercer import tidy
from data.cards.faults import BadCardSet
from data.cards.files import doubtful_names, largest, read_card_file
from data.stores.card_sets import NamedSet
from engine.card_changes import card_changes
from engine.players.trial import TrialGame, summary, trial_game
from render.faults import fault_lines
from render.limits import shorten
from render.table import card_sets as pages
from render.table.paging import pages_of
from render.wording import escape

LONGEST_NAME = 40
TRIAL_GAMES, TRIAL_SECONDS = 200, 10


@setting("export-cards")
async def export_cards(request: Request, game: str) -> None:
    request.require_attaching()
    say, (cards, name) = request.say, await request.services.sets.in_force(request.guild, game)

    def write() -> bytes:
        from data.cards.workbook_writer import write_workbook  # It loads numpy, which most runs do without.

        return write_workbook(game, cards, say)

    workbook = await request.services.renderer.draw(write)
    stem = re.sub(r"[^\w-]+", "_", name or "").strip("_") or game  # Sent back, the set keeps its name.
    file = discord.File(io.BytesIO(workbook), f"{stem}.xlsx")
    await request.send_line(say("cards-workbook", game=say(f"game-{game}")), file)


@setting("cards", name="set-name")
async def upload_cards(
    request: Request, file: discord.Attachment, name: Range[str, 1, LONGEST_NAME] = ""
) -> None:
    if file.size > (most := largest(file.filename)):
        raise Declined(request.say("settings-too-large", size=-(-file.size // 1024), most=most // 1024))
    raw = await file.read()
    try:
        game, cards = await asyncio.to_thread(read_card_file, file.filename, raw)
    except BadCardSet as bad:
        await _list_faults(request, bad)
        return
    name = shorten(tidy(name) or tidy(PurePath(file.filename).stem.replace("_", " ")), LONGEST_NAME)
    upload = await request.services.sets.propose(request.guild, game, pending := NamedSet(cards, name))
    doubtful = await asyncio.to_thread(doubtful_names, file.filename, raw, cards)
    await _show_changes(request, pages.ShowUpload(game, upload, 1), pending, doubtful)


@setting("reset-cards")
async def reset_cards(request: Request, game: str) -> None:
    await _put_in_force(request, game, None)
    await show_settings(request, "settings-saved")


async def _put_in_force(request: Request, game: str, chosen: NamedSet | None) -> None:
    """Use a set for the server's new games, or with None the built-in one. Open lobbies are redrawn."""
    services = request.services
    await services.sets.put_in_force(request.guild, game, chosen)
    services.tables.publish_later(
        lobby.id for lobby in await services.index.with_status(request.guild, "lobby")
    )


@handles(pages.ShowUpload, pages.TryUpload, pages.AcceptUpload, pages.DiscardUpload)
async def answer_upload(request: Request, intent: pages.AboutUpload) -> None:
    """Answer the buttons under an upload: turn a page, simulate, accept or discard."""
    await require_manager(request)
    say, game, sets = request.say, intent.game, request.services.sets
    if (pending := await sets.proposed(request.guild, game, intent.upload)) is None:
        await request.show([say("upload-outdated")])
    elif isinstance(intent, pages.ShowUpload):
        await _show_changes(request, intent, pending)
    elif isinstance(intent, pages.TryUpload):
        await _simulate(request, intent, pending)
    elif isinstance(intent, pages.AcceptUpload):
        await _put_in_force(request, game, pending)
        await request.show([say("upload-saved", game=say(f"game-{game}"), name=escape(pending.name or ""))])
    else:
        await sets.discard(request.guild, game)
        await request.show([say("done-cancelled")])


async def _show_changes(
    request: Request, page: pages.ShowUpload, pending: NamedSet, doubtful: Sequence[str] = ()
) -> None:
    """Show one page of what an upload would change."""
    services, say = request.services, request.say
    present = await services.sets.in_force(request.guild, page.game)
    changes = await services.renderer.draw(lambda: card_changes(present.cards, pending.cards))
    board = await services.renderer.draw(lambda: pages.opening_board(page.game, pending.cards, say))
    await request.show(pages.changes_page(page, pending.name or "", changes, board, say, doubtful))


async def _simulate(request: Request, intent: pages.TryUpload, pending: NamedSet) -> None:
    """Have computers play with an uploaded set, and show how it went.

    The games run one at a time, so that computers at real tables still get their turns.
    """
    games: list[TrialGame] = []
    with request.alone("trial", request.guild, otherwise=Declined(request.say("upload-trying-already"))):
        await request.tell(request.say("upload-trying", seconds=TRIAL_SECONDS))
        until = monotonic() + TRIAL_SECONDS
        while not games or (len(games) < TRIAL_GAMES and monotonic() < until):
            games.append(
                await request.services.search.run(trial_game, intent.game, pending.cards, len(games))
            )
    await request.show(pages.trial_page(intent, pending.name or "", summary(games), request.say))


async def _list_faults(request: Request, bad: BadCardSet) -> None:
    """List every fault of an uploaded file: in the message if they fit, and otherwise in an attached file."""
    say = request.say
    heading = say("settings-faults", count=len(bad.faults))
    first, *more = pages_of(f"- {line}" for line in fault_lines(bad.faults, say, markdown=True))
    if more and request.may_attach:
        text = "\n".join(fault_lines(bad.faults, say, markdown=False))
        await request.send_line(heading, discord.File(io.BytesIO(text.encode()), "faults.txt"))
    else:
        await request.show([heading, *first, *([say("settings-more-faults")] if more else [])])
