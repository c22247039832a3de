"""The field that says who acts."""

from collections.abc import Sequence
from functools import partial

from engine.language.grammar import Actor, Verb
from engine.model import commands as cmd
from engine.queries.eligibility import actors_for, called_on, present, still_to_act, taking_part
from engine.queries.striking import is_winded
from presentation.base.i18n import _
from presentation.forms.fields import WHO, Field, Input
from presentation.forms.people import expanded, options_of, plural_options
from presentation.forms.situation import Situation


def actor_field(situation: Situation, played: Verb) -> Field | None:
    """`played` is the form's verb, or for a call the one called for."""
    if played.actor in (Actor.NOBODY, Actor.IF_NAMED) and WHO not in situation.given:
        return None
    state, scope = situation.state, situation.scope
    able = actors_for(state, played.makes)
    calling = situation.verb.makes is cmd.Call
    likely = _likely_called(situation, able, played) if calling else _likely(situation, able)
    # If nobody can, the refusal will say why. A correction must be able to show its own actor.
    given = [who for who in situation.given.get(WHO, ()) if who in state.characters]
    people = options_of([*(able or [*state.playing, *present(state)]), *given], scope)
    if not played.several:
        return Field(WHO, _("Who"), Input.ONE, tuple(likely[:1]), people, required=True)
    plurals = plural_options(scope, partial(_taking_part, situation, played))
    plurals = {plural: ids for plural, ids in plurals.items() if ids.issubset(able)}
    meant = [plural for plural, ids in plurals.items() if ids == {*likely}]
    options = (*meant, *people, *(plural for plural in plurals if plural not in meant))
    value = (meant[0].id,) if meant else tuple(likely)
    return Field(WHO, _("Who"), Input.MANY, value, options, required=True)


def actors_in(ids: Sequence[str], situation: Situation, played: Verb) -> tuple[str, ...]:
    return expanded(ids, situation.scope, partial(_taking_part, situation, played))


def _taking_part(situation: Situation, played: Verb, people: Sequence[str]) -> list[str]:
    """Those of a plural who can act, or who can answer a call."""
    narrow = called_on if situation.verb.makes is cmd.Call else taking_part
    return narrow(situation.state, played.makes, people)


def _likely(situation: Situation, able: Sequence[str]) -> list[str]:
    """`able` is in the engine's order of likelihood, which the GM's selection may override."""
    state, verb = situation.state, situation.verb
    selected = [who for who in situation.selected if who in able]
    playing = [who for who in state.playing if who in able]
    if verb.actor is Actor.TARGET and (action := state.open_action):
        guesses = able if action.targets else [*selected, *able]
        return [who for who in guesses if who != action.who][:1]
    if verb.actor is not Actor.ON_TURN or (verb.makes is cmd.Fold and state.scene.calls):
        return list(able[:1])
    if playing and issubclass(verb.makes, cmd.Command) and verb.makes.action:
        return _likely_on_turn(situation, playing, selected)
    return selected or [*playing, *able][:1]


def _likely_on_turn(situation: Situation, playing: list[str], selected: list[str]) -> list[str]:
    """In a group's turn, the members still to act, unless one of them has been selected."""
    state = situation.state
    if len(selected) == 1 and selected[0] in playing and selected[0] != state.active:
        return selected
    waiting = [who for who in still_to_act(state) if who in playing]
    if situation.verb.makes is cmd.Breathe:
        waiting = [who for who in waiting if is_winded(state, who)] or waiting
    return waiting or [who for who in playing if state.is_free(who)] or playing[:1]


def _likely_called(situation: Situation, able: Sequence[str], played: Verb) -> list[str]:
    """A test is usually for the whole party, and anything else for one player."""
    state = situation.state
    party = [who for who in able if state.characters[who].sheet.player and not state.track(who).out]
    if played.makes is cmd.Test:
        return [who for who in party if who in state.lineup] or party or list(able[:1])
    return [*(who for who in situation.selected if who in party), *party, *able][:1]
