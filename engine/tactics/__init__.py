"""What to do on a turn. Pure: the same state gives the same move, and the judge has tried it."""

from engine.base.memo import by_identity
from engine.base.refusal import Impossible, Refusal
from engine.fold import apply
from engine.judge import EVERY_RULE, pending
from engine.model import commands as cmd
from engine.model.state import State
from engine.tactics.move import Move, MovePart
from engine.tactics.playing import MOST_STAGES, Rehearsal
from engine.tactics.stages import actions

__all__ = ["Move", "MovePart", "propose", "propose_for"]


def propose(state: State, *, force: bool = False) -> Move:
    """What `go` plays. `force` gives a tactic to a player's character who has none.

    Raises the Refusal that `go` meets.
    """
    if state.fight is None:
        raise Refusal(Impossible.NO_FIGHT)
    return _proposed(state, force)


@by_identity
def _proposed(state: State, force: bool) -> Move:
    rehearsal = Rehearsal(state)
    rehearsal.go(force=force)
    return rehearsal.move


def propose_for(state: State, *people: str, foe: str | None = None) -> Move:
    """What these people would do next, on the GM's state or on a seat's, whoever has the turn.

    It is advice to a person, so neither morale nor the limit on attacks binds it. With `foe`, they
    close in on that one and strike, and the turn does not pass.
    """
    rehearsal = Rehearsal(state, EVERY_RULE)
    for _ in range(MOST_STAGES):
        settled = apply(rehearsal.state, pending(rehearsal.state))
        stage = actions(settled, people, foe, limited=False)
        if not (stage.commands or foe) and state.playing and people[0] in state.playing:
            stage = Move((cmd.Next(),), stage.parts)
        people = tuple(part.who for part in stage.parts if not foe or part.deed != "advance")
        if rehearsal.play(stage) or not (stage.commands and people):
            break
    return rehearsal.move
