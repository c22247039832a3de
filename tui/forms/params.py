"""The field that suits each kind of argument."""

import re
from functools import partial

from engine.language import kinds, lists, names
from engine.language.grammar import DICE, Param
from engine.language.scope import Scope
from engine.language.words import phrase, quote
from tui.forms.fields import NOTHING, ChoiceField, Field, SignsField, TextField, TicksField
from tui.words.i18n import _
from tui.words.usage import placeholder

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
            return [ChoiceField(name, label, [NOTHING, *kind.choices(scope)], str)]
        case kinds.Copies():
            example = _("a number, or nothing for the character in person")
            return [TextField(name, label, lambda text: "x" + text.lstrip("x"), example=example)]
        case kinds.Rest() | lists.Members():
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
    example = _("faces such as 4461, or nothing to let the app roll") if param is DICE else ""
    example = example or ("" if isinstance(kind, kinds.Name) else placeholder(param))
    return [TextField(name, _standing(label, param, scope), write, example=example)]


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
