"""simcord's page, made fit for playing in. Only this file uses simcord's private parts.

simcord shows a scenario that stands still between a developer's clicks. A game moves by itself, so here
the page follows the bot and the real clock, and a click counts even if the page was a moment out of date.
What must be done in the browser is in demo.js.
"""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Any, ClassVar

from aiohttp import web
from cachetools import LRUCache
from PIL import Image
from simcord.actors import _component_interaction
from simcord.backend.errors import SetupError
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from cli.demo.server import DemoServer

_TICK = 0.25
_DIRECT_MESSAGES = "Direct message"  # Its name in the menu of channels.
_CONTROLS_KEPT = 4096
_FIRST_CONTROL = 1000  # Above the numbers that simcord gives a message's other components.


class _WithOurFiles(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | {
        f"/{name}": str(Path(__file__).with_name(name)) for name in ("demo.js", "demo.css")
    }
    _STATIC_CONTENT_TYPES: ClassVar[dict[str, str]] = PreviewServer._STATIC_CONTENT_TYPES | {
        _STATIC_FILES["/demo.css"]: "text/css"
    }

    async def _index(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._index(request)
        ours = '<link rel="stylesheet" href="/demo.css"><script type="module" src="/demo.js"></script></head>'
        response.text = str(response.text).replace("</head>", ours).replace("SimCord Preview", "Magnate demo")
        return response


class _OwnPictures(MediaWorker):
    """Trusts the bot's pictures. simcord would start a process to check each, with a visible delay."""

    async def validate(self, key: str, blob: bytes, *, media_time: float | None = None) -> MediaInfo:
        width, height = Image.open(BytesIO(blob)).size
        return MediaInfo("PNG", width, height, 1, 4 * width * height, blob, "image/png")


class DemoPage(Preview):
    _PAGE_LEASE_SECONDS = 7 * 24 * 3600  # A tab that has slept for longer goes blank.

    def __init__(self, server: DemoServer, port: int) -> None:
        super().__init__(
            server.env,
            server.channel,
            tuple(server.members),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._demo = server
        self._server = _WithOurFiles(self, port)
        self._media_worker = _OwnPictures()
        self._one_operation = asyncio.Lock()  # simcord refuses a second, and the page then stops answering.
        self._next_number = count(_FIRST_CONTROL)
        self._numbers: LRUCache[str, int] = LRUCache(_CONTROLS_KEPT)  # By message and control.
        self._controls: LRUCache[str, tuple[Message, dict[str, Any]]] = LRUCache(_CONTROLS_KEPT)  # By key.

    async def run(self) -> None:
        """Keep the bot's timers and the page up to date, until the page is closed."""
        await asyncio.gather(self._run_timers(), self._show_changes())

    async def _run_timers(self) -> None:
        while self._active:
            await asyncio.sleep(_TICK)
            async with self._one_operation:
                with suppress(TimeoutError):
                    await self.env.settle()

    async def _show_changes(self) -> None:
        """Refresh the page when the bot changes a message. With no lock, it works even during a click."""
        shown = len(self.env.http_requests)
        while self._active:
            await asyncio.sleep(_TICK)
            self._demo.keep_time()
            if shown != (shown := len(self.env.http_requests)):
                self._publish_message_pages(reason="refresh")

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._advance_presentation_time()
        self.locale = self._demo.locale(page.viewer.id)
        for message in self.env.backend.messages.get(page.channel_id, {}).values():
            self._number_controls(message)
        super()._publish(page, reason=reason)
        page.snapshot["channels"] = [
            {"id": str(each.id), "name": each.name if each.guild else _DIRECT_MESSAGES}
            for each in self._demo.channels(page.viewer.id).values()
        ]

    def _number_controls(self, message: Message) -> None:
        """Give each control a lasting number, so that a click finds it even after its message changes."""
        for control in walk_components(message.components):
            if "custom_id" in control:
                identity = _identity(message, control)
                if identity not in self._numbers:
                    self._numbers[identity] = next(self._next_number)
                control["id"] = self._numbers[identity]
                self._controls[f"message:{message.id}:component:{control['id']}"] = message, dict(control)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_operation:
            page = self._get_page(context_id)
            self._demo.keep_time()
            self.channel = self._demo.channels(page.viewer.id).get(page.channel_id, self._demo.channel)
            body = {**body, "published_revision": page.revision}
            if body.get("kind") == "focus":
                body |= {"target_id": None, "place": body.get("target_id")}
            elif self._replaced_control(body):
                # simcord wants a message that exists, and the control's own may have been deleted.
                body["target_id"] = self._initial_target(page.viewer, page.channel_id)
            try:
                return await super()._action(context_id, body)
            finally:
                self.channel = self._demo.channel

    def _replaced_control(self, body: Mapping[str, Any]) -> tuple[Message, dict[str, Any]] | None:
        """The control that was used, if the bot has since changed or deleted it."""
        if body.get("kind") in ("click", "select") and (seen := self._controls.get(body["control_key"])):
            message, control = seen
            exists = message.id in self.env.backend.messages.get(message.channel_id, {})
            if not exists or control not in walk_components(message.components):
                return seen
        return None

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if kind == "focus":
            return self._prepare_visit(page, str(body["place"]))
        if kind == "viewer" and self.channel.guild is None:
            # Nobody can read another's direct messages, so the new viewer is taken to their own.
            user = self._viewer(body.get("viewer_id")).id
            return self._prepare_visit(page, str(self._demo.direct_channels[user].id), user)
        if kind == "select" and (seen := self._controls.get(body["control_key"])):
            # The page keeps a menu's pick, and ignores the same pick again, until the menu has a new number.
            self._numbers.pop(_identity(*seen), None)
        if replaced := self._replaced_control(body):
            return self._prepare_late_click(page, *replaced, body.get("values"))
        return super()._prepare_action(page, kind, body)

    def _prepare_late_click(
        self, page: _Page, message: Message, control: dict[str, Any], values: list[str] | None
    ) -> Any:
        """Send the bot a click on a control that has since changed. The bot says if it came too late."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if values is not None:
            data["values"] = values

        async def click(action: _Action, cursor: int) -> dict[str, Any]:
            answered = _component_interaction(page.viewer, message, data)
            return await self._run_interaction_action(page, action, cursor, answered)

        return click

    def _prepare_visit(self, page: _Page, place: str, user: int | None = None) -> Any:
        """Go to `place`: a channel's id, or a channel's and a message's with a slash between.

        With `user`, the page's viewer becomes that member too.
        """
        channel_id, *message_id = map(int, place.split("/"))
        user = user or page.viewer.id
        if (channel := self._demo.channels(user).get(channel_id)) is None:
            raise SetupError("authorized target is unavailable")  # It is deleted, or somebody else's.

        async def visit(action: _Action, cursor: int) -> dict[str, Any]:
            named = [each for each in message_id if each in self.env.backend.messages[channel_id]]
            self._clear_page_assets(page)
            page.channel_id, page.viewer = channel_id, self._demo.actor(user, channel)
            page.target_id = named[0] if named else self._initial_target(page.viewer, channel_id)
            page.window_end_id = page.target_id
            page.generation += 1
            self._reset_queries(page)
            result = self._finish_action(page, action, "settled", cursor)
            self._publish(page, reason="navigation")
            return result

        return visit


def _identity(message: Message, control: dict[str, Any]) -> str:
    return json.dumps([message.id, control | {"id": None}])
