"""The line-up that a forecast is asked about, when it is not the one on the table."""

from collections.abc import Sequence

from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key
from engine.judge import EVERY_RULE, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.map import footprint


def with_party_in(state: State, scene: str) -> State:
    """That scene, where the players' characters arrive as by `send` if they are not there."""
    names = [name for name in state.scenes if match_key(name) == match_key(scene)]
    if not names:
        known = list(filter(None, state.scenes))
        raise Refusal(Impossible.NO_SUCH_SCENE, scene=scene, known=known)
    state = state.within(names[0])
    party = (each for each in state.sheets if each.sheet.player and not each.dead)
    absent = tuple(each.id for each in party if each.id not in state.lineup)
    return _after(state, cmd.Send(people=absent)) if absent else state


def with_woken(state: State, people: Sequence[str]) -> State:
    waiting = tuple(who for who in people if state.characters[who].waiting)
    return _after(state, cmd.Wake(people=waiting)) if waiting else state


def with_one_more(state: State, like: str) -> State:
    """One more copy of that person's sheet, beside them and in their group."""
    model, figure = state.characters[like], footprint(state, like)
    add = cmd.Add(
        sheet=model.origin or like,
        copies=1,
        side=model.side,
        group=model.group or None,
        at=figure.square if figure else None,
    )
    return _after(state, add)


def without(state: State, who: str) -> State:
    return _after(state, cmd.Remove(person=who))


def _after(state: State, command: cmd.Command) -> State:
    return decide(state, command, DiceSource.seeded(), EVERY_RULE).state
