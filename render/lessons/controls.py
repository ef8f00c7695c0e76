"""A game's own question and controls, cut down to what a lesson has taught, with the step's move marked."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.lessons.script import Lesson
from render.height import packed_rows
from render.limits import BUTTON_LABEL, OPTION_TEXT, shorten
from render.panel import Button, Buttons, Intent, Menu, Option, Panel, Play
from render.wording import Wording, escape

_POINTER = "👉"


def buttons_of(panel: Panel) -> Iterator[Button]:
    return (button for block in panel if isinstance(block, Buttons) for button in block.buttons)


class StepControls:
    """`asked` is what the real table has at this step, and `move_name` names the step's move."""

    def __init__(self, lesson: Lesson, at: int, asked: Panel, move_name: str, say: Wording) -> None:
        self._lesson, self._at, self._step, self._say = lesson, at, lesson.steps[at], say
        self._move = Play(self._step.move)
        self._has_button = any(button.intent == self._move for button in buttons_of(asked))
        self._asked = asked
        self.controls = list(self._controls(asked))
        if self._control() is None:  # It is on another page, or in a menu before menus are taught.
            self.controls[:0] = [
                Buttons((self._marked(Button(shorten(move_name, BUTTON_LABEL), self._move)),))
            ]

    def _is_taught(self, intent: Intent) -> bool:
        if isinstance(intent, Play):
            return self._lesson.has_taught(self._at, intent.actions)
        return self._lesson.has_revealed(self._at, "pages")

    def lines(self, with_notes: bool) -> Iterator[str]:
        """The question, with the small print that has been taught and is about no hidden button."""
        lesson, at, aided = self._lesson, self._at, not self._step.unaided
        notes = aided and with_notes and lesson.has_revealed(at, "notes")
        move_note = aided and lesson.has_revealed(at, "move-note")
        named = {f"**{escape(button.label)}**": button.intent for button in buttons_of(self._asked)}
        for line in (line for block in self._asked if isinstance(block, str) for line in block.split("\n")):
            about = next((intent for name, intent in named.items() if name in line), None)
            is_taught = notes and (about is None or self._is_taught(about))
            if not line.startswith("-# ") or is_taught or (move_note and about == self._move):
                yield line

    def _marked(self, button: Button) -> Button:
        """The step's move is green and all others are grey. In a step without aid, none stands out."""
        aided = button.intent == self._move and not self._step.unaided
        return replace(button, style="success" if aided else "secondary")

    def _controls(self, asked: Panel) -> Iterator[Buttons | Menu]:
        for block in asked:
            if isinstance(block, Buttons):
                taught = [self._marked(one) for one in block.buttons if self._is_taught(one.intent)]
                yield from (row for row in packed_rows(taught) if isinstance(row, Buttons))
            elif isinstance(block, Menu):
                options = [option for option in block.options if self._is_taught(option.intent)]
                if options and self._lesson.has_revealed(self._at, "menus"):
                    yield self._menu(block.placeholder, options)

    def _menu(self, placeholder: str, options: list[Option]) -> Menu:
        """A menu that holds the step's move is pointed at, and has that move first."""
        move = next((option for option in options if option.intent == self._move), None)
        if move is None or self._has_button or self._step.unaided:
            return Menu(placeholder, tuple(options))
        first = replace(move, label=shorten(f"{_POINTER} {move.label}", OPTION_TEXT))
        return Menu(
            f"{_POINTER} {placeholder}", (first, *(option for option in options if option is not move))
        )

    def _control(self) -> Button | Option | None:
        """The control that makes the step's move: a button, if there is one."""
        options = (option for block in self.controls if isinstance(block, Menu) for option in block.options)
        choices: list[Button | Option] = [*buttons_of([*self.controls]), *options]
        return next((choice for choice in choices if choice.intent == self._move), None)

    def instruction(self) -> str:
        """Which control to use, in words, since not everyone sees a colour."""
        control = self._control()
        assert control is not None
        if isinstance(control, Button):
            return f"{_POINTER} {self._say('lesson-press', label=escape(control.label))}"
        name = control.label.removeprefix(_POINTER).partition(":")[0].strip()  # What follows is its effect.
        return f"{_POINTER} {self._say('lesson-pick', label=escape(name))}"
