"""Closing what is open: rolls, whose damage, stakes, aubaines and clocks' moves land, and calls."""

from typing import Literal

from engine.base import limits
from engine.judge.clocks import move_clock
from engine.judge.draft import Draft
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Stake
from engine.queries.clocks import move_of
from engine.queries.exchange import outcomes_of
from engine.rules import questions


def settle(draft: Draft) -> None:
    """Each exchange in the order rolled."""
    if not draft.state.rolls or draft.has_rolled:
        return
    for exchange in draft.state.scene.exchanges:
        for outcome in outcomes_of(exchange, draft.state.rules):
            draft.emit(ev.Resolved(outcome))
            if outcome.target is not None and outcome.damage:
                harm(draft, outcome.target, outcome.damage, by=exchange.roll.who)
        for roll in (exchange.roll, *exchange.answers):
            if isinstance(roll, QuestionRoll):
                _settle_question(draft, roll)
        if push := exchange.roll.push:
            move_clock(draft, push.clock, move_of(exchange, draft.state.rules), exchange.roll.who)
    draft.emit(ev.Settled())


def _settle_question(draft: Draft, roll: QuestionRoll) -> None:
    if questions.is_yes(roll.result) and roll.target is not None and roll.win is not None:
        harm(draft, roll.target, roll.win, by=roll.who)
    if roll.result == questions.NO_AND:
        if roll.risk is not None:
            harm(draft, roll.who, roll.risk)
        earn_aubaine(draft, roll.who, "no_and")


def harm(
    draft: Draft,
    who: str,
    stake: Stake,
    by: str | None = None,
    *,
    why: str = "",
    state: str = "",
    mark: str = "",
) -> None:
    draft.character(who)
    track = draft.state.track(who)
    if stake == "death":
        draft.emit(ev.Died(who, track.left, by))
        drop_calls(draft, {who})
        return
    after = track.after(stake)
    boxes = after.ticked - track.ticked
    draft.emit(ev.Wounded(who, boxes, after.ticked, after.out, by, why, state, mark))


def heal(draft: Draft, who: str, boxes: int, *, why: str = "", state: str = "") -> None:
    track = draft.state.track(who)
    left = track.after(-boxes).ticked
    draft.emit(ev.Healed(who, track.ticked - left, left, why, state))


def earner(draft: Draft, who: str) -> str | None:
    """Who holds the aubaines that this person earns. None is the pot."""
    return who if draft.state.rules.aubaine_goes_to == "player" else None


def aubaines_of(draft: Draft, holder: str | None) -> int:
    return draft.state.pot if holder is None else draft.character(holder).aubaines


def earn_aubaine(draft: Draft, who: str, cause: Literal["no_and", "tempted"]) -> None:
    holder = earner(draft, who)
    if aubaines_of(draft, holder) < limits.FIGURE:
        draft.emit(ev.AubainesChanged(1, cause, holder, by=who))


def drop_calls(draft: Draft, about: set[str] | None = None) -> list[cmd.CallFor]:
    """Drop every call, or those that name one of these people. Returns them, oldest first."""
    dropped = [
        (at, request)
        for at, request in enumerate(draft.state.scene.calls)
        if about is None or not about.isdisjoint(request.named)
    ]
    draft.emit(*(ev.CallClosed(request.who, at, "dropped") for at, request in reversed(dropped)))
    return [request for _, request in dropped]
