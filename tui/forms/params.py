"""The field that suits each kind of argument."""

import re
from functools import partial

from engine.language import kinds, lists, names
from engine.language.grammar import Param
from engine.language.scope import Scope
from engine.language.tokens import phrase, quote
from presentation.base.i18n import _
from presentation.base.spans import listed
from presentation.help.usage import placeholder
from tui.forms.fields import NOTHING, ChoiceField, Field, SignsField, TextField, TicksField

_LISTED = (
    kinds.Choice,
    names.Person,
    names.Talent,
    names.Weapon,
    names.Trait,
    names.Side,
    names.StateName,
    names.PreparedTitle,
)


def fields_for(param: Param, scope: Scope, likely: str) -> list[Field]:
    kind, name, label = param.kind, param.field, _(param.label)
    key = f"{param.key_in(scope.french)}=" if param.key else ""
    write = partial(_written, key)
    match kind:
        case lists.Factors():
            others = TextField("others", _("Circumstances"), _signed, example=_("+rain -darkness"))
            traits = kind.choices(scope)
            return [SignsField(name, _("Traits"), traits), others] if traits else [others]
        case names.People():
            return [TicksField(name, label, kind.choices(scope), likely)]
        case kinds.Flag():
            yes, word = _("yes"), kind.write(True, scope)
            return [ChoiceField(name, label, [_("no"), yes], lambda said: word * (said == yes))]
        case lists.Members():
            return [_member(character.name, scope) for character in scope.state.sheets]
        case kinds.Copies():
            example = _("a number, or nothing for the character in person")
            return [TextField(name, label, lambda text: "x" + text.lstrip("x"), example=example)]
        case kinds.Rest():
            return [TextField(name, label, str, example=placeholder(param))]
        case kinds.Text():
            return [TextField(name, label, phrase)]
        case names.Weapon():
            # The first goes without saying, which also leaves room for a bare-handed `talent=`.
            weapons = kind.choices(scope)
            unsaid = partial(_unless_first, weapons, key)
            return [ChoiceField(name, label, weapons, unsaid)] if weapons else []
    if isinstance(kind, _LISTED) and not getattr(kind, "number", None):
        choices = kind.choices(scope)
        choices = choices if param.required or not choices else [NOTHING, *choices]
        return [ChoiceField(name, _standing(label, param, scope), choices, write, likely)]
    return [TextField(name, _standing(label, param, scope), write, example=_example(param, scope))]


def _example(param: Param, scope: Scope) -> str:
    match param.kind:
        case kinds.Dice():
            return _("faces such as 4461, or nothing to let the app roll")
        case kinds.Number(least=least):
            return _("a number, such as -1") if least < 0 else _("a number")
        case kinds.Choice() as kind:
            return listed([_("a number"), *kind.choices(scope)])
    return "" if isinstance(param.kind, kinds.Name) else placeholder(param)


def _member(sheet: str, scope: Scope) -> Field:
    """How one sheet takes part in a prepared fight. Any other count can be typed."""
    in_person, hidden = _("in person"), lists.HIDDEN.write(True, scope)
    counts = ("x1", "x2", "x3", "x4")
    choices = [NOTHING, in_person, *counts, hidden, *(f"{count} {hidden}" for count in counts)]
    return ChoiceField(
        "", sheet, choices, lambda how: f"{phrase(sheet)} {how.removeprefix(in_person)}"
    )


def _standing(label: str, param: Param, scope: Scope) -> str:
    """A house rule's field says how the rule stands."""
    value = getattr(scope.state.rules, param.field, None)
    return (
        label
        if value is None or isinstance(value, tuple)
        else f"{label} ({param.kind.write(value, scope)})"
    )


def _written(key: str, text: str) -> str:
    """A signed number must stay bare to be read as one."""
    return key + (text if text.lstrip("+-").isdigit() else quote(text))


def _unless_first(weapons: list[str], key: str, weapon: str) -> str:
    return "" if weapon == weapons[0] else _written(key, weapon)


def _signed(text: str) -> str:
    """`+heavy rain -dark`: each sign begins a circumstance, and no sign is a plus."""
    found = re.findall(r"([+−-]*)(.*?)(?:\s+(?=[+−-])|$)", text)
    return " ".join(
        (signs or "+") + (name and quote(name.strip('" ')))
        for signs, name in found
        if signs or name
    )
