"""What a player's character has to go by, in choosing a move."""

from functools import lru_cache
from itertools import groupby
from typing import Final

from engine.base.record import changed
from engine.model.character import Character
from engine.model.scene import Fight
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.players.shape import Shape, shape_of
from engine.queries.map import side_of
from engine.queries.map_fog import players_map
from engine.queries.memories import as_last_seen

_SHARE_TICKED: Final = {
    Shape.UNHURT: 0,
    Shape.BRUISED: 1 / 8,
    Shape.BLOODIED: 3 / 8,
    Shape.REELING: 3 / 4,
    Shape.OUT: 1,
    Shape.DEAD: 1,
}
"""The middle of what each word covers."""
_BOXES: Final = 8
"""In each level of a stand-in's track: enough to tell those shares apart."""


def as_known_to(state: State, who: str) -> State:
    """The players' map, and those whom they know of. An NPC has a blank sheet, and a look."""
    seen, people = as_last_seen(state), {}
    for other in seen.lineup:
        character = seen.characters[other]
        if other != who and character.concealed:
            continue
        if not character.sheet.player:
            wounds = _apparent_wounds(seen, other) if character.wounds or character.dead else 0
            width = side_of(character.sheet)
            character = _stand_in(other, character.side, width, wounds, character.waiting)
        people[other] = character
    fight = seen.fight and changed(seen.fight, order=_known_order(seen, seen.fight, people))
    scene = changed(
        seen.scene, lineup=tuple(people), fight=fight, map=players_map(state, who), memories={}
    )
    return changed(state, characters=people, scene=scene, elsewhere={})


def _apparent_wounds(state: State, who: str) -> int:
    track = state.track(who)
    return round(_SHARE_TICKED[shape_of(track)] * _BOXES * len(track.levels))


@lru_cache(maxsize=2048)
def _stand_in(who: str, side: str, width: int, wounds: int, waiting: bool) -> Character:
    sheet = Sheet(name=who, side=side, footprint=width, boxes=_BOXES)
    return Character(id=who, sheet=sheet, wounds=wounds, waiting=waiting)


def _known_order(state: State, fight: Fight, known: dict[str, Character]) -> tuple[str, ...]:
    """A group's members follow one another by the numbers that the players know."""
    order = [who for who in fight.order if who in known]
    if not fight.groups:
        return tuple(order)
    names = state.public_names.borne
    return tuple(
        who
        for _, members in groupby(order, fight.place)
        for who in sorted(members, key=lambda who: names[who].number if who in names else 0)
    )
