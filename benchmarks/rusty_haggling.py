"""How a normal computer answers offers in Rusty Industry, at the start of each turn of four-player games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import Annotated

import typer

from cli.series import Series, share_text
from data.cards.builtin import builtin_cards
from engine.players.protocol import Effort, PlayerContext
from engine.players.rusty.normal import normal
from engine.players.rusty.suggestions import usual_offers
from engine.rusty.actions import Accept, Decline, Propose
from engine.rusty.game import RustyGame
from engine.rusty.goods import KINDS, NOTHING, only, worth


def _turns(series: Series, games: int) -> Iterator[RustyGame]:
    for number in range(games):
        match, seen = series.match(number), set()
        game = match.deal
        assert isinstance(game, RustyGame)
        for move in match.moves:
            if game.state.step == "act" and (turn := (game.round, game.state.turn)) not in seen:
                seen.add(turn)
                yield game
            for action in move.actions:
                game.apply(move.seat, action)


def _offers(game: RustyGame, rng: Random) -> Iterator[tuple[str, Propose]]:
    seat = game.state.turn
    others = [other for other in range(game.players) if other != seat]
    for offer in usual_offers(game, seat, others):
        yield "Ready-made", offer
    for good in KINDS:
        if held := game.tradable(seat)[good]:
            to, goods = rng.choice(others), only(good, rng.randint(1, min(held, 3)))
            price = min(worth(goods, game.cards.sell_prices), game.state.gold[to])
            offer = Propose(game.next_offer(seat), to, goods, NOTHING, -price)
            yield "A sale at what the Royal Warehouse pays, or for all the buyer's gold", offer


def main(games: Annotated[int, typer.Option(min=1)] = 20, seed: int = 6001) -> None:
    series, rng = Series("rusty", builtin_cards("rusty"), [normal] * 4, seed), Random(seed)
    answers: dict[str, Counter[type]] = defaultdict(Counter)
    for game in _turns(series, games):
        for kind, offer in _offers(game, rng):
            trial = game.copy()
            trial.apply(game.state.turn, offer)
            answer = normal(trial.view(offer.to), PlayerContext(rng, Effort(1))).actions[0]
            answers[kind][type(answer)] += 1
    print("| Offer | Made | Accepted | Countered | Declined |\n|---|---|---|---|---|")
    for kind, found in answers.items():
        shares = " | ".join(share_text(found[answer], found.total()) for answer in (Accept, Propose, Decline))
        print(f"| {kind} | {found.total():,} | {shares} |")


if __name__ == "__main__":
    typer.run(main)
