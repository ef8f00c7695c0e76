"""What each REST route does. A handler takes the server, the request, and the parts of the path."""

import re

from tests.support.discord_server import bodies
from tests.support.discord_server import model as m
from tests.support.discord_server.errors import error, plain_error, rate_limited, require

ACKNOWLEDGE_WITHIN = 3
TOKEN_LIFE = 15 * 60
FOLLOW_UPS = 5  # For each interaction through a user's install.
NONCE_LIFE = 120
RENAMES, RENAME_WINDOW = 2, 600
REPLY, THINK, ACKNOWLEDGE, UPDATE, SUGGEST, OPEN_FORM = 4, 5, 6, 7, 8, 9
_CALLBACKS = {
    m.COMMAND: {REPLY, THINK, OPEN_FORM},
    m.COMPONENT: {REPLY, THINK, ACKNOWLEDGE, UPDATE, OPEN_FORM},
    m.AUTOCOMPLETE: {SUGGEST},
    m.FORM: {REPLY, THINK, ACKNOWLEDGE, UPDATE},
}
_ROUTES = []


def route(method, template):
    def register(handler):
        _ROUTES.append((method, template, re.compile(re.sub(r"{\w+}", "([^/]+)", template)), handler))
        return handler

    return register


def find(method, path):
    """The route's template, as Discord's OpenAPI file writes it, its handler, and the path's parts."""
    for verb, template, pattern, handler in _ROUTES:
        if verb == method and (match := pattern.fullmatch(path)):
            return template, handler, match.groups()
    raise plain_error(404)


# Interactions. Their tokens are outside the global rate limit.


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def respond(server, request, _, token):
    interaction = server.interactions.get(token)
    if interaction and interaction.acknowledged is not None:
        raise error(40060)
    if interaction is None or request.time - interaction.sent > ACKNOWLEDGE_WITHIN:
        raise error(10062)
    kind, data = request.body["type"], request.body.get("data") or {}
    require(kind in _CALLBACKS[interaction.type], f"callback {kind} does not fit this interaction")
    if kind == REPLY:
        interaction.original = _reply(server, interaction, data, request.files)
    elif kind == THINK:
        require(not data.get("flags", 0) & ~m.EPHEMERAL, "a deferred reply takes no other flag")
        interaction.original = m.Message(interaction.channel, flags=data.get("flags", 0) | m.LOADING)
        interaction.replies.append(interaction.original)
        server.post(interaction.original)
    elif kind in (ACKNOWLEDGE, UPDATE):
        require(interaction.message, "no message was clicked")
        if kind == UPDATE:
            _edit(server, interaction.message, data, request.files)
        interaction.original = interaction.message
    elif kind == SUGGEST:
        require(len(data["choices"]) <= 25, "more than 25 choices")
        interaction.answer = data
    else:
        bodies.check_form(data)
        interaction.answer = data
    interaction.acknowledged = request.time
    resource = {"message": interaction.original.payload()} if kind in (REPLY, UPDATE) else {}
    return {
        "interaction": {"id": str(interaction.id), "type": interaction.type},
        "resource": {"type": kind, **resource},
    }


def _by_token(server, token):
    interaction = server.interactions.get(token)
    if interaction is None or interaction.acknowledged is None:
        raise error(10015)
    if server.now() - interaction.sent > TOKEN_LIFE:
        raise error(50027)
    return interaction


def _token_message(server, token, name):
    interaction = _by_token(server, token)
    made = {str(reply.id): reply for reply in interaction.replies} | {"@original": interaction.original}
    if (message := made.get(name)) is None or message.id not in server.messages:
        raise error(10008)
    return message


def _reply(server, interaction, body, files):
    message = m.Message(interaction.channel, flags=m.EPHEMERAL if interaction.forced_private else 0)
    _write(message, body, files)
    interaction.replies.append(message)
    server.post(message)
    return message


@route("POST", "/webhooks/{webhook_id}/{webhook_token}")
def follow_up(server, request, _, token):
    interaction = _by_token(server, token)
    if interaction.original and interaction.original.flags & m.LOADING:
        return _edit(server, interaction.original, request.body, request.files)
    interaction.follow_ups += 1
    if interaction.by_user_install and interaction.follow_ups > FOLLOW_UPS:
        raise error(40094)
    return _reply(server, interaction, request.body, request.files).payload()


