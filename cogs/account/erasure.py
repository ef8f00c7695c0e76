"""`/forgetme`: erasing a user from the database, and from the messages and threads that the bot maintains."""

from contextlib import nullcontext

from cogs.dispatch.commands import command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.publishing.threads import drop_host_from_title, reopened
from cogs.timer import now
from cogs.tournaments.service import tournaments_of
from data.erasure import erase_user
from render.table.pages import confirmation
from render.table_intents import ForgetUser


@command(None, "forgetme")
async def ask_first(request: Request) -> None:
    say = request.say
    await request.show(confirmation(say, ForgetUser(), say("confirm-forget"), say("button-forget")))


@handles(ForgetUser)
async def forget(request: Request, _: ForgetUser) -> None:
    """Erase the user who asks, in every server, those of other processes included."""
    services, client, guild = request.services, request.interaction.client, request.interaction.guild
    await services.review_jobs.stop_for(request.user)
    await tournaments_of(request).forget(request.user)  # First, so that none seats the user at a new table.
    changed = await erase_user(services, services.tables, request.user)
    await services.erasures.add(request.user, now())  # Last, so that a backup made meanwhile is erased again.
    await services.wal.truncate()
    await request.done(request.say("done-forgotten"))

    for table in changed:
        async with reopened(client, table.channel) if table.place.is_server else nullcontext() as thread:
            if thread and not table.tournament:  # Those bear the organiser's words.
                await drop_host_from_title(client, thread)
            failure = await services.tables.publish(table.id)
        # A table whose message could not be changed is kept, with nobody in it, until that works.
        if not table.users and failure is None:
            await services.tables.delete(table.id)
    # A host who left their lobby is in no table any more.
    for thread in guild.threads if guild else ():
        if thread.name.endswith(f" {request.name}"):
            await drop_host_from_title(client, thread)
