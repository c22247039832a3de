"""Two heroes against a leader and a group of eight, for the tests of forms and keys."""

from tests.table import ROSTER


def ambush(table, turn="Sbire 1"):
    """Play up to that person's turn in the first sequence."""
    table.play(f"import {ROSTER}", "add Bastien", "add Capucine", "add Renaude")
    table.play("add Sbire x8 group", "fight")
    return until_turn(table, turn)


def until_turn(table, name):
    while table.json["fight"]["active"] != name:
        table.play("next")
    return table
