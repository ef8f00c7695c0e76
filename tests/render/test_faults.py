from data.cards.faults import Flaw
from engine.faults import Fault
from render.faults import fault_lines
from render.wording import Wording

FAULT = Fault(
    Flaw.UNKNOWN_WORD,
    ("card", 3, "makes"),
    {
        "entry": "**Mill**",
        "value": "@everyone\n" + "x" * 5000,
        "known": ("stone", "wood"),
        "suggestion": "wood",
    },
)


def test_a_line_gives_the_card_the_field_the_fault_and_a_suggestion():
    value = "@everyone " + "x" * 37 + "…"
    assert fault_lines([FAULT], Wording(), markdown=False) == [
        f"card 4 (**Mill**), makes: “{value}” is not one of: stone, wood. Did you mean “wood”?"
    ]


def test_users_text_is_neither_markdown_nor_a_ping_in_a_message():
    (line,) = fault_lines([FAULT], Wording("fr"), markdown=True)
    assert line.startswith(r"card 4 (\*\*Mill\*\*), makes")
    assert "@everyone" not in line
    assert "Vouliez-vous dire" in line