@route("GET", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def fetch_reply(server, request, _, token, name):
    return _token_message(server, token, name).payload()


@route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def edit_reply(server, request, _, token, name):
    return _edit(server, _token_message(server, token, name), request.body, request.files)


@route("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def delete_reply(server, request, _, token, name):
    server.delete(_token_message(server, token, name))


# Messages.


def _channel(server, channel_id):
    if (channel := server.channels.get(int(channel_id))) is None:
        raise error(10003)
    if not channel.visible or (channel.type == m.VOICE and not channel.permissions.connect):
        raise error(50001)
    return channel


def _own_message(server, channel_id, message_id):
    if (message := _channel(server, channel_id).messages.get(int(message_id))) is None:
        raise error(10008)
    if message.author is not m.BOT:
        raise error(50005)
    return message


def _write(message, body, files):
    if files and not message.channel.permissions.attach_files:
        raise error(50013)
    bodies.write(message, body, files)


def _edit(server, message, body, files):
    if message.id not in server.messages:
        raise error(10008)
    if message.channel.archived:
        raise error(50083)
    _write(message, body, files)
    server.announce("MESSAGE_UPDATE", message)
    return message.payload()


@route("POST", "/channels/{channel_id}/messages")
def send(server, request, channel_id):
    channel, body = _channel(server, channel_id), request.body
    granted = channel.permissions
    if not (granted.send_messages_in_threads if channel.parent else granted.send_messages):
        raise error(50013)
    if channel.locked:
        raise error(160005)
    require(not body.get("flags", 0) & m.EPHEMERAL, "only a reply can be ephemeral")
    require(len(nonce := str(body.get("nonce", ""))) <= 25, "a nonce has at most 25 characters")
    # A nonce belongs to its author, not to a channel.
    earlier, sent = server.nonces.get(nonce, (None, 0))
    if earlier and body.get("enforce_nonce") and request.time - sent < NONCE_LIFE:
        return earlier.payload()
    message = m.Message(channel, nonce=nonce)
    _write(message, body, request.files)
    if nonce:
        server.nonces[nonce] = message, request.time
    if channel.archived:
        server.change(channel, archived=False)
    server.post(message)
    return message.payload()


@route("GET", "/channels/{channel_id}/messages")
def newest_messages(server, request, channel_id):
    channel = _channel(server, channel_id)
    readable = list(channel.messages.values()) if channel.permissions.read_message_history else []
    return [message.payload() for message in readable[:-101:-1]]


@route("PATCH", "/channels/{channel_id}/messages/{message_id}")
def edit(server, request, *path):
    return _edit(server, _own_message(server, *path), request.body, request.files)


@route("DELETE", "/channels/{channel_id}/messages/{message_id}")
def delete(server, request, *path):
    message = _own_message(server, *path)
    if message.channel.archived:
        raise error(50083)
    server.delete(message)


# Channels, threads and members.


def _title(server, name):
    require(1 <= len(name) <= 100, "a thread's name has 1 to 100 characters")
    if any(word in name for word in server.blocked_words):
        raise error(200001)
    return name


@route("GET", "/channels/{channel_id}")
def fetch_channel(server, request, channel_id):
    return _channel(server, channel_id).payload()


@route("POST", "/channels/{channel_id}/threads")
def create_thread(server, request, channel_id):
    parent, kind = _channel(server, channel_id), request.body.get("type", m.PRIVATE_THREAD)
    kinds = {m.TEXT: (m.PUBLIC_THREAD, m.PRIVATE_THREAD), m.ANNOUNCEMENTS: (m.ANNOUNCEMENT_THREAD,)}
    if kind not in kinds.get(parent.type, ()):
        raise error(50024)
    granted = parent.permissions
    if not (granted.create_private_threads if kind == m.PRIVATE_THREAD else granted.create_public_threads):
        raise error(50013)
    if (
        sum(bool(each.parent) and not each.archived for each in parent.guild.channels)
        >= parent.guild.most_threads
    ):
        raise error(160007 if kind == m.ANNOUNCEMENT_THREAD else 160006)
    name = _title(server, request.body["name"])
    return server.add_channel(
        parent.guild, name=name, type=kind, parent=parent, joined=True, owner=m.BOT.id
    ).payload()


@route("PATCH", "/channels/{channel_id}")
def edit_thread(server, request, channel_id):
    thread, body = _channel(server, channel_id), request.body
    if thread.parent is None or thread.locked or "locked" in body:
        raise error(50013)
    if body != {"archived": False} and thread.owner != m.BOT.id and not thread.permissions.manage_threads:
        raise error(50013)
    if thread.archived and body.get("archived", True):
        raise error(50083)
    name = _title(server, body.get("name", thread.name))
    if name != thread.name:
        recent = [time for time in thread.renamed if request.time - time < RENAME_WINDOW]
        if len(recent) >= RENAMES:
            raise rate_limited(recent[0] + RENAME_WINDOW - request.time)
        thread.renamed.append(request.time)
    server.change(thread, name=name, archived=body.get("archived", False))
    return thread.payload()


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def fetch_member(server, request, guild_id, user_id):
    if (guild := server.guilds.get(int(guild_id))) is None or not guild.has_bot:
        raise error(10004)
    if (user := {**guild.members, m.BOT.id: m.BOT}.get(int(user_id))) is None:
        raise error(10007)
    return user.member()


# Logging in.


@route("GET", "/users/@me")
def own_user(server, request):
    return m.BOT.payload()


@route("GET", "/oauth2/applications/@me")
def own_application(server, request):
    about = {"name": m.BOT.name, "description": "", "icon": None, "verify_key": "", "owner": m.BOT.payload()}
    about["integration_types_config"] = {"0": {}, **({"1": {}} if server.user_installs else {})}
    return {"id": str(m.BOT.id), "bot_public": True, "bot_require_code_grant": False, **about}


@route("GET", "/gateway/bot")
def gateway_address(server, request):
    limit = server.gateway.login_limit()
    return {"url": server.gateway_url, "shards": 1, "session_start_limit": limit}


@route("GET", "/applications/{application_id}/commands")
def list_commands(server, request, _):
    return server.commands


def _check_command(command):
    for name in (command["name"], *(command.get("name_localizations") or {}).values()):
        require(re.fullmatch(r"[-_'\w]{1,32}", name) and name == name.lower(), f"the name {name!r}")
    for text in (command["description"], *(command.get("description_localizations") or {}).values()):
        require(1 <= len(text) <= 100, f"the description {text!r}")
    options = command.get("options", ())
    require(max(len(options), len(command.get("choices", ()))) <= 25, "more than 25 options or choices")
    for option in options:
        _check_command(option)


@route("PUT", "/applications/{application_id}/commands")
def replace_commands(server, request, application):
    for command in request.body:
        _check_command(command)
        # Discord would take this, and offer the command wherever the application's settings allow.
        require(command.get("integration_types") and command.get("contexts"), "where it is offered is unset")
        require(server.user_installs or 1 not in command["integration_types"], "user installs are off")
    server.commands = [
        {**command, "id": str(m.snowflake()), "application_id": application, "version": "1"}
        for command in request.body
    ]
    return server.commands
