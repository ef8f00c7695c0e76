"""What the controls of the page "Tell me when a table opens" do."""

from cogs.dispatch.access import require_not_banned
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.timer import now
from engine.games import GAMES
from engine.protocol import Refused
from engine.table.refusals import TableRefusal
from render.home import back_button
from render.table.alerts import SetTableAlert, ShowTableAlerts, StopTableAlerts, alerts_page


@handles(ShowTableAlerts)
async def show_alerts(request: Request, _: object = None) -> None:
    request.require_server()
    services = request.services
    chosen = await services.alert_store.games_of(request.guild, request.user)
    own = await services.preferences.of(request.user)
    await request.show(alerts_page(chosen, own.mentions, back_button(request.say), request.say))


@handles(SetTableAlert)
async def set_alert(request: Request, intent: SetTableAlert) -> None:
    if intent.game not in GAMES:
        raise Refused(TableRefusal.STALE)
    store = request.services.alert_store
    if intent.on:
        request.require_server()
        await require_not_banned(request)
        await store.switch_on(request.guild, request.user, intent.game, now())
    else:
        await store.switch_off(request.guild, request.user, intent.game)
    await show_alerts(request)


@handles(StopTableAlerts)
async def stop_alerts(request: Request, _: StopTableAlerts) -> None:
    await request.services.alert_store.switch_off(request.guild, request.user)
    await show_alerts(request)
