"""The message for each fault of a map's file."""

import unicodedata
from collections.abc import Mapping

from engine.base.refusal import Refusal
from engine.importers.maps.faults import MapFault
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import labelled, listed
from presentation.refusals.messages import Facts, Message, Wording

_WHAT_IS_READ = N_(
    "Aubaine reads maps drawn in text, and the JSON of One Page Dungeon and of donjon."
)
_LEGEND = N_(
    "Use . floor, 1-9 or ~ terrain, o low, # or a space wall, + door, / open door, "
    "L locked door, S secret door."
)


def _shipped(facts: Facts) -> str:
    names = facts["shipped"].values() if in_french() else facts["shipped"]
    return _("Give a path, a size such as 12x8, or one of: {names}.").format(names=listed(names))


def _missing(facts: Facts) -> str:
    return _("There is no map “{path}”.").format(path=str(facts["path"])[:200])


def _about_file(template: str) -> Wording:
    """A cause that begins with the file's path, as the other faults of files do."""
    return lambda facts: _at(facts.get("path"), _(template).format(**facts))


def _unknown_letter(facts: Facts) -> str:
    letter, square = facts["letter"], facts["square"]
    if not letter.isprintable() or letter.isspace():
        letter = _("tab") if letter == "\t" else unicodedata.name(letter, f"U+{ord(letter):04X}")
    text = _("“{letter}” is no kind of square, at row {row}, column {column} ({square}).")
    where = {"row": square.row + 1, "column": square.column + 1, "square": square}
    place = f"{facts['path']}:{facts['line']}" if "path" in facts else None
    return _at(place, text.format(letter=letter, **where))


def _at(place: object, text: str) -> str:
    """A map that is drawn inside an adventure has no path."""
    return labelled(str(place), text) if place else text


MESSAGES: Mapping[MapFault, Message] = {
    MapFault.MAP_MISSING: Message(_missing, _shipped),
    MapFault.MAP_TOO_HEAVY: Message(
        _about_file(N_("this file is too large to be a map (over {most} bytes).")),
    ),
    MapFault.MAP_NOT_TEXT: Message(
        _about_file(N_("this is not text in Unicode. If it is a map, save it as UTF-8.")),
        _WHAT_IS_READ,
    ),
    MapFault.MAP_IS_PICTURE: Message(_about_file(N_("this is a picture.")), _WHAT_IS_READ),
    MapFault.MAP_IS_TOML: Message(
        _about_file(N_("this is a campaign or a roster, not a map.")), _WHAT_IS_READ
    ),
    MapFault.MAP_FOREIGN: Message(
        _about_file(N_("this is a {program} file, which Aubaine does not read.")),
        N_("Draw the map in text, or with `map 20x12` and `paint`, or use One Page Dungeon."),
    ),
    MapFault.MAP_EMPTY: Message(_about_file(N_("this map has no squares."))),
    MapFault.MAP_TOO_LARGE: Message(
        _about_file(N_("this map is {width} × {height} squares, and the most is {most} × {most}.")),
    ),
    MapFault.MAP_UNKNOWN_LETTER: Message(_unknown_letter, _LEGEND),
    MapFault.MAP_BAD_JSON: Message(
        _about_file(N_("the JSON is broken at line {line}, column {column}. Export it again.")),
    ),
    MapFault.MAP_CUT_SHORT: Message(
        _about_file(N_("this JSON is cut short. Download it or export it again.")),
    ),
    MapFault.MAP_NOT_A_DUNGEON: Message(
        _about_file(
            N_("this JSON has neither the `rects` of One Page Dungeon nor the `cells` of donjon.")
        ),
        _WHAT_IS_READ,
    ),
    MapFault.MAP_BAD_DUNGEON: Message(
        _about_file(N_("item {number} of `{key}` is not as {program} writes it.")),
    ),
}


def cause(refusal: Refusal) -> str:
    return MESSAGES[MapFault(refusal.code)].why(refusal.facts)
