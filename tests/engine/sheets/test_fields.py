"""The table of fields is all that a field needs."""

import pytest
from attrs import evolve, fields_dict

from engine.language.verbs import VERBS
from engine.model.sheet import Sheet
from engine.players.own import own_sheet
from engine.sheets.edit import edit_sheet
from engine.sheets.fields import BLANK, FIELDS
from presentation.forms.form import Form
from presentation.sheet import details, sheet_lines

GIVEN = {
    "played_by": "Bruno",
    "alias": "The Hood",
    "footprint": "2",
    "defence_bonus": "1",
    "tactic": "hunt",
    "morale": "yield alone",
}


def test_every_field_of_a_sheet_has_a_row():
    assert FIELDS.keys() == fields_dict(Sheet).keys()


@pytest.mark.parametrize("name", GIVEN)
def test_a_field_with_no_place_of_its_own_is_a_labelled_line(name):
    sheet = edit_sheet(Sheet(name="Ida"), {name: GIVEN[name]})
    assert details(sheet) == [(FIELDS[name].label, GIVEN[name])]
    assert f"{FIELDS[name].label}: {GIVEN[name]}" in [line.text for line in sheet_lines(sheet)]


def test_every_field_is_in_the_form(table):
    names = {field.name.split(".")[1] for field in Form(table.session, VERBS["new"]).fields[2:-1]}
    assert names == FIELDS.keys() - {"name"}


def test_players_get_only_the_public_fields():
    sheet = edit_sheet(Sheet(name="Ida"), {**GIVEN, "notes": "A spy.", "gear": "rope"})
    secret = {name: getattr(BLANK, name) for name in ("alias", "morale", "notes")}
    assert own_sheet(sheet, "Ida") == evolve(sheet, **secret)
