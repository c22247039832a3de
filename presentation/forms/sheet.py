"""The fields of a character's sheet, the essentials first."""

import re
from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.importers.shipped import bestiary
from engine.language.faults import Unclear
from engine.language.grammar import Param
from engine.language.scope import Scope
from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.sheets.keys import read_attitude, read_flag
from engine.sheets.write import sheet_as_text
from presentation.base.i18n import N_, _
from presentation.forms.controls import UNSET, Control, Filled, Person
from presentation.forms.fields import NOTHING, Field, Input, Option

PREFIX = "sheet."
_FROM_BESTIARY = "@bestiary:"
_ATTITUDES = "attitudes"
"""One field holds the dice of all six, in their usual order."""

_LABELS = {
    "name": N_("Name"),
    "player": N_("A player's"),
    "side": N_("Side"),
    "size": N_("Size (TAI)"),
    "move": N_("Move (MOU)"),
    "power": N_("Power (PUI)"),
    "boxes": N_("Boxes in a level"),
    "footprint": N_("Squares across"),
    "fearsome": N_("Fearsome"),
    "stance": N_("Stance"),
    _ATTITUDES: N_("Attitudes"),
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
    "supplies": N_("Supplies"),
    "traits": N_("Traits"),
    "aubaines": N_("Aubaines"),
    "motivation": N_("Motivation"),
    "notes": N_("Notes"),
    "alias": N_("Alias"),
    "tactic": N_("Tactic"),
}
_EXAMPLES = {
    "side": N_("left empty: players or foes"),
    "boxes": N_("left empty: the size"),
    "footprint": N_("left empty: by the size"),
    _ATTITUDES: N_("HAR ADR ELE OPP SUB DIS, such as 421213; or none"),
    "talents": N_("such as: strike (HAR) 3 | dodge (OPP) 2"),
    "trades": N_("such as: soldier 2 | cook 1"),
    "mastery": N_("a talent: one more die to act"),
    "defence": N_("a talent: one more die to react"),
    "weapons": N_("such as: axe (strike 2) | bow (shoot 1 ranged)"),
    "supplies": N_("such as: bolts 6 | potion 1/day"),
    "alias": N_("the only name that the players get, until unmasked"),
    "traits": N_("such as: Stubborn | Keen eyes"),
}
_NUMBERS = {"size", "move", "power", "boxes", "footprint", "armour", "shield", "aubaines"}
_FLAGS = ("player", "fearsome")
_FOR_TESTS = (_ATTITUDES, "talents", "weapons", "defence", "armour", "power", "size")
_ESSENTIALS = {
    "both": ("name", "player", "traits", *_FOR_TESTS),
    "cadwallon": ("name", "player", *_FOR_TESTS),
    "wastburg": ("name", "player", "traits", "aubaines", "notes"),
}
_REST_OF_WASTBURG = ("side", "boxes", "supplies", "motivation")


class Model(Person):
    """The sheet to start from: one of the campaign's, or one from the bestiary."""

    def _options(self) -> list[Option]:
        own = list(super()._options())
        known = {match_key(option.label) for option in own}
        questions_only = self.scope.state.rules.game == "wastburg"
        return own + [
            Option(_FROM_BESTIARY + sheet.name, sheet.name)
            for sheet in bestiary(french=self.scope.french)
            if match_key(sheet.name) not in known and (sheet.traits or not questions_only)
        ]

    def _read(self, text: str) -> Any:
        return UNSET if text.startswith(_FROM_BESTIARY) else text


class SheetFields(Control):
    """Reads as the keys that differ from the sheet that the command starts from."""

    def __init__(self, param: Param, scope: Scope, base: str, *, new: bool) -> None:
        """`base` is the value of the field that names the sheet to show."""
        super().__init__(param, scope)
        character = scope.state.characters.get(base)
        self._before = _texts(character.sheet if character else Sheet(name=""))
        # In Wastburg only players roll, so few others get a sheet.
        shown = Sheet(name="", player=scope.state.rules.game == "wastburg")
        if base.startswith(_FROM_BESTIARY):
            stock = {_FROM_BESTIARY + sheet.name: sheet for sheet in bestiary(french=scope.french)}
            shown = stock.get(base, shown)
        self._shown = self._before if character else _texts(shown)
        # `new` asks for the name itself, and to `set` the aubaines are a counter.
        self._left_out = "name" if new else "aubaines"

    def fields(self) -> list[Field]:
        game, texts = self.scope.state.rules.game, _as_fields(self._shown)
        essentials = _ESSENTIALS[game]
        rest = _REST_OF_WASTBURG if game == "wastburg" else texts
        keys = [key for key in dict.fromkeys([*essentials, *rest]) if key != self._left_out]
        return [_field(key, texts[key], folded=key not in essentials) for key in keys]

    def read(self, values: Filled) -> Any:
        texts = {
            key: "".join(values.get(PREFIX + key, (text,)))
            for key, text in _as_fields(self._shown).items()
        }
        texts |= _attitudes_in(texts[_ATTITUDES])
        changed = (key for key, text in self._before.items() if texts[key] != text)
        return {key: texts[key] for key in changed if key != self._left_out} or UNSET

    def fill(self, value: Mapping[str, str]) -> Filled | None:
        if not value.keys() <= self._shown.keys():
            return None
        texts = {**self._shown, **{key: _as_option(key, text) for key, text in value.items()}}
        return {PREFIX + key: (text,) for key, text in _as_fields(texts).items()}


def _texts(sheet: Sheet) -> dict[str, str]:
    """By roster key."""
    return {key: _as_option(key, text) for key, text in sheet_as_text(sheet).items()}


def _as_option(key: str, text: str) -> str:
    if key in _FLAGS:
        return "yes" if read_flag(text) else "no"
    return str(read_attitude(text) or "") if key == "stance" and text else text


def _as_fields(texts: Mapping[str, str]) -> dict[str, str]:
    """From roster keys to the form's, which has one for all the attitudes."""
    dice = [texts[attitude] for attitude in Attitude]
    fields = {key: text for key, text in texts.items() if key not in set(Attitude)}
    return {**fields, _ATTITUDES: " ".join(each or "0" for each in dice) if any(dice) else ""}


def _attitudes_in(text: str) -> dict[str, str]:
    """From `421213` or `4 2 1 2 1 3`. Those left out, or at 0, have no dice."""
    words = re.findall(r"[^\s,/]+", text)
    dice = list(words[0]) if len(words) == 1 and words[0].isdigit() else words
    if len(dice) > len(Attitude):
        raise Refusal(Unclear.EXTRA_WORD, typed=dice[len(Attitude)])
    pairs = zip_longest(map(str, Attitude), dice, fillvalue="0")
    return {key: "" if each == "0" else each for key, each in pairs}


def _field(key: str, text: str, *, folded: bool) -> Field:
    input, options = Input.ONE, tuple[Option, ...]()
    if key in _FLAGS:
        options = (Option("no", _("no")), Option("yes", _("yes")))
    elif key == "stance":
        options = (Option("", NOTHING), *(Option(each.value, each.french) for each in Attitude))
    else:
        input = Input.NUMBER if key in _NUMBERS else Input.TEXT
    label, example = _(_LABELS[key]), _(_EXAMPLES[key]) if key in _EXAMPLES else ""
    return Field(PREFIX + key, label, input, (text,) * bool(text), options, example, folded=folded)
