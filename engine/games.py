"""The games that Magnate hosts."""

from engine.auction.rules import INDUSTRIA, INDUSTRY
from engine.protocol import Rules
from engine.rusty.rules import RUSTY

GAMES: dict[str, Rules] = {rules.name: rules for rules in (INDUSTRIA, INDUSTRY, RUSTY)}
