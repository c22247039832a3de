"""The fields of a character's sheet, the essentials first."""

import re
from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.importers.bestiary import bestiary
from engine.language.faults import Unclear
from engine.language.grammar import Param
from engine.language.members import FromBestiary
from engine.language.scope import Scope
from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.sheets.words import SHIELD_SIDES, TACTICS, read_attitude, read_flag
from engine.sheets.write import sheet_as_text
from presentation.base.i18n import N_, _
from presentation.forms.controls import UNSET, Control, Filled
from presentation.forms.fields import NOTHING, Field, Input, Option
from presentation.forms.people import expanded
from presentation.forms.people_controls import PersonControl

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
    "gear": N_("Gear"),
    "morale": N_("Morale"),
    "played_by": N_("Played by"),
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
_WORDS: Mapping[str, Mapping[Any, str]] = {"shield_side": SHIELD_SIDES, "tactic": TACTICS}
_FOR_TESTS = (_ATTITUDES, "talents", "weapons", "defence", "armour", "power", "size")
_ESSENTIALS = {
    "both": ("name", "player", "traits", *_FOR_TESTS),
    "cadwallon": ("name", "player", *_FOR_TESTS),
    "wastburg": ("name", "player", "traits", "aubaines", "notes"),
}
_REST_OF_WASTBURG = ("side", "boxes", "supplies", "motivation", "alias")


class ModelControl(PersonControl):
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
        name = text.removeprefix(_FROM_BESTIARY)
        return text if name == text else FromBestiary(name)

    def _write(self, value: Any) -> str:
        return _FROM_BESTIARY * isinstance(value, FromBestiary) + str(value)


class SheetFields(Control):
    """Reads as the keys that differ from the sheet that the command starts from."""

    def __init__(self, param: Param, scope: Scope, base: str, *, new: bool) -> None:
        """`base` is the value of the field that names the sheet to show."""
        super().__init__(param, scope)
        if base.startswith(_FROM_BESTIARY):
            stock = bestiary(french=scope.french)
            models = [sheet for sheet in stock if _FROM_BESTIARY + sheet.name == base]
        else:
            models = [scope.state.characters[who].sheet for who in expanded([base], scope)]
        self._before = sheet_as_text(models[0] if models else Sheet(name=""), french=scope.french)
        # In Wastburg only players roll, so few others get a sheet.
        blank = Sheet(name="", player=scope.state.rules.game == "wastburg")
        self._shown = self._before if models else sheet_as_text(blank, french=scope.french)
        # `new` asks for the name itself, and to `set` the aubaines are a counter.
        self._left_out = "name" if new else "aubaines"

    def fields(self) -> list[Field]:
        game, texts = self.scope.state.rules.game, _as_fields(self._shown)
        essentials = _ESSENTIALS[game]
        rest = _REST_OF_WASTBURG if game == "wastburg" else texts
        keys = [key for key in dict.fromkeys([*essentials, *rest]) if key != self._left_out]
        return [
            _field(key, texts[key], french=self.scope.french, folded=key not in essentials)
            for key in keys
        ]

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
        french = self.scope.french
        texts = self._shown | {key: _as_option(key, text, french) for key, text in value.items()}
        return {PREFIX + key: (text,) for key, text in _as_fields(texts).items()}


def _choices(key: str, french: bool) -> list[Option]:
    """For a key that takes one of a few words, each by the text that a sheet is written with."""
    blank = Option("", NOTHING)
    if key in _FLAGS:
        return [
            Option("non" if french else "no", _("no")),
            Option("oui" if french else "yes", _("yes")),
        ]
    if key == "stance":
        return [blank, *(Option(each.french, each.french) for each in Attitude)]
    words = _WORDS.get(key, {})
    options = [Option(word, word) for word in (words.values() if french else words)]
    return [blank, *options] if key == "tactic" else options


def _as_option(key: str, text: str, french: bool) -> str:
    if key in _FLAGS:
        return _choices(key, french)[bool(read_flag(text))].id
    attitude = key == "stance" and text and read_attitude(text)
    return attitude.french if attitude else text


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


def _field(key: str, text: str, *, french: bool, folded: bool) -> Field:
    options = tuple(_choices(key, french))
    input = Input.ONE if options else Input.NUMBER if key in _NUMBERS else Input.TEXT
    label, example = _(_LABELS[key]), _(_EXAMPLES[key]) if key in _EXAMPLES else ""
    return Field(PREFIX + key, label, input, (text,) * bool(text), options, example, folded=folded)
