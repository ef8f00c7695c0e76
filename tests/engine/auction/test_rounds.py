from collections import Counter

import pytest

from engine.auction.actions import AuctionRefusal, Subsidy
from engine.auction.events import Unsold
from engine.auction.rules import INDUSTRIA, INDUSTRY
from tests.engine.auction.scene import A, Scene, both_editions


def rounds_of(scene):
    """Each round's era, starting seat, lots and income, in a game where nobody bids or builds."""
    rounds, cash = [], 4
    while scene.game.awaited is not None:
        state = scene.state
        assert len(set(scene.cash)) == 1
        rounds.append((state.era, scene.game.awaited, state.offer, scene.cash[A] - cash))
        cash = scene.cash[A]
        scene.until(lambda: scene.game.round > len(rounds) or scene.game.awaited is None)
    return rounds


@pytest.mark.parametrize(
    ("rules", "options", "per_era", "starts", "gross"),
    [
        (INDUSTRY, {}, [3, 3, 3, 3, 4], [4, 4, 4, 4], 25),
        (INDUSTRY, {}, [4, 4, 4, 3, 3], [6, 6, 6], 27),
        (INDUSTRY, {"recommended_draws": False}, [3, 3, 3, 3, 3], [4, 4, 4, 3], 24),
        (INDUSTRY, {"recommended_draws": False}, [4, 4, 4, 4, 4], [7, 7, 6], 29),
        (INDUSTRIA, {}, [3, 3, 3, 3, 3], [4, 4, 4, 3], 22),
        (INDUSTRIA, {}, [4, 4, 4, 4], [6, 5, 5], 22),
        (INDUSTRIA, {"short_game": True}, [3, 3, 3], [3, 2, 2, 2], 14),
        (INDUSTRIA, {"short_game": True}, [4, 4, 4], [4, 4, 4], 17),
        (INDUSTRY, {"short_game": True}, [3, 3, 3], [3, 2, 2, 2], 16),
        (INDUSTRY, {"short_game": True}, [4, 4, 4], [4, 4, 4], 19),
    ],
)
def test_rounds_starts_and_income_follow_the_schedule(rules, options, per_era, starts, gross):
    scene = Scene(rules, players=len(starts), **options)
    eras, starters, _, _ = zip(*rounds_of(scene), strict=True)
    assert list(Counter(eras).values()) == per_era
    assert list(Counter(starters).values()) == starts
    assert scene.cash == [gross] * len(starts)
    assert scene.game.rounds == scene.game.round == sum(per_era)
    awarded = [event.card for event in scene.events if isinstance(event, Unsold)]
    assert sorted(awarded) == list(range(12 * len(per_era)))


def test_industria_pays_an_extra_taler_on_entering_the_third_fourth_and_fifth_eras():
    incomes = [income for *_, income in rounds_of(Scene(INDUSTRIA))]
    assert incomes == [1, 1, 1, 1, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1]


@pytest.mark.parametrize("seed", range(6))
def test_industry_pays_an_extra_taler_as_soon_as_the_first_column_is_drawn(seed):
    for era, _, lots, income in rounds_of(Scene(INDUSTRY, seed=seed)):
        assert income == (2 if 12 * (era - 1) in lots else 1)


@both_editions
def test_lots_come_from_the_current_era_in_an_order_that_the_seed_decides(rules):
    first, again, other = (rounds_of(Scene(rules, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert all(card // 12 + 1 == era for era, _, lots, _ in first for card in lots)


def test_the_subsidy_cannot_be_taken_once_the_game_is_over():
    assert Scene(INDUSTRY).finish().refusal(A, Subsidy()) == AuctionRefusal.GAME_OVER
