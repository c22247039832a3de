"""The fields that put a test or a question to a clock, or set it against someone."""

from attrs import evolve

from engine.model import commands as cmd
from engine.model.clock import Clock, Push
from engine.options.contests import is_contended, last_attempt, last_push
from engine.queries.clocks import visible_clocks
from engine.queries.eligibility import targets_for
from engine.queries.striking import foes_of, is_foe
from presentation.forms.fields import NOTHING, Field, Input, Option
from presentation.forms.people import options_of
from presentation.forms.situation import Situation

FILLS, EMPTIES = "fills", "empties"
TERMS = ("diff", "mod", "free", "att")
"""What a test keeps from the last one with the same talent."""
_USUAL_SIZE = 6


def last_test(situation: Situation) -> cmd.Test | None:
    if situation.verb.makes is not cmd.Test or situation.correcting or not situation.actors:
        return None
    last = last_attempt(situation.session, situation.actors[0], cmd.Test)
    is_beside_the_point = last is not None and situation.state.in_contest and not is_contended(last)
    return None if is_beside_the_point else last


def same_terms(field: Field, situation: Situation) -> Field:
    last = last_test(situation)
    if last is None or last.talent != situation.text("talent"):
        return field
    value = getattr(last, field.name)
    return evolve(field, value=(str(value),), folded=False) if value else field


def opponent(field: Field, situation: Situation) -> Field:
    """Asked in a contest: the selected foe, or else the last one, or else the only one."""
    state, last = situation.state, last_test(situation)
    if not situation.actors or situation.correcting:
        return field
    who = situation.actors[0]
    selected = [each for each in situation.selected if is_foe(state, who, each)]
    guesses = selected if state.in_contest and len(selected) == 1 else []
    if last and last.target and (state.in_contest or last.talent == situation.text("talent")):
        guesses.append(last.target)
    if state.in_contest and last is None and len(foes := foes_of(state, who)) == 1:
        guesses += foes
    others = [each for each in targets_for(state, who) if each not in situation.actors]
    people = options_of([*others, *situation.given.get(field.name, ())], situation.scope)
    value = tuple(guess for guess in guesses if guess in others)[:1]
    options = (Option("", NOTHING), *people)
    return evolve(field, options=options, value=value, folded=not (state.in_contest or value))


def clock(field: Field, situation: Situation) -> Field:
    """Each clock with how full it is. Emptying is asked only if there is something to empty."""
    clocks = situation.state.clocks
    offered = [clocks[option.id] for option in field.options if option.id in clocks]
    options = (Option("", NOTHING), *(Option(c.name, c.name, _boxes(c)) for c in offered))
    other = EMPTIES if field.name == FILLS else FILLS
    guess = "" if situation.given.get(other) else _likely_clock(field.name, situation, offered)
    of_use = any(c.can_move(1 if field.name == FILLS else -1) for c in offered)
    value = (guess,) if guess else ()
    return evolve(field, input=Input.ONE, options=options, value=value, folded=not of_use)


def _likely_clock(way: str, situation: Situation, clocks: list[Clock]) -> str:
    """Their last one or, for their first roll in a contest, the one that is fought over."""
    kind, state = situation.verb.makes, situation.state
    if situation.correcting or not situation.actors or kind not in (cmd.Test, cmd.Ask):
        return ""
    who = situation.actors[0]
    last: cmd.Test | cmd.Ask | None
    last = (
        last_test(situation) if kind is cmd.Test else last_attempt(situation.session, who, cmd.Ask)
    )
    if last and (last.fills or last.empties):
        return str(getattr(last, way))
    push = _first_push(situation, who) if state.in_contest else None
    if push is None or way != (FILLS if push.sign > 0 else EMPTIES):
        return ""
    return next((c.name for c in clocks if c.name == push.clock and c.can_move(push.sign)), "")


def _first_push(situation: Situation, who: str) -> Push | None:
    """As an ally pushes, or against a foe. Failing those, a player fills the newest clock."""
    state = situation.state
    for other in sorted(state.fighters, key=lambda other: is_foe(state, who, other)):
        if push := last_push(situation.session, other):
            return evolve(push, sign=-push.sign) if is_foe(state, who, other) else push
    newest = next(reversed(visible_clocks(state)), None)
    return Push(newest) if newest and state.characters[who].sheet.player else None


def size(field: Field, situation: Situation) -> Field:
    if situation.correcting or situation.given.get("off"):
        return field
    return evolve(field, input=Input.NUMBER, value=(str(_USUAL_SIZE),))


def _boxes(clock: Clock) -> str:
    return f"{clock.filled}/{clock.size}"
