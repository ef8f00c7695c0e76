"""Finding a seat's mistakes: screen every decision, look harder at the suspects, and confirm the worst.

The deals that pick a suspect never count towards its verdict, since picking favours the lucky ones.
"""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from engine.protocol import Game, Reason, View
from engine.review.comparison import Comparison, Estimate
from engine.review.decisions import Decision
from engine.review.model import Moment, Steps
from engine.review.protocol import Analyst, Budget, Stage
from engine.review.sampling import compare, sample
from engine.review.tasks import Task, Work, part

MOST_MISTAKES = 3
_MOST_REASONS = 3
_NO_CAUSE = Reason("review-no-single-cause")
_CANDIDATES_FOR_BEST = 4
_EARLIER_WEIGHT = 3  # What the earlier stages' figure counts for, in deals.
# Looking often would make false alarms common, so stopping early takes this many standard errors.
_PLAIN = 4


class Suspect(NamedTuple):
    """A decision that seems to be a mistake or, if `mistake` is false, an especially good move."""

    decision: Decision
    gaps: dict[Steps, float]  # By how much each other move seems better, or for a fine move worse.
    mistake: bool = True

    @property
    def others(self) -> list[Steps]:
        return sorted(self.gaps, key=lambda move: -self.gaps[move])

    @property
    def gap(self) -> float:
        return max(self.gaps.values())


def _greatest(suspects: Sequence[Suspect], most: int) -> list[Suspect]:
    return sorted(suspects, key=lambda suspect: -suspect.gap)[:most]


def reasons_for(
    analyst: Analyst, view: View, better: Steps, worse: Steps, comparison: Comparison
) -> tuple[Reason, ...]:
    """The few chief reasons why one move is better than another. There is always at least one."""
    return tuple(analyst.explain(view, better, worse, comparison) or [_NO_CAUSE])[:_MOST_REASONS]


class Search:
    def __init__(self, analyst: Analyst, budget: Budget, seed: int, end: Game) -> None:
        self._analyst, self._budget, self._seed, self._end = analyst, budget, seed, end
        self.judged = 0  # Decisions that had an alternative.
        self.unclear = 0  # Suspects that fresh deals neither confirmed nor cleared.
        self._fine: dict[int, Suspect] = {}

    def mistakes(self, found: Sequence[Decision]) -> Work[list[Moment]]:
        """The costliest mistakes that fresh deals confirm."""
        screening, *later = self._budget.stages
        suspects = yield from part(self._screen(found, screening), 0, 0.2)
        for at, stage in enumerate(later):
            shares = (0.2 + 0.4 * done / len(later) for done in (at, at + 1))
            suspects = yield from part(
                self._look_closer(_greatest(suspects, stage.decisions), stage), *shares
            )
        least = self._analyst.least_gap
        for suspect in suspects:
            if suspect.gap > least / 2:
                self._fine.pop(suspect.decision.number, None)
        suspects = [suspect for suspect in suspects if suspect.gap > least * 2 / 3]
        return (
            yield from part(
                self._confirm_worst(_greatest(suspects, self._budget.confirmation.decisions)), 0.6, 1
            )
        )

    def best(self) -> Work[Moment | None]:
        """The move that most clearly beat the best different idea. Call it after `mistakes`."""
        fine = _greatest(list(self._fine.values()), _CANDIDATES_FOR_BEST)
        fine = yield from part(self._look_closer(fine, self._budget.stages[-1]), 0, 0.5)
        for suspect in _greatest(fine, 2):
            moment, _ = yield from part(self._confirm(suspect), 0.5, 0.5)
            if moment is not None:
                return moment
        return None

    def _gains(self, decision: Decision, others: Sequence[Steps], stage: Stage) -> Work[dict[Steps, float]]:
        """How much more lead each other move gives, on average, than the one that was played."""
        moves, seed = [decision.played, *others], f"{self._seed} {stage.rounds} {decision.number}"
        outcomes = yield from sample(
            self._analyst, decision.view, moves, seed, range(stage.deals), stage.rounds
        )
        played, *leads = (fmean([outcome.lead for outcome in each]) for each in zip(*outcomes, strict=True))
        return {move: lead - played for move, lead in zip(others, leads, strict=True)}

    def _screen(self, found: Sequence[Decision], stage: Stage) -> Work[list[Suspect]]:
        analyst, suspects = self._analyst, []
        for at, decision in enumerate(found):
            progress, played = at / len(found), decision.played
            others: list[Steps] = yield Task(partial(analyst.alternatives, decision.view, played), progress)
            if not (others := [move for move in others if move != played]):
                continue
            self.judged += 1
            gains = yield from part(self._gains(decision, others, stage), progress, progress)
            suspects.append(suspect := Suspect(decision, gains))
            other_idea = next((move for move in suspect.others if analyst.contrasts(played, move)), None)
            if other_idea is not None and gains[other_idea] < 0 and suspect.gap < analyst.least_gap / 2:
                self._fine[decision.number] = Suspect(
                    decision, {other_idea: -gains[other_idea]}, mistake=False
                )
        return suspects

    def _look_closer(self, suspects: Sequence[Suspect], stage: Stage) -> Work[list[Suspect]]:
        revised = []
        for at, suspect in enumerate(suspects):
            progress, sign = at / len(suspects), 1 if suspect.mistake else -1
            looking = self._gains(suspect.decision, suspect.others[: stage.moves], stage)
            gaps = {
                move: fmean([suspect.gaps[move], sign * gain], [_EARLIER_WEIGHT, stage.deals])
                for move, gain in (yield from part(looking, progress, progress)).items()
            }
            revised.append(suspect._replace(gaps=gaps))
        return revised

    def _confirm_worst(self, suspects: Sequence[Suspect]) -> Work[list[Moment]]:
        confirmed: list[Moment] = []
        for at, suspect in enumerate(suspects):
            if sum(moment.gap > suspect.gap for moment in confirmed) >= MOST_MISTAKES:
                break
            moment, gap = yield from part(self._confirm(suspect), at / len(suspects), at / len(suspects))
            if moment is not None:
                confirmed.append(moment)
            elif gap.interval[1] > self._analyst.least_gap:
                self.unclear += 1
        return sorted(confirmed, key=lambda moment: -moment.gap)[:MOST_MISTAKES]

    def _confirm(self, suspect: Suspect) -> Work[tuple[Moment | None, Estimate]]:
        analyst, (number, view, played), other = self._analyst, suspect.decision, suspect.others[0]
        better, worse = (other, played) if suspect.mistake else (played, other)
        stage, seed = self._budget.confirmation, f"{self._seed} confirm {number}"
        comparison = yield from compare(analyst, view, better, worse, seed, stage, self._is_settled)
        gap = comparison.gap
        low, high = (round(bound, 1) for bound in gap.interval)
        if low <= 0 or gap.mean < analyst.least_gap:
            return None, gap
        belied = analyst.is_disproved if suspect.mistake else analyst.is_wasted
        if belied(view, comparison, self._end):
            return None, gap
        reasons = reasons_for(analyst, view, better, worse, comparison)
        size = round(gap.mean, 1)
        return Moment(number, view.round, played, other, size, (low, high), gap.size, reasons), gap

    def _is_settled(self, gap: Estimate) -> bool:
        least = self._analyst.least_gap
        return gap.mean >= max(_PLAIN * gap.error, least) or gap.mean + gap.error < least
