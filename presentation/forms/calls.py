"""The forms of a call: the GM's, which borrows the fields of what is called for, and the answer."""

from collections.abc import Mapping, Sequence

from engine.language.arguments import params_of
from engine.language.grammar import DICE, FORCE, SUCCESSES, Param, Verb
from engine.language.scope import Scope
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.eligibility import oldest_call
from presentation.base.i18n import _
from presentation.base.spans import dotted, listed
from presentation.forms.controls import Filled
from presentation.forms.fields import Field, Input, Option
from presentation.forms.situation import Situation
from presentation.help.usage import verb_name
from presentation.options import call_title

ASKED = "asked"
"""The name of the field that says what is called for."""

_CALLABLE = [name for name, verb in VERBS.items() if verb.callable]
_ANSWERS: Mapping[type, tuple[str, ...]] = {
    cmd.Test: ("exploit", DICE.field, SUCCESSES.field),
    cmd.Ask: ("factors", DICE.field),
    cmd.Tempt: (),
}
"""The arguments that an answer to each kind of call takes."""


def called_verb(given: Filled, state: State) -> Verb:
    offered = _offered(state)
    return VERBS[next((name for name in given.get(ASKED, ()) if name in _CALLABLE), offered[0])]


def asked_field(state: State, called: Verb) -> Field:
    names = dict.fromkeys([*_offered(state), called.name])
    options = tuple(Option(name, verb_name(VERBS[name])) for name in names)
    return Field(ASKED, _("Call for"), Input.ONE, (called.name,), options, required=True)


def _offered(state: State) -> Sequence[str]:
    tests = state.rules.game != "wastburg" and any(c.stance for c in state.characters.values())
    return [name for name in _CALLABLE if tests or name != cmd.Test.verb]


def left_out(called: Verb, state: State, actors: Sequence[str]) -> str:
    """Names the players whom a test called of the party cannot include."""
    party = [c for c in state.sheets if c.sheet.player and c.scene == state.current]
    whole = len(actors) > 1 and all(
        c.id in actors for c in party if c.id in state.lineup and c.stance
    )
    askers = [c.name for c in party if not c.stance and (c.id in state.lineup or not state.lineup)]
    if called.makes is not cmd.Test or not whole or not askers:
        return ""
    return _("No attitudes, so call a question for: {names}").format(names=listed(askers))


def params_in(played: Verb, situation: Situation) -> list[Param]:
    """The parameters that a form asks for."""
    calling, mapped = situation.verb.makes is cmd.Call, situation.state.scene.map is not None
    every = params_of(played, called=True) if calling else situation.session.params(played)
    params = [param for param in every if mapped or not param.on_map]
    if played.makes in (cmd.Hand, cmd.Take):  # The count is seldom given, so it comes last.
        return sorted(params, key=lambda param: param.field == "count")
    if played.makes is cmd.Answer and (call := waiting_call(situation.state, situation.actors)):
        return [p for p in params if p is FORCE or p.field in _ANSWERS[type(call)]]
    return params


def waiting_call(state: State, actors: Sequence[str]) -> cmd.CallFor | None:
    """The call that the first of these people would answer."""
    at = oldest_call(state, actors[0]) if actors else None
    return None if at is None else state.scene.calls[at]


def waiting_title(verb: Verb, scope: Scope, actors: Sequence[str]) -> str:
    call = waiting_call(scope.state, actors) if verb.makes is cmd.Answer else None
    return dotted(*call_title(call)) if call else ""
