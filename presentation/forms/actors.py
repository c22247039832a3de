"""The field that says who acts."""

from collections.abc import Sequence

from engine.language.actors import as_actors
from engine.language.grammar import Actor, Group, Verb
from engine.language.plurals import plurals
from engine.model import commands as cmd
from engine.queries.eligibility import actors_for, present, still_to_act
from presentation.base.i18n import _
from presentation.forms.fields import WHO, Field, Input
from presentation.forms.people import PLURAL, options_of, plural_options
from presentation.forms.preview import is_winded
from presentation.forms.situation import Situation


def actor_field(situation: Situation, played: Verb) -> Field | None:
    """`played` is the form's verb, or for a call the one called for."""
    if played.actor in (Actor.NOBODY, Actor.IF_NAMED) and WHO not in situation.given:
        return None
    state, scope = situation.state, situation.scope
    able = actors_for(state, played.makes)
    calling = situation.verb.makes is cmd.Call
    likely = _called(situation, able, played) if calling else likely_actors(situation, able)
    # The GM may force anyone, and a correction must be able to show its own actor.
    given = [who for who in situation.given.get(WHO, ()) if who in state.characters]
    people = options_of([*(able or present(state)), *given], scope)
    if not (played.several):
        return Field(WHO, _("Who"), Input.ONE, tuple(likely[:1]), people, required=True)
    sets = {each: {*actors_in([each.id], situation, played)} for each in plural_options(scope)}
    sets = {each: ids for each, ids in sets.items() if len(ids) > 1 and ids <= {*able}}
    named = [each for each, ids in sets.items() if ids == {*likely}][:1]
    options = (*named, *people, *(each for each in sets if each not in named))
    value = (named[0].id,) if named else tuple(likely)
    return Field(WHO, _("Who"), Input.MANY, value, options, required=True)


def actors_in(ids: Sequence[str], situation: Situation, played: Verb) -> tuple[str, ...]:
    """A plural stands for those of its people who can act, or who can answer a call."""
    state, people = situation.state, list[str]()
    for id in ids:
        named = plurals(situation.scope).get(id.removeprefix(PLURAL), ())
        if id in state.characters:
            people.append(id)
        elif situation.verb.makes is cmd.Call:
            able = actors_for(state, played.makes)
            people += [who for who in named if who in able and not state.track(who).out]
        else:
            people += as_actors(named, played, state)
    return tuple(dict.fromkeys(people))


def likely_actors(situation: Situation, able: Sequence[str]) -> list[str]:
    """In a group's turn, the members still to act, unless one of them has been selected."""
    state, verb = situation.state, situation.verb
    selected = [who for who in situation.selected if who in able]
    if verb.actor is Actor.TARGET and (action := state.open_action):
        others = [who for who in able if who != action.who]
        return (others if action.targets else [w for w in selected if w in others] or others)[:1]
    if verb.actor is not Actor.ON_TURN:
        return list(able[:1])
    if verb.makes is cmd.Fold and state.scene.calls:
        return list(able[:1])
    playing = [who for who in state.playing if who in able]
    if not playing or not getattr(verb.makes, "action", False):
        about_selection = (
            verb.group is Group.QUESTIONS or not playing or verb.makes is not cmd.Stance
        )
        return ((selected if about_selection else []) or playing or list(able))[:1]
    if len(selected) == 1 and selected[0] in playing and selected[0] != state.active:
        return selected
    free = [who for who in playing if state.is_free(who)]
    waiting = [who for who in still_to_act(state) if who in playing]
    winded = [who for who in waiting if verb.makes is cmd.Breathe and is_winded(state, who)]
    return winded or waiting or free or playing[:1]


def _called(situation: Situation, able: Sequence[str], played: Verb) -> list[str]:
    """A test is usually for the whole party, and anything else for one player."""
    state = situation.state
    party = [who for who in able if state.characters[who].sheet.player and not state.track(who).out]
    if played.makes is cmd.Test:
        return [who for who in party if who in state.lineup] or party or list(able[:1])
    return ([who for who in situation.selected if who in party] or party or list(able))[:1]
