"""What a player carries, what the party keeps in its stash, and what can be done with a thing."""

from typing import NamedTuple

from engine.model.character import Character
from engine.model.commands import Take
from engine.model.sheet import Gear
from engine.model.state import State
from engine.options.gear import for_a_thing
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import dotted, signed
from presentation.forms.fields import Values
from presentation.gear import kilograms, load_text
from presentation.sheet import refill_text, weapon_notes
from web.page.buttons import Button, button_for


class Thing(NamedTuple):
    name: str
    note: str
    figure: str
    verb: str | None
    """Whose form a tap opens. With none, it opens the list of the thing's uses."""
    values: Values


class Shelf(NamedTuple):
    title: str
    things: list[Thing]


def shelves(known: State, me: Character, *, tests: bool) -> list[Shelf]:
    """Those that hold something. Weapons are shown only to someone who makes `tests`."""
    sheet = me.sheet
    weapons = [
        _own(each.name, dotted(each.talent, *weapon_notes(each, me)), signed(each.damage))
        for each in (sheet.weapons if tests else ())
    ]
    supplies = [
        _own(each.name, refill_text(each), f"{me.left_of(each)}/{each.most}")
        for each in sheet.supplies
    ]
    gear = [_own(each.name, _weight(each), _times(each.count)) for each in sheet.carried]
    stash = [
        Thing(name, "", _times(count), Take.verb, {"name": [name]})
        for name, count in known.stash.counts.items()
    ]
    found = (
        Shelf(_("Weapons and supplies"), [*weapons, *supplies]),
        Shelf(dotted(_("Gear"), load_text(sheet)), gear),
        Shelf(_("The party's stash"), stash),
    )
    return [shelf for shelf in found if shelf.things]


def uses_of(seat: Seat, name: str) -> list[Button]:
    return [button_for(seat, option) for option in for_a_thing(seat, seat.who or "", name)]


def _own(name: str, note: str, figure: str) -> Thing:
    return Thing(name, note, figure, None, {"thing": [name]})


def _weight(piece: Gear) -> str:
    return kilograms(piece.kg * piece.count) if piece.kg else ""


def _times(count: int) -> str:
    return f"×{count}" if count > 1 else ""
