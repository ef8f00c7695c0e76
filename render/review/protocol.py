"""What each game supplies so that its review can be worded."""

from abc import ABC, abstractmethod
from typing import Generic

from engine.protocol import Action, Reason
from render.context import RenderContext, V


class ReviewWords(ABC, Generic[V]):
    @abstractmethod
    def subject(self, context: RenderContext[V]) -> str:
        """What the viewer's decision is about, in a few words."""

    @abstractmethod
    def step(self, context: RenderContext[V], actor: int, action: Action) -> str:
        """One action in words, given the view just before it. Empty if the action is not worth telling."""

    @abstractmethod
    def idle(self, context: RenderContext[V]) -> str:
        """The words for a decision in which no action is worth telling."""

    def facts(self, context: RenderContext[V], reason: Reason) -> dict[str, str]:
        """Whatever a reason's wording needs that the game's presenter does not supply."""
        return {}
