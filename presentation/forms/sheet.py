"""The fields of a character's sheet, the essentials first."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from attrs import evolve

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.importers.bestiary import bestiary
from engine.language.faults import Unclear
from engine.language.grammar import Param
from engine.language.members import FromBestiary
from engine.language.scope import Scope
from engine.language.vocabulary import vocabulary_of
from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.sheets.edit import write_fields
from engine.sheets.faults import Unfit, refusal
from engine.sheets.fields import BLANK, FIELDS, SheetField
from engine.sheets.kinds import Figure
from engine.sheets.write import sheet_as_text
from presentation.base.i18n import _
from presentation.forms.controls import UNSET, Control, Filled
from presentation.forms.fields import NOTHING, Field, Input, Option
from presentation.forms.people import expanded
from presentation.forms.people_controls import PersonControl
from presentation.forms.sheet_rows import GearRows, Rows, TalentRows, WeaponRows

PREFIX = "sheet."
_FROM_BESTIARY = "@bestiary:"
_ATTITUDES = "attitudes"
"""One field holds the dice of all six, in their usual order."""

_FOR_TESTS = (_ATTITUDES, "talents", "weapons", "defence", "armour", "power", "size")
_ESSENTIALS = {
    "both": ("name", "player", "traits", *_FOR_TESTS),
    "cadwallon": ("name", "player", *_FOR_TESTS),
    "wastburg": ("name", "player", "traits", "aubaines", "notes"),
}
_FOR_FOES = ("alias", "tactic", "morale", "notes")
"""The first of an NPC's folded fields."""
_REST_OF_WASTBURG = ("side", "boxes", "supplies", "motivation", "alias", "played_by")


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
        return _FROM_BESTIARY + value if isinstance(value, FromBestiary) else str(value)


class SheetFields(Control):
    """Reads as the keys that differ from the sheet that the command starts from."""

    def __init__(
        self,
        param: Param,
        scope: Scope,
        base: str,
        *,
        new: bool,
        given: Filled,
    ) -> None:
        """`base` is the value of the field that names the sheet to show."""
        super().__init__(param, scope)
        state, french = scope.state, scope.french
        if base.startswith(_FROM_BESTIARY):
            models = [s for s in bestiary(french=french) if _FROM_BESTIARY + s.name == base]
        else:
            models = [state.characters[who].sheet for who in expanded([base], scope)]
        self._before = models[0] if models else BLANK
        # A first sheet is a hero's. In Wastburg only players roll, so few others get a sheet.
        likely_a_hero = state.rules.game == "wastburg" or not state.characters
        self._shown = models[0] if models else evolve(BLANK, player=likely_a_hero)
        # `new` asks for the name itself, and to `set` the aubaines are a counter.
        self._left_out = "name" if new else "aubaines"
        words = vocabulary_of(state, french)
        talents = TalentRows(PREFIX, self._shown, given, words, french=french)
        self._draft = self._shown
        """With the talents as they now stand, for the fields that name one."""
        with suppress(Unfit):
            self._draft = evolve(self._shown, talents=talents.items())
        others = (
            kind(PREFIX, self._draft, given, words, french=french)
            for kind in (WeaponRows, GearRows)
        )
        self._rows: Mapping[str, Rows] = {each.key: each for each in (talents, *others)}

    def fields(self) -> list[Field]:
        game, texts = self.scope.state.rules.game, _as_fields(self._texts(self._shown))
        essentials = (*_ESSENTIALS[game], "gear") if self._shown.gear else _ESSENTIALS[game]
        rest = _REST_OF_WASTBURG if game == "wastburg" else FIELDS
        fields: list[Field] = []
        for_foes = () if self._shown.player else (key for key in _FOR_FOES if key in rest)
        for key in dict.fromkeys([*essentials, *for_foes, "gear", *rest]):
            if key in self._rows:
                fields += self._rows[key].fields(folded=key not in essentials)
            elif key != self._left_out:
                fields.append(self._plain(FIELDS[key], texts[key], folded=key not in essentials))
        return fields

    def read(self, values: Filled) -> Any:
        shown = _as_fields(self._texts(self._shown))
        texts = {key: "".join(values.get(PREFIX + key, (text,))) for key, text in shown.items()}
        texts |= _attitudes_in(texts[_ATTITUDES])
        before = self._texts(self._before)
        changed = {key: texts[key] for key in before if texts[key] != before[key]}
        changed.pop(self._left_out, None)
        return changed | dict(self._changed_lists()) or UNSET

    def fill(self, value: Mapping[str, str]) -> Filled | None:
        sheet, faults = write_fields(self._before, value.items())
        shown = self._texts(self._shown)
        is_relative = any(text.startswith(("+", "-", "−")) for text in value.values())
        if faults or is_relative or not value.keys() <= {*shown, *self._rows}:
            return None
        texts = _as_fields(self._texts(sheet))
        filled: dict[str, tuple[str, ...]] = {PREFIX + key: (text,) for key, text in texts.items()}
        for key in value.keys() & self._rows.keys():
            filled |= self._rows[key].filled(FIELDS[key].of(sheet))
        return filled

    def _texts(self, sheet: Sheet) -> dict[str, str]:
        """By roster key, but for the lists that are rows."""
        bare = evolve(sheet, talents=(), weapons=(), gear=())
        texts = sheet_as_text(bare, french=self.scope.french)
        return {key: text for key, text in texts.items() if key not in self._rows}

    def _changed_lists(self) -> Iterator[tuple[str, str]]:
        for key, rows in self._rows.items():
            try:
                items = rows.items()
            except Unfit as unfit:
                raise refusal([evolve(fault, field=key) for fault in unfit.faults]) from None
            if items != FIELDS[key].of(self._before):
                yield key, FIELDS[key].kind.text(items, self._draft, french=self.scope.french)

    def _plain(self, field: SheetField, text: str, *, folded: bool) -> Field:
        names = self._names_for(field)
        options = tuple(Option(each, each or NOTHING) for each in names or self._choices(field))
        if options:
            input = Input.ONE
        else:
            input = Input.NUMBER if isinstance(field.kind, Figure) else Input.TEXT
        label, example, value = _(field.label), _(field.example), (text,) if text else ()
        name = PREFIX + field.name
        return Field(name, label, input, value, options, example, folded=folded, open=bool(names))

    def _choices(self, field: SheetField) -> list[str]:
        """For a field that takes one of a few words, each as a sheet is written with it."""
        kind, french = field.kind, self.scope.french
        words = [kind.text(each, BLANK, french=french) for each in kind.choices]
        return ["", *words] if words and field.of(BLANK) is None else words

    def _names_for(self, field: SheetField) -> list[str]:
        """For a field that names a talent or a character, those to choose from."""
        if field.name in ("mastery", "defence"):
            names = [each.name for each in self._draft.talents]
        elif field.name == "played_by":
            names = [each.name for each in self.scope.state.party if each.name != self._shown.name]
        else:
            names = []
        return ["", *names] if names else []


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
