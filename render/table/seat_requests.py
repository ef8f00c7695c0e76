"""An onlooker's request for a computer's seat: the offer to ask, and the question that the host answers."""

from typing import Any

from engine.table.view import TableView
from render.context import RenderContext
from render.panel import Button, Intent, Panel, rows
from render.table_intents import Flag


class AskForSeat(Intent, frozen=True, tag="ask-seat"):
    seat: int


class AnswerSeatRequest(Intent, frozen=True, tag="answer-seat"):
    asker: int
    accept: Flag


def offer_to_ask(table: TableView, context: RenderContext[Any]) -> Panel:
    """An onlooker's My seat page, while there are computers' seats to ask for."""
    buttons = [
        Button(context.say("button-ask-seat", seat=context.plain.name(at)), AskForSeat(at), "primary")
        for at in table.seats_to_ask_for
    ]
    return [context.say("seat-may-ask"), *rows(buttons)]


def request_to_host(table: TableView, context: RenderContext[Any]) -> Panel:
    """The table's question to its host, with a warning if a yes would make the game rated."""
    if (request := table.seat_request) is None:
        return []
    facts = {"user": f"<@{request.user}>", "seat": context.name(request.seat), "host": f"<@{table.host}>"}
    line = context.say("table-seat-request", **facts)
    becomes_rated = table.place.is_server and not (table.rated or table.unrated or table.lacks_rated_options)
    answers = [
        Button(context.say("button-give-seat"), AnswerSeatRequest(request.user, 1), "success"),
        Button(context.say("button-decline-seat"), AnswerSeatRequest(request.user, 0)),
    ]
    return [f"{line} {context.say('table-seat-request-rated')}" if becomes_rated else line, *rows(answers)]
