"""Checking the body of a message or a form, and writing it into a message."""

import re
from copy import deepcopy

from tests.support.discord_server.errors import error, require
from tests.support.discord_server.model import COMPONENTS_V2, FILE_SIZE, LOADING, File

ROW, BUTTON, SELECT, SECTION, TEXT, GALLERY, LABEL = 1, 2, 3, 9, 10, 12, 18
_LINK = 5
_ATTACHED = "attachment://"


def _within(text, least, most, name):
    """Discord does not say how it counts characters, so an emoji counts as two."""
    size = len((text or "").encode("utf-16-le")) // 2
    require(least <= size <= most and (not least or text.strip()), f"{name} has {size} characters")


def _nested(components):
    for component in components:
        yield component
        yield from _nested(component.get("components", ()))
        yield from _nested(component[key] for key in ("accessory", "component") if key in component)


def _check_component(part):
    children = part.get("components", ())
    if part["type"] == ROW:
        buttons = all(child["type"] == BUTTON for child in children)
        require(1 <= len(children) <= (5 if buttons else 1), "a row holds 1 to 5 buttons, or 1 menu")
    elif part["type"] == BUTTON:
        _within(part.get("label"), 0 if part.get("emoji") else 1, 80, "a button's label")
        require(("url" in part) == (part["style"] == _LINK) != ("custom_id" in part), "a link or an id")
        _within(part.get("url"), 0, 512, "a button's link")
    elif part["type"] == SELECT:
        options = part["options"]
        require(1 <= len(options) <= 25, "a menu holds 1 to 25 options")
        require(len({option["value"] for option in options}) == len(options), "an option's value repeats")
        chosen = sum(bool(option.get("default")) for option in options)
        require(chosen <= part.get("max_values", 1) <= len(options), "too many options are chosen")
        _within(part.get("placeholder"), 0, 150, "a placeholder")
        for option in options:
            for name, least in (("label", 1), ("value", 1), ("description", 0)):
                _within(option.get(name), least, 100, f"an option's {name}")
    elif part["type"] == SECTION:
        require(1 <= len(children) <= 3 and "accessory" in part, "a section holds 1 to 3 texts")
    elif part["type"] == TEXT:
        _within(part["content"], 1, 4000, "a text")
    elif part["type"] == GALLERY:
        require(1 <= len(part["items"]) <= 10, "a gallery holds 1 to 10 items")
        for item in part["items"]:
            _within(item.get("description"), 0, 1024, "alt text")
    elif part["type"] == LABEL:
        _within(part["label"], 1, 45, "a form's label")
        _within(part.get("description"), 0, 100, "a label's description")


def _check_components(parts):
    require(len(parts) <= 40, f"{len(parts)} components")
    _within("".join(part["content"] for part in parts if part["type"] == TEXT), 0, 4000, "all the text")
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    require(len(ids) == len(set(ids)), "a custom_id repeats")
    for custom_id in ids:
        _within(custom_id, 1, 100, "a custom_id")
    for part in parts:
        _check_component(part)


def check_form(form):
    _within(form["title"], 1, 45, "a form's title")
    _within(form["custom_id"], 1, 100, "a custom_id")
    require(1 <= len(form["components"]) <= 5, "a form holds 1 to 5 components")
    _check_components(list(_nested(form["components"])))


def _files(message, body, uploads):
    """The files that the message will have, and those of them that this request may name."""
    if any(len(data) > FILE_SIZE for _, data in uploads):
        raise error(40005)
    require(all(data for _, data in uploads), "a file is empty")
    new = [File(name, data) for name, data in uploads]
    if "attachments" not in body:
        return message.files + new, new
    held, kept, named = {str(file.id): file for file in message.files}, [], []
    for listed in body["attachments"]:
        if file := held.get(str(listed["id"])):
            kept.append(file)
            named += [file] if listed.get("filename") == file.name else []
        else:
            require(int(listed["id"]) < len(new), f"attachment {listed['id']} is not on this message")
    require(len(body["attachments"]) == len(kept + new), "an upload is not listed in attachments")
    return kept + new, named + new


def _link_media(parts, files):
    by_name = {file.name: file for file in files}
    for holder in [item for part in parts for item in part.get("items", [part])]:
        media = holder.get("media") or holder.get("file")
        if media and media["url"].startswith(_ATTACHED):
            file = by_name.get(media["url"].removeprefix(_ATTACHED))
            require(file, f"{media['url']} is neither uploaded nor listed by id and filename")
            media |= {"url": file.url, "proxy_url": file.url, "attachment_id": str(file.id)}


def _mentioned(text, allowed):
    named = set(map(int, re.findall(r"<@!?(\d+)>", text)))
    parsed, users = allowed.get("parse", ()), allowed.get("users", ())
    require(not ("users" in parsed and users) and len(users) <= 100, "allowed_mentions contradicts itself")
    return named if "users" in parsed else named & set(map(int, users))


def write(message, body, uploads):
    """Fill a new message, or edit one. A refusal leaves it as it was."""
    # Discord would take this, and parse every mention in the text, whatever the first request allowed.
    require("allowed_mentions" in body, "allowed_mentions is missing")
    require(not body.get("embeds"), "the stand-in knows no embeds")
    flags = (message.flags | body.get("flags", 0)) & ~LOADING
    content = body.get("content", message.content) or ""
    components = deepcopy(body.get("components", message.components))
    parts = list(_nested(components))
    files, nameable = _files(message, body, uploads)
    if not (content.strip() or components or files):
        raise error(50006)
    _within(content, 0, 2000, "content")
    require(len(files) <= 10, f"{len(files)} files")
    if flags & COMPONENTS_V2:
        require(not content, "a Components V2 message has no content")
    else:
        require(len(components) <= 5 and all(top["type"] == ROW for top in components), "up to 5 rows")
    _check_components(parts)
    _link_media(parts, nameable)
    for number, part in enumerate(parts, 1):
        part.setdefault("id", number)
    text = "\n".join([content, *(part["content"] for part in parts if part["type"] == TEXT)])
    message.mentioned = _mentioned(text, body["allowed_mentions"])
    message.flags, message.content, message.components, message.files = flags, content, components, files
