"""What has no meaning on a map, so that `force` cannot help."""

from engine.base.refusal.message import Code, Detail, Facts, says, when
from engine.base.text import N_

_DECIDED = {
    "range": N_("The map decides the range: leave it out."),
    "from": N_("The map decides where a blow comes from: leave it out."),
    "terrain": N_("The map decides the terrain: leave it out."),
}


def _spell_advice(facts: Facts) -> str:
    return N_("For a spell or a throw, give `ranged=yes`.") if facts["option"] == "range" else ""


class MapImpossible(Code):
    NO_MAP = says(
        N_("There is no map."), advice=N_("`map 12x8` or `map tavern` lays one."), public=True
    )
    MAP_DAMAGED = says(N_("This step's squares are not those of a map."))
    NOT_ON_MAP = says(
        N_("{who} is not on the map."), advice=N_("`put` gives them a square."), public=True
    )
    OFF_THE_MAP = says(N_("{square} is off the map, which ends at {last}."), public=True)
    UNEXPLORED = says(N_("Nobody has seen {square} yet."), public=True)
    BLOCKED = says(
        N_("Nobody can stand on {square} ({letter})."), public=True, spelt={"letter": "ground"}
    )
    DOES_NOT_FIT = says(
        N_("{who} fills {side} × {side} squares, and does not fit right of and below {square}."),
        public=True,
    )
    OCCUPIED = says(N_("{who} is in the way on {square}."), public=True)
    NO_ROOM = says(N_("There is no room left for {who} around {square}."))
    NOBODY_SEES = says(N_("Nobody can see {who} just now."), public=True)
    WALK_TO_SELF = says(N_("{who} would walk to themselves. Choose another."), public=True)
    TWO_DESTINATIONS = says(N_("Give a square or someone to walk to, not both."), public=True)
    NO_DOOR = says(N_("There is no door on {square}."), public=True)
    DOOR_TOO_FAR = says(N_("{who} is not beside the door on {square}."), public=True)
    MAP_DECIDES = says(lambda facts: _DECIDED[facts["option"]], advice=_spell_advice, public=True)
    DOOR_AS_WISHED = says(
        when(
            "open",
            N_("The door on {square} is already open."),
            N_("The door on {square} is already shut."),
        ),
        public=True,
    )
    LOCKED = says(N_("The door on {square} is locked."), public=True)
    MARK_TAKEN = says(N_("There is already a mark “{name}”. Choose another name, or `unmark` it."))
    NO_SUCH_MARK = says(N_("There is no mark “{name}”."), Detail.CANDIDATES)
    TOO_MANY_MARKS = says(N_("A map holds at most {most} marks."))
    NO_MARCHER = says(
        N_("No player's character is standing on the map."),
        advice=N_("`put players` gives them squares."),
    )
    MARCH_IN_FIGHT = says(
        N_("A fight is under way, so nobody marches: each walks on their turn."), public=True
    )
    SQUARE_AND_TARGETS = says(N_("Give a square or targets, not both."), public=True)
    NO_RADIUS = says(
        N_("“{weapon}” strikes no area, so it takes a target and not a square."),
        advice=N_("`radius=` makes an area of it."),
        public=True,
    )
