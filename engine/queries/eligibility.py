"""Who can play a command just now, and against whom. The judges still have the last word."""

from engine.base.text import match_key
from engine.model import commands as cmd
from engine.model.character import Character
from engine.model.state import State
from engine.queries.exchange import blows_waiting, open_attacks
from engine.queries.queue import queue

_FOR_PLAYERS = (cmd.Ask, cmd.Fold, cmd.Defend, cmd.Tempt, cmd.Give, cmd.Boost, cmd.Reroll)


def present(state: State) -> list[str]:
    """Those lined up, in the order of play, then the sheets that are in no other scene."""
    lined_up = queue(state)
    others = (c.id for c in state.sheets if not state.is_elsewhere(c.id))
    return list(dict.fromkeys((*lined_up, *others)))


def actors_for(state: State, kind: type[cmd.Command]) -> list[str]:
    """Those who could play such a command, the likeliest first."""
    able = [who for who in present(state) if _could_play(state, state.characters[who], kind)]
    expected = _expected(state, kind)
    return sorted(able, key=lambda who: expected.index(who) if who in expected else len(expected))


def _could_play(state: State, character: Character, kind: type[cmd.Command]) -> bool:
    who, sheet = character.id, character.sheet
    if issubclass(kind, _FOR_PLAYERS) and not sheet.player:
        return False
    if issubclass(kind, cmd.Exploit | cmd.Boost | cmd.Reroll):
        return state.latest_roll(who) is not None
    if issubclass(kind, cmd.Answer | cmd.Decline):
        return oldest_call(state, who) is not None
    if issubclass(kind, cmd.Use | cmd.Refill):
        return bool(sheet.supplies)
    if issubclass(kind, cmd.Reload):
        return bool(character.unloaded)
    if issubclass(kind, cmd.Abandon):
        return character.feat is not None
    if issubclass(kind, cmd.Rolling | cmd.Stance) and not sheet.attitudes:
        return False
    return issubclass(kind, _FOR_PLAYERS) or state.fight is None or who in state.lineup


def _expected(state: State, kind: type[cmd.Command]) -> list[str]:
    if issubclass(kind, cmd.React | cmd.Defend):
        targets = (who for attack in open_attacks(state) for who in attack.targets)
        return [*(blow.target for blow in blows_waiting(state)), *targets]
    if issubclass(kind, cmd.Exploit | cmd.Boost | cmd.Reroll):
        return [roll.who for roll in reversed(state.rolls)]
    if issubclass(kind, cmd.Answer | cmd.Decline):
        return [call.who for call in state.scene.calls]
    asked = [call.who for call in state.scene.calls if isinstance(call, cmd.Ask)]
    return [*(asked if kind is cmd.Fold else ()), *still_to_act(state), *state.playing]


def still_to_act(state: State) -> list[str]:
    """Those whose turn it is, who are free to act and have not yet."""
    acted = state.fight.acted if state.fight else frozenset()
    return [who for who in state.playing if who not in acted and state.is_free(who)]


def targets_for(state: State, who: str) -> list[str]:
    """Standing foes, then allies, then the fallen. During a fight, only those in it."""
    people = queue(state) if state.fight else present(state)
    return sorted(
        (other for other in people if other != who),
        key=lambda other: (
            other not in state.lineup,
            state.track(other).out,
            are_allies(state, who, other),
        ),
    )


def are_allies(state: State, one: str, other: str) -> bool:
    return match_key(state.characters[one].side) == match_key(state.characters[other].side)


def oldest_call(state: State, who: str, kind: type[cmd.Command] = cmd.Command) -> int | None:
    """The place, among the waiting calls, of the oldest of that kind for this person."""
    calls = enumerate(state.scene.calls)
    return next((at for at, call in calls if call.who == who and isinstance(call, kind)), None)
