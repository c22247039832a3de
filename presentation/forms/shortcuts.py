"""Commands that need no form, because the game so far says all that they need."""

from collections.abc import Sequence

from engine.language.actors import usual_actor
from engine.language.assembly import request_of
from engine.language.grammar import Actor, Verb
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.requests import Declare, Request
from engine.options import together
from engine.session.protocol import Standpoint
from presentation.forms.fields import WHO, Values
from presentation.forms.form import Form


def at_once(session: Standpoint, verb: Verb, selected: Sequence[str] = ()) -> Request | None:
    """What a verb's key plays with nothing to fill in, or None if it has a form. Raises Refusal."""
    scope = session.scope()
    if not verb.at_once or (verb.makes is cmd.End and scope.state.scene.map and scope.state.fight):
        return None
    if verb.actor not in (Actor.NOBODY, Actor.IF_NAMED):
        return Form(session, verb, selected=selected).request()
    part = usual_actor(verb, scope), verb.starting_values(scope)
    return request_of(verb, [part], scope, named=False)


def again(session: Standpoint, selected: Sequence[str] = ()) -> Declare | None:
    """The last roll of those whom the attack form would name."""
    people = Form(session, VERBS[cmd.Attack.verb], selected=selected).actors
    command = together.again(session, people)
    return Declare(command) if command else None


def every_answer(session: Standpoint) -> Declare | None:
    scope = session.scope()
    command = together.every_answer(scope.state, scope.actor if scope.seated else None)
    return Declare(command) if command else None


def riposte(session: Standpoint, selected: Sequence[str] = ()) -> Values:
    """For the attack form: the target of the open attack strikes back."""
    scope = session.scope()
    values = {"made_as": ["reaction"]}
    if who := scope.actor if scope.seated else together.riposter(scope.state, selected):
        values[WHO] = [who]
        if target := together.riposted(scope.state, who):
            values["targets"] = [target]
    return values
