"""Closing the open exchange, so that its damage, stakes and earned aubaines land."""

from typing import Literal

from engine.judge.draft import Draft
from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Stake
from engine.queries.exchange import outcomes
from engine.rules import questions


def settle(draft: Draft) -> None:
    rolls = draft.state.rolls
    if not rolls:
        return
    for outcome in outcomes(draft.state):
        draft.emit(ev.Resolved(outcome))
        if outcome.target is not None and outcome.damage:
            harm(draft, outcome.target, outcome.damage, by=rolls[0].who)
    for roll in rolls:
        if isinstance(roll, QuestionRoll):
            _settle_question(draft, roll)
    draft.emit(ev.Settled())


def _settle_question(draft: Draft, roll: QuestionRoll) -> None:
    if questions.is_yes(roll.result) and roll.target is not None and roll.win is not None:
        harm(draft, roll.target, roll.win, by=roll.who)
    if roll.result == questions.NO_AND:
        if roll.risk is not None:
            harm(draft, roll.who, roll.risk)
        earn_aubaine(draft, roll.who, "no_and")


def harm(draft: Draft, who: str, stake: Stake, by: str | None = None) -> None:
    draft.character(who)
    track = draft.state.track(who)
    if stake == "death":
        draft.emit(ev.Died(who, track.left, by))
        return
    after = track.after(stake)
    draft.emit(ev.Wounded(who, after.ticked - track.ticked, after.ticked, after.out, by))


def earn_aubaine(draft: Draft, who: str, cause: Literal["no_and", "tempted"]) -> None:
    holder = who if draft.state.rules.aubaine_goes_to == "player" else None
    draft.emit(ev.AubainesChanged(1, cause, holder, by=who))
