"""What can be wrong with a map's file."""

from engine.base.refusal import Code, Declared, Detail, says
from engine.base.text import N_

_WHAT_IS_READ = N_(
    "Aubaine reads maps drawn in text, and the JSON of One Page Dungeon and of donjon."
)
_LEGEND = N_(
    "Use . floor, 1-9 or ~ terrain, o low, # or a space wall, + door, / open door, "
    "L locked door, S secret door."
)


def _of_file(cause: str, detail: str = "") -> Declared:
    """It begins with the file's path. A map that is drawn inside an adventure has none."""
    return says(cause, detail, label=("path",))


class MapFault(Code):
    """By the time that it leaves `find_map`, each has the fact `path`."""

    MAP_MISSING = says(N_("There is no map “{path}”."), Detail.SHIPPED_MAPS)
    MAP_TOO_HEAVY = _of_file(
        N_("this file is too large to be a map (over {most} bytes)."),
    )
    MAP_NOT_TEXT = _of_file(
        N_("this is not text in Unicode. If it is a map, save it as UTF-8."),
        _WHAT_IS_READ,
    )
    MAP_IS_PICTURE = _of_file(N_("this is a picture."), _WHAT_IS_READ)
    MAP_IS_TOML = _of_file(N_("this is a campaign or a roster, not a map."), _WHAT_IS_READ)
    MAP_FOREIGN = _of_file(
        N_("this is a {program} file, which Aubaine does not read."),
        N_("Draw the map in text, or with `map 20x12` and `paint`, or use One Page Dungeon."),
    )
    MAP_EMPTY = _of_file(N_("this map has no squares."))
    MAP_TOO_LARGE = _of_file(
        N_("this map is {width} × {height} squares, and the most is {most} × {most}."),
    )
    MAP_UNKNOWN_LETTER = says(
        N_("“{letter}” is no kind of square, at row {row}, column {column} ({square})."),
        _LEGEND,
        spelt={"letter": "letter"},
        label=("path", "line"),
    )
    MAP_BAD_JSON = _of_file(
        N_("the JSON is broken at line {line}, column {column}. Export it again."),
    )
    MAP_CUT_SHORT = _of_file(
        N_("this JSON is cut short. Download it or export it again."),
    )
    MAP_NOT_A_DUNGEON = _of_file(
        N_("this JSON has neither the `rects` of One Page Dungeon nor the `cells` of donjon."),
        _WHAT_IS_READ,
    )
    MAP_BAD_DUNGEON = _of_file(
        N_("item {number} of `{key}` is not as {program} writes it."),
    )
