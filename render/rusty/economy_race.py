"""The economy race in words: where it stands, and whether its tie-break decided the game."""

from collections.abc import Iterator

from engine.rusty.scoring import COMPETITION, ECONOMY_A_POINT, tie_breaks
from render.rusty.words import Words, signed


def race_lines(words: Words) -> list[str]:
    economy = enumerate(words.view.state.economy)
    standings = ", ".join(
        f"{words.name(seat)} {signed(points).removeprefix('+')}" for seat, points in economy
    )
    rule = words.say("rusty-race-rule", points=COMPETITION, each=ECONOMY_A_POINT)
    return [words.pair(f"**{words.say('part-competition')}**", standings), f"-# {rule}"]


def tie_break_text(words: Words, ahead: int, behind: int) -> str:
    """The first tie-break in which two seats differ, as in "more gold (7 to 5)"."""
    chains = tie_breaks(words.cards, words.view.state)
    steps = enumerate(zip(chains[ahead], chains[behind], strict=True), 1)
    step, (first, second) = next((step, pair) for step, pair in steps if pair[0] != pair[1])
    return words.say("rusty-tie-break", step=step, ahead=abs(first), behind=abs(second))


def deciding_ties(words: Words) -> Iterator[str]:
    """A sentence for each tie in the race that, settled the other way, would have changed the winner."""
    view = words.view
    scores, chains, economy = view.scores(), tie_breaks(words.cards, view.state), view.state.economy
    race = [score.parts["competition"] for score in scores]

    def winners(race_points: list[int]) -> list[int]:
        keys = [
            (score.total - real + imagined, chain)
            for score, real, imagined, chain in zip(scores, race, race_points, chains, strict=True)
        ]
        return [seat for seat, key in enumerate(keys) if key == max(keys)]

    for ahead in range(view.players):
        for behind in range(view.players):
            if economy[ahead] == economy[behind] and race[ahead] > race[behind]:
                swapped = race[:]
                swapped[ahead], swapped[behind] = race[behind], race[ahead]
                if winners(swapped) != winners(race):
                    yield words.say(
                        "rusty-race-decided",
                        ahead=words.name(ahead),
                        behind=words.name(behind),
                        economy=signed(economy[ahead]).removeprefix("+"),
                        why=tie_break_text(words, ahead, behind),
                        gap=race[ahead] - race[behind],
                    )
