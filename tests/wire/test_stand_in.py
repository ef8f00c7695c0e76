"""The stand-in refuses what it claims to. Otherwise "no request was refused" would mean nothing."""

import os
from contextlib import asynccontextmanager
from functools import partial

import aiohttp
import pytest

from tests.support.discord_server import bodies
from tests.support.discord_server.errors import Refusal
from tests.support.discord_server.model import COMMAND, COMPONENTS_V2, Channel, Guild, Interaction, Message
from tests.support.discord_server.process import ESCAPED, start_process
from tests.support.discord_server.server import API, GLOBAL_LIMIT, open_server

NOBODY = {"allowed_mentions": {"parse": []}}
GALLERY = {"type": 12, "items": [{"media": {"url": "attachment://board.png"}}]}


def row(*ids, label="Pass"):
    buttons = [{"type": 2, "style": 2, "label": label, "custom_id": each} for each in ids]
    return {"type": 1, "components": buttons}


def pictured():
    message = Message(Channel(Guild()))
    bodies.write(
        message, {"flags": COMPONENTS_V2, "components": [GALLERY], **NOBODY}, [("board.png", b"png")]
    )
    return message


@asynccontextmanager
async def calling():
    async def call(session, method, path, body=None):
        async with session.request(method, API + path, json=body) as response:
            return response, await response.json()

    async with open_server() as server:
        headers = {"Authorization": f"Bot {server.token}"}
        async with aiohttp.ClientSession(server.url, headers=headers) as session:
            yield server, partial(call, session)


def test_an_edit_keeps_a_picture_only_by_its_id_and_filename():
    message = pictured()
    (file,), edit = message.files, {"components": [GALLERY], **NOBODY}
    for listing in ({}, {"attachments": []}, {"attachments": [{"id": file.id}]}):
        with pytest.raises(Refusal, match="neither uploaded nor listed"):
            bodies.write(message, edit | listing, [])
    bodies.write(message, edit | {"attachments": [{"id": file.id, "filename": file.name}]}, [])
    assert message.components[0]["items"][0]["media"]["attachment_id"] == str(file.id)


@pytest.mark.parametrize(
    ("edit", "rule"),
    [
        ({"components": [row("a")]}, "allowed_mentions"),
        ({"components": [row("a" * 101)], **NOBODY}, "custom_id has 101"),
        ({"components": [row("a", "a")], **NOBODY}, "repeats"),
        ({"components": [row(*"abcdef")], **NOBODY}, "a row holds"),
        ({"components": [row("a", label="🙂" * 41)], **NOBODY}, "label has 82"),
        ({"components": [row(str(at)) for at in range(21)], **NOBODY}, "42 components"),
        ({"components": [{"type": 10, "content": "a" * 2001}] * 2, **NOBODY}, "all the text"),
        ({"content": "a", **NOBODY}, "has no content"),
    ],
)
def test_a_body_beyond_a_limit_is_refused(edit, rule):
    with pytest.raises(Refusal, match=rule):
        bodies.write(pictured(), edit, [])


async def test_the_request_after_the_fiftieth_in_a_second_gets_a_429():
    async with calling() as (server, call):
        server.now = lambda: 0
        answers = [await call("GET", "/users/@me") for _ in range(GLOBAL_LIMIT + 1)]
    assert [response.status for response, _ in answers] == [200] * 50 + [429]
    response, body = answers[-1]
    assert response.headers["Via"] and body["global"] and server.refused == server.requests[-1:]


async def test_a_route_has_a_bucket_for_each_channel_and_every_answer_describes_it():
    async with calling() as (server, call):
        server.now, guild = lambda: 0, server.add_guild()
        one, other = (f"/channels/{server.add_channel(guild).id}/messages" for _ in range(2))
        answers = [(await call("POST", path, {"content": "a", **NOBODY}))[0] for path in [one] * 6 + [other]]
    assert [answer.status for answer in answers] == [200] * 5 + [429, 200]
    assert "".join(answer.headers["X-RateLimit-Remaining"] for answer in answers) == "4321004"


async def test_an_interaction_is_answered_once_within_three_seconds_and_its_token_expires():
    async with calling() as (server, call):
        guild = server.add_guild()
        user, channel = server.add_member(guild, "Ada"), server.add_channel(guild)
        prompt, late = (server.interact(Interaction(COMMAND, user, channel, {})) for _ in range(2))

        async def code(interaction):
            path = f"/interactions/{interaction.id}/{interaction.token}/callback"
            return (await call("POST", path, {"type": 5}))[1].get("code")

        assert [await code(prompt), await code(prompt)] == [None, 40060]
        server.skipped = 4
        assert await code(late) == 10062
        server.skipped = 901
        assert (await call("POST", f"/webhooks/42/{prompt.token}", {"content": "a"}))[1]["code"] == 50027


async def test_a_member_who_has_left_is_unknown_and_a_thread_is_renamed_only_twice():
    async with calling() as (server, call):
        guild = server.add_guild()
        thread = server.add_channel(guild, type=11, parent=server.add_channel(guild), owner=42)
        user = server.add_member(guild, "Ada")
        assert (await call("GET", f"/guilds/{guild.id}/members/{user.id}"))[1]["user"]["id"] == str(user.id)
        del guild.members[user.id]
        assert (await call("GET", f"/guilds/{guild.id}/members/{user.id}"))[1]["code"] == 10007
        renames = [await call("PATCH", f"/channels/{thread.id}", {"name": name}) for name in "abc"]
        assert [response.status for response, _ in renames] == [200, 200, 429] and thread.name == "b"


@pytest.mark.skipif(os.name == "nt", reason="On Windows it may reach any port of loopback")
async def test_the_process_can_reach_no_port_but_the_stand_ins(tmp_path):
    async with open_server() as server, open_server() as other:
        script = f"import socket\nconnect = lambda: socket.socket().connect(('127.0.0.1', {other.port}))"
        (tmp_path / "stray.py").write_text(script)
        async with start_process(server, tmp_path, ("stray:connect",)) as stray:
            assert await stray.ended() == ESCAPED
