"""Whether two partners win Rusty Industry by swapping their output, with and without the economy cap.

They sit opposite each other and play against two normal players, so an even share of the wins is 50%.
The rest of the guard against wash trading is always on.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean
from typing import Annotated, NamedTuple

import typer
from msgspec import structs

from cli.series import each_game, share_text
from cogs.computers.search_pool import cores
from data.cards.builtin import builtin_cards
from engine.players.match import play_match
from engine.players.protocol import Choice, Effort, Player, PlayerContext
from engine.players.rusty.normal import normal
from engine.rusty.actions import Accept, Post, Propose
from engine.rusty.cards import CardSet
from engine.rusty.game import RustyGame, RustyView
from engine.rusty.goods import KINDS, NOTHING
from engine.rusty.rules import RUSTY
from engine.rusty.state import ECONOMY_CAP, HIGHEST_PRICE

_WHOLE = 1000
# With a cap of 0 no sale scores, which shows what the partners gain by sharing goods alone.
_TRIALS = ((None, _WHOLE), (ECONOMY_CAP, _WHOLE), (ECONOMY_CAP, ECONOMY_CAP), (0, ECONOMY_CAP))


def _partner(most: int, view: RustyView, context: PlayerContext) -> Choice:
    """Post up to `most` of one's output at a price that nobody pays, and take the partner's for nothing."""
    state, seat = view.state, view.seat
    assert seat is not None
    partner = (seat + 2) % view.players
    for offer in state.offers:
        if (offer.seat, offer.to) == (partner, seat):
            return Choice((Accept(offer.id, offer.seal),))
    if seat == state.turn and state.step == "act" and view.may_build and not state.approaches:
        posted = state.posted[seat]
        # The starting goods pay for a first building, and the later partner's last output is too late.
        if state.round > 1 and sum(posted) < most and not (view.is_last_round and partner < seat):
            for good in KINDS:
                if state.stock[seat][good] and state.allowance[seat][good] > posted[good]:
                    return Choice((Post(good, 1, HIGHEST_PRICE),))
        if state.posted[partner] != NOTHING:
            return Choice((Propose(view.next_offer(seat), partner, NOTHING, state.posted[partner], 0),))
    if state.round > 1:
        # Left to itself, the normal level would sell what is meant for the partner.
        state.posted[seat] = NOTHING
    choice = normal(view, structs.replace(context, undisturbed=frozenset({partner})))
    match choice.actions:
        case (Post(good, count),) if state.round > 1:
            return Choice((Post(good, count, HIGHEST_PRICE),))
    return choice


def _deal(
    cap: int | None, cards: CardSet, players: int, options: Mapping[str, bool], rng: Random
) -> RustyGame:
    game = RustyGame.deal(cards, players, options, rng)
    game.state.economy_cap = cap
    return game


class Result(NamedTuple):
    wins: float
    # The points by which a partner leads another player, on average.
    by_economy: float
    otherwise: float


def _play(cap: int | None, most: int, seed: int, number: int) -> Result:
    first = number % 2
    players: list[Player] = [partial(_partner, most) if seat % 2 == first else normal for seat in range(4)]
    rules = replace(RUSTY, deal=partial(_deal, cap))
    match = play_match(rules, builtin_cards("rusty"), players, f"{seed} {number}", Effort(0))
    scores = match.game.scores()

    def lead(points: list[int]) -> float:
        return fmean(points[first::2]) - fmean(points[1 - first :: 2])

    by_economy = lead([score.parts["economy"] + score.parts["competition"] for score in scores])
    otherwise = lead([score.total for score in scores]) - by_economy
    return Result(sum(match.win_shares()[first::2]), by_economy, otherwise)


def main(
    games: Annotated[int, typer.Option(min=1, help="For each row.")] = 400,
    seed: int = 9001,
    jobs: Annotated[int, typer.Option(min=1)] = cores(),
) -> None:
    print("| Cap | They swap | Their wins (95% interval) | Lead by economy points | Lead otherwise |")
    print("|---|---|---|---|---|")
    for cap, most in _TRIALS:
        results = each_game(partial(_play, cap, most, seed), games, jobs)
        wins, by_economy, otherwise = zip(*results, strict=True)
        swapped = "their whole output" if most == _WHOLE else f"{most} goods a round, and their surplus"
        print(
            f"| {'none' if cap is None else cap} | {swapped} | {share_text(sum(wins), games)} "
            f"| {fmean(by_economy):+.1f} | {fmean(otherwise):+.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
