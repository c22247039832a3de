"""Guesses at what the GM is about to choose. A wrong one costs a key, and breaks no rule."""

from collections.abc import Sequence

from engine.language.grammar import Actor, Group, Param, Verb
from engine.language.parser import usual_actor
from engine.language.scope import Scope
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.entries import Step
from engine.model.state import Character, State

_MEMORY = 200
"""Steps looked through for someone's last target."""


def likely_verb(verb: Verb, state: State) -> Verb:
    """A lone target who has no attitudes to react with will rather `defend`."""
    action = state.open_action
    if verb.makes is cmd.React and action and len(action.targets) == 1:
        sheet = state.characters[action.targets[0]].sheet
        if sheet.player and not sheet.attitudes:
            return VERBS[cmd.Defend.verb]
    return verb


def possible_actors(verb: Verb, scope: Scope) -> list[Character]:
    state = scope.state
    people = [*scope.lined_up, *(c for c in state.sheets if c.id not in state.lineup)]
    if verb.actor is Actor.LAST_ROLLER:
        able = [c for c in people if state.latest_roll(c.id) is not None]
    elif verb.group is Group.QUESTIONS:
        able = [c for c in people if c.sheet.player]
    else:
        able = [c for c in people if c.stance and (not state.fight or c.id in state.lineup)]
    return able or people


def likely_actor(verb: Verb, scope: Scope, selected: str | None) -> str | None:
    state, action = scope.state, scope.state.open_action
    guesses = [usual_actor(verb, scope), selected]
    if verb.group is Group.QUESTIONS and verb.actor is Actor.ON_TURN:
        guesses.reverse()
    able = [character.id for character in possible_actors(verb, scope)]
    if verb.actor is Actor.TARGET and action:
        answered = {roll.who for roll in state.rolls}
        guesses[:0] = [who for who in action.targets if who not in answered]
        able = [who for who in able if who != action.who]
    return next((who for who in [*guesses, *able] if who in able), None)


def likely_choice(
    verb: Verb, param: Param, scope: Scope, selected: str | None, steps: Sequence[Step]
) -> str:
    """As the field lists it. Empty leaves the field on its first choice."""
    state, sheet = scope.state, scope.sheet
    match verb.name, param.field:
        case "attack", "targets":
            guesses = (selected, _last_target(steps, scope.actor))
            return next((state.name(who) for who in guesses if who and _is_foe(scope, who)), "")
        case "attack", "talent":
            return (
                "" if sheet.weapons else sheet.mastery or next((t.name for t in sheet.talents), "")
            )
        case "react", "talent":
            striking = {weapon.talent for weapon in sheet.weapons}
            talents = sorted((talent.name for talent in sheet.talents), key=striking.__contains__)
            return sheet.defence or next(iter(talents), "")
        case "test", "talent":
            return sheet.mastery
        case "add", "sheet":
            waiting = [character.id for character in state.resting]
            return (
                state.name(selected if selected and selected in waiting else waiting[0])
                if waiting
                else ""
            )
        case _, "person" | "people":
            return state.name(selected) if selected else ""
    return ""


def _last_target(steps: Sequence[Step], actor: str | None) -> str | None:
    commands = (step.command for step in reversed(steps[-_MEMORY:]))
    return next(
        (c.targets[0] for c in commands if isinstance(c, cmd.Attack) and c.who == actor), None
    )


def _is_foe(scope: Scope, who: str) -> bool:
    state = scope.state
    if who not in state.lineup or scope.actor is None or state.track(who).out:
        return False
    return state.characters[who].side != state.characters[scope.actor].side
