"""A painter whose pictures can be inspected before they are saved."""

from abc import abstractmethod
from collections.abc import Sequence

from render.context import RenderContext, V
from render.panel import Picture
from render.pictures.canvas import Canvas
from render.presenter import C, Painter
from render.wording import Wording


class Composer(Painter[V, C]):
    @abstractmethod
    def compose(self, context: RenderContext[V]) -> Canvas:
        """The full board."""

    @abstractmethod
    def compose_live(self, context: RenderContext[V]) -> Canvas: ...

    @abstractmethod
    def close_up(self, cards: C, name: str, say: Wording) -> tuple[Canvas, str]:
        """One card, and its alt text. Raises ValueError if the set has no card of that name."""

    def live(self, context: RenderContext[V], highlight: Sequence[str] = ()) -> Picture:
        canvas = self.compose_live(context)
        if highlight:
            canvas.dim_all_but(highlight)
        for part in highlight:
            canvas.highlight(part)
        # It is uploaded at many moves. This level makes it smaller than level 1 in almost the same time.
        return canvas.picture(self.alt(context), compression=2)

    def board(self, context: RenderContext[V]) -> Picture:
        return self.compose(context).picture(self.alt(context))

    def card(self, cards: C, name: str, say: Wording) -> Picture:
        canvas, alt = self.close_up(cards, name, say)
        return canvas.picture(alt)
