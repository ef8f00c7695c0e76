"""What a bot does only once, done before it is forked, so that each fork starts quickly."""

from random import Random

from typer.testing import CliRunner

import bot  # noqa: F401
from cli.main import app
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from render.context import RenderContext
from render.pictures.painters import PAINTERS
from render.wording import LANGUAGES, Wording


def main():
    CliRunner().invoke(app, ["run", "surplus"])  # It is refused, once typer has imported its parsers.
    for language in LANGUAGES:
        Wording(language)("language-name")
    for game, rules in GAMES.items():
        view = rules.deal(builtin_cards(game), 4, rules.options, Random(0)).view(None)
        PAINTERS[game].live(RenderContext(view, ("Ada", "Bo", "Cy", "Di"), Wording()))
