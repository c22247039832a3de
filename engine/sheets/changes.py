"""Changing a sheet by what differs: a signed figure, or a roster that is imported again."""

from collections.abc import Mapping

from attrs import evolve

from engine.model.character import Character
from engine.model.sheet import Sheet
from engine.sheets.consistency import made_consistent
from engine.sheets.edit import canonical
from engine.sheets.fields import FIELDS
from engine.sheets.keys import canonical_key, split_sign
from engine.sheets.kinds import Figure

_SIGNS = ("+", "-", "−")


def as_relative(fields: Mapping[str, str]) -> dict[str, str]:
    """With `load=+2` made into `load+=2`, for each figure."""
    relative = {}
    for key, text in fields.items():
        if _is_signed_figure(key, text) and (signed := key + text.strip()[0]) not in fields:
            relative[signed] = text.strip()[1:]
        else:
            relative[key] = text
    return relative


def as_absolute(fields: Mapping[str, str]) -> dict[str, str]:
    """With `load=+2` made into `load=2`, for each figure."""
    return {
        key: text.strip()[1:] if _is_signed_figure(key, text) else text
        for key, text in fields.items()
    }


def _is_signed_figure(typed: str, text: str) -> bool:
    if split_sign(typed)[1] or not text.strip().startswith(_SIGNS):
        return False
    key = canonical_key(typed) or ""
    if key in FIELDS:
        return isinstance(FIELDS[key].kind, Figure)
    # Any other key is one item's figure, but for an attitude's whole list of talents.
    return not (key.startswith("talents.") and key.count(".") == 1)


def sheet_once_imported(character: Character, given: Sheet) -> Sheet:
    """Their sheet, with only those changes that the roster has made since it was last imported.

    A sheet that no roster has given yet is replaced, but keeps its gear if the roster lists none.
    """
    sheet, was = character.sheet, character.imported
    if was is None:
        return evolve(given, gear=given.gear or sheet.carried)
    values = {
        name: field.kind.merged(field.of(sheet), field.of(was), field.of(given))
        for name, field in FIELDS.items()
    }
    return canonical(made_consistent(evolve(sheet, **values)))
