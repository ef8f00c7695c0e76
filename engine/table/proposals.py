"""Ending or pausing a game by the consent of every human who is playing."""

from engine.protocol import Refused
from engine.table.model import Authority, Motion, Proposal, Table
from engine.table.refusals import TableRefusal


def propose(table: Table, seat: int, motion: Motion, round_number: int) -> None:
    """Propose to end or pause the game. Proposing what is already proposed is agreeing to it."""
    if table.proposal is None:
        table.proposal = Proposal(motion, round_number, [])
    elif table.proposal.motion != motion:
        raise Refused(TableRefusal.OTHER_PROPOSAL, motion=table.proposal.motion)
    answer(table, seat, motion, agree=True)


def answer(table: Table, seat: int, motion: Motion, agree: bool) -> None:
    """Agree to a proposal or refuse it. One refusal drops it, even from someone who had agreed."""
    if table.proposal is None or table.proposal.motion != motion:
        raise Refused(TableRefusal.NO_PROPOSAL)
    if not agree:
        table.proposal = None
    elif seat not in table.proposal.agreed:
        table.proposal.agreed.append(seat)


def settle(table: Table, round_number: int, now: float) -> None:
    """Carry out a proposal that everyone has agreed to, and drop one that has lapsed."""
    if proposal := table.proposal:
        proposal.agreed = [seat for seat in proposal.agreed if seat in table.humans]
        if round_number != proposal.round or not proposal.agreed:
            table.proposal = None
        elif set(proposal.agreed) == set(table.humans):
            table.proposal = None
            if proposal.motion == "end":
                end(table, "players", table.seats[proposal.agreed[0]].user)
            else:
                pause(table, "players", now)
    asked = {
        table.seats[at].user for at in table.humans if table.proposal and at not in table.proposal.agreed
    }
    table.calls = [call for call in table.calls if call.kind != "proposal" or call.target in asked]


def end(table: Table, how: Authority, user: int | None) -> None:
    table.close("ended")
    table.ended_how, table.ended_by = how, user


def pause(table: Table, how: Authority, now: float) -> None:
    if table.wait:
        table.paused_wait, table.paused_at = table.wait, now
    table.paused, table.paused_by, table.wait, table.hold = True, how, None, None
    table.forget_undo()
