"""Reading a message as a user would, and checking a request against Discord's documented limits."""

from dataclasses import dataclass

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12


def parts(components):
    for component in components:
        yield component
        yield from parts(component.get("components", ()))


def text(message):
    lines = [part["content"] for part in parts(message.components) if part["type"] == TEXT]
    return "\n".join(filter(None, [message.content, *lines]))


def pictures(message):
    return [item for part in parts(message.components) if part["type"] == GALLERY for item in part["items"]]


@dataclass(frozen=True)
class Control:
    label: str
    custom_id: str
    value: str | None = None  # Of a menu's option.

    @property
    def meaning(self):
        return self.value.partition(":")[2] if self.value else self.custom_id.split(":", 3)[3]


def controls(message):
    found = []
    for part in parts(message.components):
        if part["type"] == BUTTON and not part.get("disabled"):
            found.append(Control(part["label"], part["custom_id"]))
        elif part["type"] == SELECT:
            found += [
                Control(option["label"], part["custom_id"], option["value"]) for option in part["options"]
            ]
    return found


def labels(message):
    return [control.label for control in controls(message)]


def _units(words):
    return len(words.encode("utf-16-le")) // 2


def check_limits(body):
    """The limits that the simulator lets through."""
    body = body.get("data") or body
    assert _units(body.get("content") or "") <= 2000
    assert len(body.get("attachments") or ()) <= 10
    assert len(str(body.get("nonce", ""))) <= 25
    assert len(body.get("choices") or ()) <= 25
    assert _units(body.get("title", "")) <= 45
    every = list(parts(body.get("components") or ()))
    assert len(every) <= 40
    assert sum(_units(part["content"]) for part in every if part["type"] == TEXT) <= 4000
    ids = [part["custom_id"] for part in every if "custom_id" in part]
    assert len(ids) == len(set(ids)) and all(1 <= len(custom_id) <= 100 for custom_id in ids)
    for part in every:
        if part["type"] == BUTTON:
            assert part["label"].strip() and _units(part["label"]) <= 80
        elif part["type"] == SELECT:
            values = [option["value"] for option in part["options"]]
            assert 1 <= len(values) <= 25 and len(set(values)) == len(values)
            assert _units(part["placeholder"]) <= 150
            for option in part["options"]:
                assert all(
                    _units(option.get(field) or "") <= 100 for field in ("label", "value", "description")
                )
        elif part["type"] == GALLERY:
            assert all(1 <= _units(item["description"]) <= 1024 for item in part["items"])
