"""The message for each refusal that comes from a map."""

from collections.abc import Mapping

from engine.base.refusal import MapImpossible, Rule
from presentation.base.i18n import N_, _
from presentation.map.words import square_count, square_name
from presentation.refusals.messages import Facts, Message, Wording, candidates, filled

_DECIDED = {
    "range": N_("The map decides the range: leave it out."),
    "from": N_("The map decides where a blow comes from: leave it out."),
    "terrain": N_("The map decides the terrain: leave it out."),
}


def _spell_advice(facts: Facts) -> str:
    return _("For a spell or a throw, give `ranged=yes`.") if facts["option"] == "range" else ""


def _measured(template: str) -> Wording:
    """A cause whose `distance`, `length`, `move` and `most` are counts of squares."""

    def cause(facts: Facts) -> str:
        counts = {"distance", "length", "move", "most"} & facts.keys()
        return _(template).format(**{**facts, **{key: square_count(facts[key]) for key in counts}})

    return cause


def _blocked(facts: Facts) -> str:
    text = _("Nobody can stand on {square} ({kind}).")
    return text.format(square=facts["square"], kind=square_name(facts["letter"]))


def _door_already(facts: Facts) -> str:
    if facts["open"]:
        return filled(N_("The door on {square} is already open."), facts)
    return filled(N_("The door on {square} is already shut."), facts)


MESSAGES: Mapping[MapImpossible, Message] = {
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
    MapImpossible.DOOR_AS_WISHED: Message(_door_already, public=True),
    MapImpossible.LOCKED: Message(N_("The door on {square} is locked."), public=True),
    MapImpossible.MARK_TAKEN: Message(
        N_("There is already a mark “{name}”. Choose another name, or `unmark` it.")
    ),
    MapImpossible.NO_SUCH_MARK: Message(N_("There is no mark “{name}”."), candidates),
    MapImpossible.TOO_MANY_MARKS: Message(N_("A map holds at most {most} marks.")),
    MapImpossible.NO_MARCHER: Message(
        N_("No player's character is standing on the map."),
        advice=N_("`put players` gives them squares."),
    ),
    MapImpossible.MARCH_IN_FIGHT: Message(
        N_("A fight is under way, so nobody marches: each walks on their turn."), public=True
    ),
    MapImpossible.SQUARE_AND_TARGETS: Message(
        N_("Give a square or targets, not both."), public=True
    ),
    MapImpossible.NO_RADIUS: Message(
        N_("“{weapon}” strikes no area, so it takes a target and not a square."),
        advice=N_("`radius=` makes an area of it."),
        public=True,
    ),
    MapImpossible.MAP_DECIDES: Message(
        lambda facts: _(_DECIDED[facts["option"]]), advice=_spell_advice, public=True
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
