"""What a move would have done, for a learner who chose it in place of the lesson's."""

from collections.abc import Sequence

from engine.protocol import Action
from engine.rusty.actions import Build, Decline, End, Post, Propose, Ready, Reprice
from render.rusty.effects import after_move, net_change
from render.rusty.words import Words

# These change nothing that can be counted, so each has a sentence of its own.
_TOLD_IN_WORDS = (Decline, Post, Propose, Ready, Reprice)


def would_do(words: Words, actions: Sequence[Action]) -> str:
    view, say, last = words.view, words.say, actions[-1]
    assert view.seat is not None
    if isinstance(last, End):
        return say("would-end")
    net = net_change(words, after_move(view, view.seat, actions), view.seat)
    if not net and isinstance(last, _TOLD_IN_WORDS):
        return say(f"would-{type(last).__name__.lower()}")
    net = net or say("rusty-free")
    if isinstance(last, Build):
        return say(
            "would-add",
            building=words.building(last.building),
            does=words.function(last.building, 1),
            net=net,
        )
    return say("would-change", net=net)
