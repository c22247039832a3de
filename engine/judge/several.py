"""One step played by several actors."""

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.judge.map.marches import march
from engine.judge.questions import make_room_for_questions
from engine.model import commands as cmd
from engine.queries.exchange import blows_waiting


@judges(cmd.Several)
def _several(draft: Draft, command: cmd.Several) -> cmd.Several:
    parts = command.each
    if isinstance(parts[0], cmd.March):
        march(draft, [part.actor or "" for part in parts], parts[0].square)
        return command
    if isinstance(parts[0], cmd.Next | cmd.Delay):
        # They share one turn, and it ends or is put off once.
        for part in parts[1:]:
            checks.must_have_turn(draft, draft.fighter(part.actor or "").id)
        draft.judge(parts[0])
        return command
    make_room_for_questions(draft, parts)
    parts = _with_a_blow_to_answer(draft, parts) or parts
    return evolve(command, each=tuple(_judged(draft, part) for part in parts))


def _judged(draft: Draft, part: cmd.Command) -> cmd.Command:
    try:
        return draft.judge(part)
    except Refusal as refusal:
        if refusal.code is Impossible.WRONG_DICE:
            refusal.facts["who"] = draft.state.name(part.actor or "")
        raise


def _with_a_blow_to_answer(draft: Draft, parts: tuple[cmd.Command, ...]) -> tuple[cmd.Command, ...]:
    """`players: react to=all` is not refused because one of them was missed."""
    every = {
        p.actor for p in parts if isinstance(p, cmd.React | cmd.Defend) and p.to == cmd.EVERY_BLOW
    }
    if not every:
        return parts
    targets = [blow.target for blow in blows_waiting(draft.state) if blow.target in every]
    if len(targets) > limits.ROLLS:
        raise Refusal(Impossible.TOO_MANY_ROLLS, count=len(targets), most=limits.ROLLS)
    return tuple(part for part in parts if part.actor not in every or part.actor in targets)
