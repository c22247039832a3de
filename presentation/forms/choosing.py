"""Which control asks for which kind of argument."""

from collections.abc import Sequence

from engine.language import gear, kinds, lists, members, names, people, squares, throws
from engine.language.grammar import Param
from engine.language.scope import Scope
from presentation.forms import controls
from presentation.forms.controls import Control
from presentation.forms.gear import HolderControl, HoldersControl, ThingControl
from presentation.forms.people_controls import (
    MembersControl,
    PeopleControl,
    PersonControl,
    PersonOrPlural,
)
from presentation.forms.sheet import ModelControl

_CONTROLS: Sequence[tuple[type | tuple[type, ...], type[Control]]] = (
    (lists.Factors, controls.FactorsControl),
    (gear.Thing, ThingControl),
    (gear.PersonOrStash, HolderControl),
    (gear.PeopleOrStash, HoldersControl),
    (members.Members, MembersControl),
    (members.Newcomers, PersonOrPlural),
    (members.Model, ModelControl),
    (people.People, PeopleControl),
    (people.Person, PersonControl),
    ((members.Grouping, names.SceneName), controls.Nameless),
    (squares.MapSource, controls.Listed),
    ((squares.OneSquare, squares.SquareOrOff, squares.Corners), controls.SquaresControl),
    (kinds.Flag, controls.FlagControl),
    (kinds.Intention, controls.IntentionControl),
    (throws.Dice, controls.FacesControl),
    ((kinds.Number, kinds.CopyCount, throws.Successes), controls.FigureControl),
    ((kinds.Text, kinds.Rest, kinds.Path, names.NewClockName), controls.PhraseControl),
)


def control_for(param: Param, scope: Scope) -> Control:
    return _control_class(param.kind)(param, scope)


def _control_class(kind: kinds.Kind) -> type[Control]:
    if isinstance(kind, kinds.OneOf):
        return controls.FigureControl if kind.number else controls.Worded
    if isinstance(kind, people.OneOrMore) and type(kind.one) is not people.Person:
        return PersonOrPlural
    for classes, control in _CONTROLS:
        if isinstance(kind, classes):
            return control
    if type(kind).choices is not kinds.Kind.choices and not kind.anywhere:
        return controls.Listed
    return controls.PhraseControl if isinstance(kind, kinds.Name) else Control
