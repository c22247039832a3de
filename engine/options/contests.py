"""The tests and questions that a contest is made of."""

from typing import TypeVar

from attrs import evolve

from engine.model import commands as cmd
from engine.model.clock import Push
from engine.model.sheet import Sheet, Talent
from engine.model.state import State
from engine.options.asking import Asker, Asking
from engine.queries.striking import foes_of

_Pushing = TypeVar("_Pushing", cmd.Test, cmd.Ask)


def last_attempt(asker: Asker, who: str, kind: type[_Pushing]) -> _Pushing | None:
    """Their last test or question, less what it spent and whatever no longer holds."""
    state = asker.scope().state
    last = next((each for each in asker.past(who) if isinstance(each, kind)), None)
    if last is None:
        return None
    filled, emptied = state.clocks.get(last.fills), state.clocks.get(last.empties)
    still_there = last.target in state.lineup and not state.track(last.target or "").out
    last = evolve(
        last,
        target=last.target if still_there else None,
        fills=last.fills if filled and not filled.full else "",
        empties=last.empties if emptied and emptied.filled else "",
        use=None,
    )
    return evolve(last, exploit=None) if isinstance(last, cmd.Test) else last


def last_push(asker: Asker, who: str) -> Push | None:
    """The clock that they last put a roll to, and which way."""
    for each in asker.past(who):
        if isinstance(each, cmd.Test | cmd.Ask) and (each.fills or each.empties):
            return Push(each.fills) if each.fills else Push(each.empties, -1)
    return None


def is_contended(attempt: cmd.Test | cmd.Ask) -> bool:
    """Whether it is for a clock, or against someone."""
    return bool(attempt.fills or attempt.empties or attempt.target)


def likely_talent(state: State, who: str) -> str:
    """Their mastery. In a contest, rather one that is not for fighting, and that a foe has too."""
    sheet = state.characters[who].sheet
    if not state.in_contest:
        return sheet.mastery or next((talent.name for talent in sheet.talents), "")
    foes = [state.characters[foe].sheet for foe in foes_of(state, who)]
    martial = {sheet.talent(name) for each in (sheet, *foes) for name in _fighting_talents(each)}

    def drawbacks(talent: Talent) -> tuple[bool, bool, int]:
        is_shared = any(foe.talent(talent.name) for foe in foes)
        return talent in martial, not is_shared, -talent.rank

    return min(sheet.talents, key=drawbacks).name if sheet.talents else ""


def _fighting_talents(sheet: Sheet) -> list[str]:
    return [sheet.defence, *(weapon.talent for weapon in sheet.weapons)]


def any_test(asking: Asking) -> cmd.Test:
    """One that they could roll, for a form that will ask which."""
    sheet = asking.sheet
    talent = likely_talent(asking.state, asking.who) or "…"
    attitude = None if sheet.talent(talent) else asking.character.stance
    return cmd.Test(who=asking.who, talent=talent, att=attitude)
