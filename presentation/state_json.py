"""The state as JSON. These keys are a contract: add to them, and rename none."""

from typing import Any

from engine.model.character import Character
from engine.model.clock import Clock
from engine.model.rolls import Outcome, QuestionRoll, Roll, TestRoll
from engine.model.state import State
from engine.queries.exchange import outcomes
from engine.rules.questions import is_yes
from presentation.map.json import figure_json, map_json, marks_json

Json = dict[str, Any]


def gm_json(state: State, step: int) -> Json:
    found = outcomes(state)
    return {
        "step": step,
        "pot": state.pot,
        "fight": fight_json(state),
        "characters": {state.name(who): _character(state, who) for who in state.characters},
        "rolls": [_roll(state, roll) for roll in state.rolls],
        "outcome": _outcome(state, found),
        "outcomes": [_named_outcome(state, outcome) for outcome in found],
        "calls": calls_json(state),
        "scene": state.current or None,
        "map": map_json(state, secrets=True),
        "marks": marks_json(state, secrets=True),
        "stash": state.stash.counts,
        "clocks": [clock_json(clock) | {"hidden": clock.hidden} for clock in state.clocks.values()],
    }


def clock_json(clock: Clock) -> Json:
    return {"name": clock.name, "filled": clock.filled, "size": clock.size}


def fight_json(state: State) -> Json | None:
    fight = state.fight
    if fight is None:
        return None
    return {
        "kind": fight.kind,
        "sequence": fight.sequence,
        "active": state.name(state.active) if state.active else None,
        "order": [state.name(who) for who in fight.order],
        "group": fight.group or None,
    }


def calls_json(state: State) -> list[Json]:
    return [{"who": state.name(call.who), "verb": call.verb} for call in state.scene.calls]


def _character(state: State, who: str) -> Json:
    character = state.characters[who]
    secrets = {
        "waiting": character.waiting,
        "alias": character.alias or None,
        "archived": character.archived,
    }
    return character_json(state, who) | secrets


def character_json(state: State, who: str) -> Json:
    character, track = state.characters[who], state.track(who)
    return {
        "stance": character.stance,
        "action_reserve": character.action_reserve,
        "reaction_reserve": character.reaction_reserve,
        "wounds": track.ticked,
        "wound_penalty": track.penalty,
        "out": track.out,
        "dead": character.dead,
        "hidden": character.hidden,
        "potential": character.potential,
        "aubaines": character.aubaines,
        "states": [condition.name for condition in character.conditions],
        "supplies": character.supplies,
        "gear": character.gear,
        "load": character.sheet.total_load,
        "played_by": state.name(character.played_by) if character.played_by else None,
        "unloaded": list(character.unloaded),
        **figure_json(state, who),
        **({"intends": _intentions(state, character)} if character.sheet.player else {}),
    }


def _intentions(state: State, character: Character) -> list[str]:
    if not character.intends:
        return []
    # The grammar is slow to import, and most campaigns never need it here.
    from engine.language.printer import intention_line
    from engine.language.scope import Scope

    return [intention_line(command, Scope(state)) for command in character.intends]


def _roll(state: State, roll: Roll) -> Json:
    if isinstance(roll, QuestionRoll):
        return {
            "who": state.name(roll.who),
            "kind": "question",
            "level": roll.level,
            "dice": roll.faces,
            "result": roll.result,
            "ands": roll.ands,
        }
    return {
        "who": state.name(roll.who),
        "kind": "reaction" if roll.reaction else "action",
        "dice": roll.faces,
        "threshold": roll.rank,
        "successes": roll.successes,
    }


def _outcome(state: State, found: list[Outcome]) -> Json | None:
    """Of the first open test, or failing one of the latest question."""
    if not found:
        questions = [roll for roll in state.rolls if isinstance(roll, QuestionRoll)]
        return {"success": is_yes(questions[-1].result)} if questions else None
    first = [outcome for outcome in found if outcome.exchange == found[0].exchange]
    targets = {state.name(each.target or ""): _figures(state, each) for each in first}
    return _figures(state, first[0]) | ({"targets": targets} if len(first) > 1 else {})


def _named_outcome(state: State, outcome: Outcome) -> Json:
    return {
        "who": state.name(state.rolls[outcome.exchange].who),
        "target": state.name(outcome.target) if outcome.target else None,
        **_figures(state, outcome),
    }


def _figures(state: State, outcome: Outcome) -> Json:
    figures = {"success": outcome.success, "quality": outcome.quality, "damage": outcome.damage}
    action = state.rolls[outcome.exchange]
    if outcome.target is None or not (isinstance(action, TestRoll) and action.blows):
        return figures
    blow = action.blows[action.targets.index(outcome.target)]
    return {**figures, "distance": blow.distance, "range": action.range, "from": blow.direction}
