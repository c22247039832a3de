"""One step played by several actors."""

from attrs import evolve

from engine.base.refusal import Impossible, Refusal
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.judge.questions import make_room_for_questions
from engine.model import commands as cmd
from engine.queries.exchange import blows_waiting


@judges(cmd.Several)
def _several(draft: Draft, command: cmd.Several) -> cmd.Several:
    parts = command.each
    if isinstance(parts[0], cmd.Next | cmd.Delay):
        # They share one turn, and it ends or is put off once.
        for part in parts[1:]:
            checks.must_have_turn(draft, draft.lined_up(part.actor or "").id)
        draft.judge(parts[0])
        return command
    make_room_for_questions(draft, parts)
    parts = tuple(part for part in parts if not _has_no_blow_to_answer(draft, part)) or parts
    return evolve(command, each=tuple(_judged(draft, part) for part in parts))


def _judged(draft: Draft, part: cmd.Command) -> cmd.Command:
    try:
        return draft.judge(part)
    except Refusal as refusal:
        if refusal.code is Impossible.WRONG_DICE:
            refusal.facts["who"] = draft.state.name(part.actor or "")
        raise


def _has_no_blow_to_answer(draft: Draft, part: cmd.Command) -> bool:
    """`players: react to=all` is not refused because one of them was missed."""
    every = isinstance(part, cmd.React | cmd.Defend) and part.to == cmd.EVERY_BLOW
    return every and not blows_waiting(draft.state, part.actor)
