"""Turning a command's name in a message, such as `/game start`, into a link that can be clicked."""

import re

_COMMAND = re.compile(r"(?<!\\)`/([\w' -]+)`")  # A user's own backtick is escaped.


class CommandLinks:
    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}  # In every language. It is filled once Discord has given the ids.

    def linked(self, text: str, room: int = 2000) -> str:
        """The text with its commands as links, unless that would make it longer than `room`."""
        if "`/" not in text:
            return text
        linked = _COMMAND.sub(lambda found: self.by_name.get(found[1], found[0]), text)
        return linked if len(linked.encode("utf-16-le")) <= 2 * room else text
