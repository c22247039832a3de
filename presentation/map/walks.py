"""What a walk would bring, before it is made."""

from engine.model.state import State
from engine.queries.map import bearing, foes_by_distance, footprint, standing, with_figure_on
from engine.queries.map_walks import way_to
from engine.queries.marches import MarchPlan
from engine.rules.geometry.ground import LOCKED_DOOR, WALKABLE
from engine.rules.geometry.squares import Square
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import dotted, labelled
from presentation.map.aim import shield_text
from presentation.map.words import commas, range_name, square_count, square_name, terrain_name
from presentation.phrases import people

_BESIDE = {
    "front": N_("in front of {who}"),
    "left": N_("on {who}'s left"),
    "right": N_("on {who}'s right"),
    "back": N_("behind {who}"),
}
_STOPS = {
    "door": N_("stops at {square}, before a door"),
    "trap": N_("stops at {square}, on a trap"),
    "sighting": N_("stops at {square}, in sight of someone"),
}
_LOOKED_PAST_MOVE = 12
"""How many squares too far a way is still measured, to say by how much."""
_FOES_TRIED = 8
_MOST_FOES = 3


def walk_text(state: State, who: str, square: Square) -> str:
    """`3 of 4 squares · behind Garde 2, no shield · terrain: −2 dice`, or else what bars it."""
    map, walker = state.scene.map, footprint(state, who)
    if map is None or walker is None:
        return ""
    ground, end, move = map.grid.ground, walker.at(square), state.characters[who].sheet.move
    if ground[square] not in WALKABLE:
        return square_name(ground[square])
    if not ground.fits(end):
        return _("no room")
    for other, figure in standing(state, but=who).items():
        if figure.overlaps(end):
            return _("{who} stands there").format(who=state.name(other))
    way = way_to(state, who, square, move + _LOOKED_PAST_MOVE)
    if way is None:
        return _("no way there in one walk")
    text = ngettext("{length} of {move} square", "{length} of {move} squares", move)
    length = text.format(length=way.length, move=move)
    if way.length > move:
        return dotted(_("too far"), length)
    dice = ground.terrain(end)
    return dotted(length, terrain_name(dice) if dice else "", *_foes_from(state, who, square))


def march_text(state: State, plan: MarchPlan) -> str:
    """`7 squares · stops at I3, before a locked door`"""
    assert state.scene.map is not None
    ground, end = state.scene.map.grid.ground, plan.way.square
    stop = _STOPS.get(plan.stop)
    if plan.door and ground[plan.door] == LOCKED_DOOR:
        stop = N_("stops at {square}, before a locked door")
    behind = people(state.name(who) for who, square in plan.followers.items() if square is None)
    return dotted(
        square_count(plan.way.length) if plan.way.before else "",
        _(stop).format(square=end) if stop else "",
        labelled(_("No way for"), behind) if behind else "",
    )


def _foes_from(state: State, who: str, end: Square) -> list[str]:
    """Those in reach from there or, failing that, the nearest that can be shot."""
    state = with_figure_on(state, who, end)
    foes, weapons = foes_by_distance(state, who)[:_FOES_TRIED], state.characters[who].sheet.weapons
    blade = max((w for w in weapons if not w.ranged), key=lambda w: w.reach, default=None)
    in_reach = [
        commas(
            _(_BESIDE[where.direction]).format(who=state.name(foe)),
            shield_text(state.characters[foe].sheet, where.shielded),
        )
        for foe in foes
        if (where := bearing(state, who, foe, blade)) and where.allows(shot=False)
    ]
    bow = next((weapon for weapon in weapons if weapon.ranged), None)
    for foe in foes if bow and not in_reach else ():
        if (where := bearing(state, who, foe, bow)) and where.in_sight and where.range:
            text, far = _("{who} at {distance}"), square_count(where.distance)
            return [commas(text.format(who=state.name(foe), distance=far), range_name(where.range))]
    return in_reach[:_MOST_FOES]
