"""A sheet written out again, in forms that read back to the same sheet."""

from typing import Any

from attrs import fields_dict

from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.sheets.consistency import with_untrained_talents
from engine.sheets.fields import FIELDS


def sheet_as_table(sheet: Sheet) -> dict[str, Any]:
    """The fields that are not at their default, as TOML values."""
    sheet = with_untrained_talents(sheet)
    given = (FIELDS[name] for name in fields_dict(Sheet) if FIELDS[name].is_given(sheet))
    return {field.name: field.kind.toml(field.of(sheet)) for field in given}


def sheet_as_text(sheet: Sheet, *, french: bool = False) -> dict[str, str]:
    """Each of `KEYS` as it would be typed. The keys stay in English."""
    texts: dict[str, str] = {}
    for name, field in FIELDS.items():
        if name == "attitudes":
            texts |= {each.value: str(sheet.dice_in(each) or "") for each in Attitude}
        else:
            texts[name] = field.text(sheet, french=french)
    return texts
