"""The state as JSON. These keys are a contract: add to them, and rename none."""

from typing import Any

from engine.model.rolls import Outcome, QuestionRoll, Roll
from engine.model.state import State
from engine.players.public import PublicView
from engine.queries.exchange import outcomes
from engine.rules.questions import is_yes

Json = dict[str, Any]


def gm_json(state: State, step: int) -> Json:
    return {
        "step": step,
        "pot": state.pot,
        "fight": fight_json(state),
        "characters": {state.name(who): character_json(state, who) for who in state.characters},
        "rolls": [_roll(state, roll) for roll in state.rolls],
        "outcome": _outcome(state),
    }


def players_json(view: PublicView) -> Json:
    state = view.known
    characters = {}
    for who in state.characters:
        shape = view.shapes.get(who)
        characters[state.name(who)] = (
            {"condition": shape.value, "out": shape.out} if shape else character_json(state, who)
        )
    return {"pot": state.pot, "fight": fight_json(state), "characters": characters}


def fight_json(state: State) -> Json | None:
    fight = state.fight
    if fight is None:
        return None
    return {
        "sequence": fight.sequence,
        "active": state.name(fight.active) if fight.active else None,
        "order": [state.name(who) for who in fight.order],
    }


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
    }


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


def _outcome(state: State) -> Json | None:
    found = outcomes(state)
    if len(found) > 1:
        targets = {state.name(each.target or ""): _figures(each) for each in found}
        return {**_figures(found[0]), "targets": targets}
    if found:
        return _figures(found[0])
    questions = [roll for roll in state.rolls if isinstance(roll, QuestionRoll)]
    return {"success": is_yes(questions[-1].result)} if questions else None


def _figures(outcome: Outcome) -> Json:
    return {"success": outcome.success, "quality": outcome.quality, "damage": outcome.damage}
