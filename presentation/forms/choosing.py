"""Which control asks for which kind of argument."""

from collections.abc import Sequence

from engine.language import kinds, lists, members, names, people, squares, throws
from engine.language.grammar import Param
from engine.language.scope import Scope
from presentation.forms import controls
from presentation.forms.controls import Control
from presentation.forms.people_controls import Members, People, Person, PersonOrPlural
from presentation.forms.sheet import Model

_CONTROLS: Sequence[tuple[type | tuple[type, ...], type[Control]]] = (
    (lists.Factors, controls.Factors),
    (members.Members, Members),
    (members.Model, Model),
    (people.People, People),
    (people.Person, Person),
    ((members.Grouping, names.SceneName), controls.Nameless),
    (squares.MapSource, controls.Listed),
    ((squares.OneSquare, squares.SquareOrOff), Control),
    (kinds.Flag, controls.Flag),
    (kinds.Intention, controls.Intention),
    (throws.Dice, controls.Faces),
    ((kinds.Number, kinds.Copies, throws.Successes), controls.Figure),
    ((kinds.Text, kinds.Rest, kinds.Path), controls.Phrase),
)


def control_for(param: Param, scope: Scope) -> Control:
    return _control_class(param.kind)(param, scope)


def _control_class(kind: kinds.Kind) -> type[Control]:
    if isinstance(kind, kinds.Choice):
        return controls.Figure if kind.number else controls.Worded
    if isinstance(kind, people.OneOrMore) and type(kind.one) is not people.Person:
        return PersonOrPlural
    for classes, control in _CONTROLS:
        if isinstance(kind, classes):
            return control
    if type(kind).choices is not kinds.Kind.choices and not kind.anywhere:
        return controls.Listed
    return controls.Phrase if isinstance(kind, kinds.Name) else Control
