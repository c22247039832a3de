"""A field for each key of a sheet."""

from functools import partial

from engine.language.tokens import quote
from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.sheets.keys import KEYS, Key, read_flag
from engine.sheets.write import sheet_as_text
from presentation.base.i18n import N_, _
from tui.forms.fields import NOTHING, ChoiceField, Field, TextField

_LABELS = {
    "name": N_("Name"),
    "player": N_("A player's"),
    "side": N_("Side"),
    "size": N_("Size (TAI)"),
    "move": N_("Move (MOU)"),
    "power": N_("Power (PUI)"),
    "boxes": N_("Boxes in a level"),
    "fearsome": N_("Fearsome"),
    "stance": N_("Stance"),
    "talents": N_("Talents"),
    "trades": N_("Trades"),
    "mastery": N_("Mastery (MAI)"),
    "defence": N_("Defence (DEF)"),
    "defence_bonus": N_("Defence bonus"),
    "load": N_("Load"),
    "armour": N_("Armour"),
    "shield": N_("Shield"),
    "shield_side": N_("Shield's side"),
    "weapons": N_("Weapons"),
    "traits": N_("Traits"),
    "aubaines": N_("Aubaines"),
    "motivation": N_("Motivation"),
    "notes": N_("Notes"),
}
_EXAMPLES = {
    "side": N_("left empty: players or foes"),
    "boxes": N_("left empty: the size"),
    "hargne": N_("dice, 1 to 5; leave all six empty for questions alone"),
    "talents": N_("such as: strike (HAR) 3 | dodge (OPP) 2"),
    "trades": N_("such as: soldier 2 | cook 1"),
    "mastery": N_("a talent: one more die to act"),
    "defence": N_("a talent: one more die to react"),
    "weapons": N_("such as: axe (strike 2) | bow (shoot 1 ranged)"),
    "traits": N_("such as: Stubborn | Keen eyes"),
}
# What a new sheet needs comes first.
_FIRST = ("name", "player", "traits", *Attitude, "talents", "weapons", "defence", "mastery")


def sheet_fields(sheet: Sheet, *, french: bool, without: str) -> list[Field]:
    texts = sheet_as_text(sheet)
    keys = sorted(KEYS, key=lambda k: _FIRST.index(k.name) if k.name in _FIRST else len(_FIRST))
    return [_field(key, texts[key.name], french) for key in keys if key.name != without]


def _field(key: Key, text: str, french: bool) -> Field:
    label = _(_LABELS[key.name]) if key.name in _LABELS else Attitude(key.name).french.capitalize()
    write = partial(_written, key.french if french else key.name)
    if key.name in ("player", "fearsome"):
        choices = [_("no"), _("yes")]
        text = choices[bool(read_flag(text))]
    elif key.name == "stance":
        choices = [NOTHING, *(attitude.french for attitude in Attitude)]
    else:
        return TextField(key.name, label, write, text, _(_EXAMPLES.get(key.name, "")))
    return ChoiceField(
        key.name, label, choices, lambda new: "" if new == text else write(new), text
    )


def _written(key: str, text: str) -> str:
    return f"{key}={quote(text)}"
