"""Who can play a command just now, and against whom. The judges still have the last word."""

from collections.abc import Callable, Mapping, Sequence

from engine.model import commands as cmd
from engine.model.character import Character
from engine.model.state import State
from engine.queries.exchange import blows_waiting, open_attacks
from engine.queries.queue import queue

_HAS: Mapping[str, Callable[[Character], object]] = {
    "": lambda character: True,
    "player": lambda character: character.sheet.player,
    "attitudes": lambda character: character.sheet.attitudes,
    "supplies": lambda character: character.sheet.supplies or character.sheet.carried,
    "unloaded": lambda character: character.unloaded,
    "feat": lambda character: character.feat,
    "intentions": lambda character: character.intends,
}
"""By `Command.needs`."""


def present(state: State) -> list[str]:
    """Those lined up, in the order of play, then the sheets that are in no other scene."""
    others = (c.id for c in state.sheets if not (c.archived or state.is_elsewhere(c.id)))
    return list(dict.fromkeys((*queue(state), *state.lineup, *others)))


def awaited(state: State, kind: type[cmd.Command], attacker: str | None = None) -> list[str]:
    """Those who have something open for such a command to answer, the likeliest first."""
    match kind.answers:
        case "blow":
            targets = (who for attack in open_attacks(state) for who in attack.targets)
            return [*(blow.target for blow in blows_waiting(state)), *targets]
        case "roll":
            rollers = (roll.who for roll in reversed(state.rolls))
            return [who for who in rollers if state.latest_roll(who, attacker) is not None]
        case "call":
            return [call.who for call in state.scene.calls]
    return []


def asked(state: State) -> list[str]:
    """Those called on for a question, which they may fold."""
    return [call.who for call in state.scene.calls if isinstance(call, cmd.Ask)]


def actors_for(state: State, kind: type[cmd.Command]) -> list[str]:
    """Those who could play such a command, the likeliest first."""
    expected = awaited(state, kind)
    able = [who for who in present(state) if _HAS[kind.needs](state.characters[who])]
    if kind.answers in ("roll", "call"):
        able = [who for who in able if who in expected]
    elif state.fight and kind.needs in ("", "attitudes"):
        able = [who for who in able if state.is_fighting(who) or who in expected]
    expected += [*(asked(state) if kind is cmd.Fold else ()), *still_to_act(state), *state.playing]
    return sorted(able, key=lambda who: expected.index(who) if who in expected else len(expected))


def taking_part(
    state: State, kind: type[cmd.Command], people: Sequence[str], *, forced: bool = False
) -> list[str]:
    """Of the people in a plural, those who would play such a command."""
    waived = forced and kind.needs in ("player", "attitudes")
    suited = people if waived else _suited(state, kind, people)
    able = [who for who in suited if state.is_free(who) and not _sits_out(state, kind, who)]
    concerned = set(suited if kind.needs in ("unloaded", "feat") else awaited(state, kind))
    # Someone breathing or busy can still answer, once nobody else is left to.
    held = [who for who in suited if who in concerned and not state.is_out(who)]
    return [who for who in able if who in concerned] or held or able


def called_on(state: State, kind: type[cmd.Command], people: Sequence[str]) -> list[str]:
    """Of the people in a plural, those whom a call for such a command is for."""
    return [who for who in _suited(state, kind, people) if not state.is_out(who)]


def _suited(state: State, kind: type[cmd.Command], people: Sequence[str]) -> Sequence[str]:
    """If nobody has what it needs, all of them: the judge then says what is lacking."""
    return [who for who in people if _HAS[kind.needs](state.characters[who])] or people


def _sits_out(state: State, kind: type[cmd.Command], who: str) -> bool:
    """Whether this person waits, or has skipped their group's turn or come late to it."""
    if state.characters[who].waiting:
        return True
    group = state.fight.group if state.fight and kind.action else ""
    return bool(group) and state.characters[who].group == group and who not in state.playing


def still_to_act(state: State) -> list[str]:
    """Those whose turn it is, who are free to act and have not yet."""
    acted = state.fight.acted if state.fight else frozenset()
    return [who for who in state.playing if who not in acted and state.is_free(who)]


def targets_for(state: State, who: str) -> list[str]:
    """Standing foes, allies, those who wait, the fallen. During a fight, only its scene's."""
    people = dict.fromkeys((*queue(state), *state.lineup)) if state.fight else present(state)
    return sorted(
        (other for other in people if other != who),
        key=lambda other: (
            other not in state.lineup,
            state.is_out(other),
            state.characters[other].waiting,
            are_allies(state, who, other),
        ),
    )


def are_allies(state: State, one: str, other: str) -> bool:
    return state.characters[one].side_key == state.characters[other].side_key


def oldest_call(state: State, who: str, kind: type[cmd.Command] = cmd.Command) -> int | None:
    """The place, among the waiting calls, of the oldest of that kind for this person."""
    calls = enumerate(state.scene.calls)
    return next((at for at, call in calls if call.who == who and isinstance(call, kind)), None)
