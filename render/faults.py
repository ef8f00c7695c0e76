"""A card set's faults, in words."""

from collections.abc import Callable, Iterable

from engine.faults import Fault
from render.wording import Wording, escape, one_line

_LONGEST = 48


def fault_lines(faults: Iterable[Fault], say: Wording, markdown: bool) -> list[str]:
    """A line for each fault, such as `card 4 (Sawmill), needs: “wod” is unknown. Did you mean “wood”?`"""

    def quote(text: str) -> str:
        text = one_line(text)
        short = text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"
        return escape(short) if markdown else short

    return [_line(fault, say, quote) for fault in faults]


def _line(fault: Fault, say: Wording, quote: Callable[[str], str]) -> str:
    facts: dict[str, int | str] = {}
    for name, fact in fault.facts.items():
        if isinstance(fact, tuple):
            facts[name] = say.listed(fact)
        else:
            facts[name] = quote(fact) if isinstance(fact, str) else fact
    problem = say(fault.why, **facts)
    if "suggestion" in facts:
        problem += " " + say("fault-suggestion", suggestion=facts["suggestion"])
    if cell := fault.cell:
        places = [
            cell.sheet and say("fault-sheet", sheet=quote(cell.sheet)),
            cell.row
            and say("fault-row", row=str(cell.row)) + (f" ({facts['entry']})" if "entry" in facts else ""),
            cell.column and say("fault-column", column=cell.column, heading=quote(cell.heading)),
        ]
        place = ", ".join(str(place) for place in places if place)
        return say("fault-at", place=place, problem=problem) if place else problem
    if not fault.path:
        return problem

    # Keys are shown as the file spells them, in any language. A list's entries are counted from 1.
    steps: list[str] = []
    for step in fault.path:
        if isinstance(step, str):
            steps.append(quote(step))
        else:
            steps[-1] += f" {step + 1}"
    if "entry" in facts:
        steps[0] += f" ({facts['entry']})"
    return say("fault-at", place=", ".join(steps), problem=problem)
