"""The fields of a character's sheet, the essentials first."""

from collections.abc import Mapping
from typing import Any

from engine.base.text import match_key
from engine.importers.shipped import bestiary
from engine.language.grammar import Param
from engine.language.scope import Scope
from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.sheets.keys import KEYS, read_attitude, read_flag
from engine.sheets.write import sheet_as_text
from presentation.base.i18n import N_, _
from presentation.forms.controls import UNSET, Control, Filled, Person
from presentation.forms.fields import NOTHING, Field, Input, Option

PREFIX = "sheet."
_FROM_BESTIARY = "@bestiary:"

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
}
_EXAMPLES = {
    "side": N_("left empty: players or foes"),
    "boxes": N_("left empty: the size"),
    "footprint": N_("left empty: by the size"),
    "hargne": N_("dice, 1 to 5; leave all six empty for questions alone"),
    "talents": N_("such as: strike (HAR) 3 | dodge (OPP) 2"),
    "trades": N_("such as: soldier 2 | cook 1"),
    "mastery": N_("a talent: one more die to act"),
    "defence": N_("a talent: one more die to react"),
    "weapons": N_("such as: axe (strike 2) | bow (shoot 1 ranged)"),
    "supplies": N_("such as: bolts 6 | potion 1/day"),
    "traits": N_("such as: Stubborn | Keen eyes"),
}
_NUMBERS = {
    *Attitude,
    "size",
    "move",
    "power",
    "boxes",
    "footprint",
    "armour",
    "shield",
    "aubaines",
}
_FOR_TESTS = (*Attitude, "talents", "weapons", "defence", "armour", "power", "size")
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
        character, shown = scope.state.characters.get(base), Sheet(name="")
        self._before = _texts(character.sheet if character else shown)
        if base.startswith(_FROM_BESTIARY):
            stock = {_FROM_BESTIARY + sheet.name: sheet for sheet in bestiary(french=scope.french)}
            shown = stock.get(base, shown)
        self._shown = self._before if character else _texts(shown)
        # `new` asks for the name itself, and to `set` the aubaines are a counter.
        self._keys = [key.name for key in KEYS if key.name != ("name" if new else "aubaines")]

    def fields(self) -> list[Field]:
        game = self.scope.state.rules.game
        essentials = _ESSENTIALS[game]
        rest = _REST_OF_WASTBURG if game == "wastburg" else self._keys
        keys = [key for key in dict.fromkeys([*essentials, *rest]) if key in self._keys]
        return [_field(key, self._shown[key], folded=key not in essentials) for key in keys]

    def read(self, values: Filled) -> Any:
        texts = {key: "".join(values.get(PREFIX + key, (self._shown[key],))) for key in self._keys}
        return {key: text for key, text in texts.items() if text != self._before[key]} or UNSET

    def fill(self, value: Mapping[str, str]) -> Filled | None:
        if not value.keys() <= {field.name.removeprefix(PREFIX) for field in self.fields()}:
            return None
        return {PREFIX + key: (_as_option(key, text),) for key, text in value.items()}


def _texts(sheet: Sheet) -> dict[str, str]:
    return {key: _as_option(key, text) for key, text in sheet_as_text(sheet).items()}


def _as_option(key: str, text: str) -> str:
    if key in ("player", "fearsome"):
        return "yes" if read_flag(text) else "no"
    return str(read_attitude(text) or "") if key == "stance" and text else text


def _field(key: str, text: str, *, folded: bool) -> Field:
    label = _(_LABELS[key]) if key in _LABELS else Attitude(key).french.capitalize()
    input, options = Input.ONE, tuple[Option, ...]()
    if key in ("player", "fearsome"):
        options = (Option("no", _("no")), Option("yes", _("yes")))
    elif key == "stance":
        options = (Option("", NOTHING), *(Option(each.value, each.french) for each in Attitude))
    else:
        input = Input.NUMBER if key in _NUMBERS else Input.TEXT
    example = _(_EXAMPLES[key]) if key in _EXAMPLES else ""
    return Field(PREFIX + key, label, input, (text,) * bool(text), options, example, folded=folded)
