"""The message for each refusal that comes from a map or from its file."""

import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from engine.base.refusal import Rule
from engine.importers.maps.faults import MapFault
from engine.judge.map.faults import MapImpossible
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import labelled, listed
from presentation.map.words import square_count, square_name
from presentation.refusals.messages import Facts, Message, Wording

_WHAT_IS_READ = N_("Aubaine reads maps drawn in text, and the JSON of One Page Dungeon.")
_LEGEND = N_(
    "Use . floor, 1-9 or ~ terrain, o low, # or a space wall, + door, / open door, S secret door."
)


def _spell_advice(facts: Facts) -> str:
    return _("For a spell or a throw, give `ranged=yes`.") if facts["option"] == "range" else ""


def _shipped(facts: Facts) -> str:
    names = facts["shipped"].values() if in_french() else facts["shipped"]
    return _("Give a path, a size such as 12x8, or one of: {names}.").format(names=listed(names))


def _missing(facts: Facts) -> str:
    return _("There is no map “{path}”.").format(path=str(facts["path"])[:200])


def _about_file(template: str) -> Wording:
    """A cause that begins with the file's path, as the other faults of files do."""
    return lambda facts: labelled(str(facts["path"]), _(template).format(**facts))


def _unknown_letter(facts: Facts) -> str:
    letter, square = facts["letter"], facts["square"]
    if not letter.isprintable() or letter.isspace():
        letter = _("tab") if letter == "\t" else unicodedata.name(letter, f"U+{ord(letter):04X}")
    text = _("“{letter}” is no kind of square, at row {row}, column {column} ({square}).")
    where = {"row": square.row + 1, "column": square.column + 1, "square": square}
    return labelled(f"{facts['path']}:{facts['line']}", text.format(letter=letter, **where))


def _measured(template: str) -> Wording:
    """A cause whose `distance`, `length`, `move` and `most` are counts of squares."""

    def cause(facts: Facts) -> str:
        counts = {"distance", "length", "move", "most"} & facts.keys()
        return _(template).format(**{**facts, **{key: square_count(facts[key]) for key in counts}})

    return cause


def _blocked(facts: Facts) -> str:
    text = _("Nobody can stand on {square} ({kind}).")
    return text.format(square=facts["square"], kind=square_name(facts["letter"]))


_FILES: Mapping[MapFault, Message] = {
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
    MapFault.MAP_NOT_A_DUNGEON: Message(
        _about_file(N_("this JSON has no `rects`, so it is no One Page Dungeon.")), _WHAT_IS_READ
    ),
    MapFault.MAP_BAD_DUNGEON: Message(
        _about_file(N_("item {number} of `{key}` is not as One Page Dungeon writes it.")),
    ),
}

_IMPOSSIBLE: Mapping[MapImpossible, Message] = {
    MapImpossible.NO_MAP: Message(
        N_("There is no map."), advice=N_("`map 12x8` or `map tavern` lays one."), public=True
    ),
    MapImpossible.MAP_DAMAGED: Message(N_("This step's squares are not those of a map.")),
    MapImpossible.NOT_ON_MAP: Message(
        N_("{who} is not on the map."), advice=N_("`put` gives them a square."), public=True
    ),
    MapImpossible.OFF_THE_MAP: Message(
        N_("{square} is off the map, which ends at {last}."), public=True
    ),
    MapImpossible.UNEXPLORED: Message(N_("Nobody has seen {square} yet."), public=True),
    MapImpossible.BLOCKED: Message(_blocked, public=True),
    MapImpossible.DOES_NOT_FIT: Message(
        N_("{who} fills {side} × {side} squares, and does not fit right of and below {square}."),
        public=True,
    ),
    MapImpossible.OCCUPIED: Message(N_("{who} is in the way on {square}."), public=True),
    MapImpossible.NO_ROOM: Message(N_("There is no room left for {who} around {square}.")),
    MapImpossible.NOBODY_SEES: Message(N_("Nobody can see {who} just now."), public=True),
    MapImpossible.WALK_TO_SELF: Message(
        N_("{who} would walk to themselves. Choose another."), public=True
    ),
    MapImpossible.TWO_DESTINATIONS: Message(
        N_("Give a square or someone to walk to, not both."), public=True
    ),
    MapImpossible.NO_DOOR: Message(N_("There is no door on {square}."), public=True),
    MapImpossible.DOOR_TOO_FAR: Message(
        N_("{who} is not beside the door on {square}."), public=True
    ),
    MapImpossible.MAP_DECIDES: Message(
        N_("The map decides `{option}`: leave it out."), _spell_advice, public=True
    ),
}

RULES: Mapping[Rule, Message] = {
    Rule.OUT_OF_REACH: Message(
        _measured(N_("{target} is {distance} away, and {who} reaches {most}.")),
        N_("Walk closer first."),
        public=True,
    ),
    Rule.OUT_OF_RANGE: Message(
        _measured(N_("{target} is {distance} away, and long range ends at {most}.")), public=True
    ),
    Rule.OUT_OF_SIGHT: Message(N_("{who} cannot see {target} from there."), public=True),
    Rule.TOO_FAR: Message(
        _measured(N_("The way to {square} takes {length}, and {who} walks {move}.")), public=True
    ),
    Rule.NO_WAY: Message(N_("{who} has no way to {square}."), public=True),
}

MESSAGES: Mapping[type[StrEnum], Mapping[Any, Message]] = {
    MapFault: _FILES,
    MapImpossible: _IMPOSSIBLE,
}
