"""What a player can do on the square that they have tapped."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve, frozen

from engine.language.verbs import VERBS
from engine.model.character import Character
from engine.model.commands import Attack
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.queries.blasts import aim_point, covered
from engine.queries.map import footprint, occupants, side_of, with_figure_on
from engine.queries.map_walks import doors_beside, reachable, way_to, way_towards
from engine.queries.marches import plan_march
from engine.queries.striking import can_strike, is_foe, is_ready, weapon_for
from engine.rules.geometry import ground
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.forms.targets import caught_text
from presentation.map.aim import target_note
from presentation.map.tokens import ARROWS
from presentation.map.walks import walk_text
from presentation.map.words import facing_name, square_count, square_name
from web.page.buttons import (
    Button,
    attack_button,
    button,
    only_asks,
    verb_label,
    why_not,
    with_one_main,
)
from web.page.drawing import path_over


@frozen(kw_only=True)
class Pick:
    square: Square
    title: str = ""
    text: str = ""
    """What going there would bring, or why nothing can be done."""
    buttons: Sequence[Button] = ()
    way: Sequence[tuple[float, float]] = ()
    """The figure's centre, at each square of its walk."""
    area: str = ""
    """A path over the squares that an attack would cover."""


def pick(seat: Seat, square: Square) -> Pick | None:
    view, me = seat.view, seat.view.me
    if view.map is None or me is None or square not in view.map.grid.ground:
        return None
    known, letter = view.known, view.map.grid.ground[square]
    standing = [who for who in occupants(known, square) if not known.track(who).out]
    if me.id in standing:
        found = _myself(seat, square)
    elif standing:
        found = _other(seat, me, square, standing[0])
    elif letter in ground.DOORS:
        found = _door(seat, me.id, square, letter)
    else:
        found = _going(seat, me.id, square)
    if not standing:
        found = _with_blast(seat, me, found, square)
    marks = [mark.name for mark in view.map.marks if square in mark.area]
    title = dotted(str(square), found.title, *marks)
    return evolve(found, square=square, title=title, buttons=with_one_main(found.buttons))


def _myself(seat: Seat, square: Square) -> Pick:
    turn = partial(button, seat, VERBS["face"], style="minor")
    buttons = [
        evolve(each, note="")
        for facing, arrow in ARROWS.items()
        for each in turn({"facing": [facing]}, label=arrow, spoken=facing_name(facing))
    ]
    text = _("Turn to face:") if buttons else why_not(seat, "face", {})
    return Pick(square=square, text=text, buttons=buttons)


def _other(seat: Seat, me: Character, square: Square, who: str) -> Pick:
    """Someone can be attacked or asked about, if they are a foe, and else approached."""
    known, name = seat.view.known, seat.view.name(who)
    hostile, weapon = is_foe(known, me.id, who), weapon_for(known, me.id, who)
    found = Pick(square=square, title=name, text=target_note(known, me.id, who, weapon))
    if hostile and only_asks(seat.view):
        values = {"text": [_("Do I get the better of {who}?").format(who=name)]}
        found = evolve(
            found, buttons=button(seat, VERBS["ask"], values, style="primary", opens=True)
        )
    elif hostile:
        found = _attacking(seat, found, who, weapon)
    way = way_towards(known, me.id, who)
    if not (way and way.before) or (found.buttons and can_strike(known, me.id, who, weapon)):
        return found
    walk = _going(seat, me.id, way.square)
    closing = [evolve(each, label=_("Close in")) for each in walk.buttons]
    return evolve(found, buttons=[*found.buttons, *closing], way=walk.way)


def _attacking(seat: Seat, found: Pick, foe: str, weapon: Weapon | None) -> Pick:
    known, me = seat.view.known, seat.who or ""
    label, note = verb_label(VERBS["attack"]), weapon.name if weapon else ""
    buttons = [evolve(each, label=label, note=note) for each in attack_button(seat, foe, weapon)]
    if not buttons:
        return evolve(found, text=why_not(seat, "attack", {"targets": [foe]}))
    if weapon and weapon.radius is not None and (centre := aim_point(known, me, foe)):
        found = _under_blast(known, me, found, centre, weapon)
    return evolve(found, buttons=buttons)


def _door(seat: Seat, me: str, square: Square, letter: str) -> Pick:
    known, opened = seat.view.known, letter == ground.OPEN_DOOR
    title, values = square_name(letter), {"square": [str(square)]}
    if square not in doors_beside(known, me) and footprint(known, me):
        if opened and (through := _going(seat, me, square)).buttons:
            return evolve(through, title=title)
        if nearer := _towards(seat, me, square):
            return evolve(_going(seat, me, nearer), title=title)
        if not known.fight:  # A march goes as far as the first shut door.
            return evolve(_going(seat, me, square), title=title)
        return Pick(square=square, title=title, text=_("No open way leads there."))
    values["open"] = ["shut" if opened else "open"]
    label = _("Shut the door") if opened else _("Open the door")
    moving = button(seat, VERBS["door"], values, label=label, style="primary")
    walk = _going(seat, me, square) if opened else Pick(square=square)
    text = "" if moving else why_not(seat, "door", values)
    return evolve(walk, title=title, text=text, buttons=[*moving, *walk.buttons])


def _towards(seat: Seat, me: str, door: Square) -> Square | None:
    """The nearest square beside a door or, in a fight, as far along that way as one walk goes."""
    known = seat.view.known
    side = side_of(known.characters[me].sheet)
    around = Footprint(Square(door.column - side, door.row - side), side + 2).squares()
    free = (each for each in around if min(each) >= 0 and not occupants(known, each))
    beside = (each for each in free if door in doors_beside(with_figure_on(known, me, each), me))
    ways = filter(None, (way_to(known, me, each) for each in beside))
    way, ends = min(ways, key=lambda way: way.rank, default=None), reachable(known, me)
    steps = [each.square for each in way.steps()[1:]] if way else []
    steps = [each for each in steps if each in ends or not known.fight]
    return steps[-1] if steps else None


def _going(seat: Seat, me: str, square: Square) -> Pick:
    """A walk in a fight, and a march outside one."""
    known, values = seat.view.known, {"square": [str(square)]}
    verb, label = "walk" if known.fight else "march", _("Walk to {square}").format(square=square)
    if known.fight:
        way, text = reachable(known, me).get(square), walk_text(known, me, square)
    else:
        march = plan_march(known, [me], square) if footprint(known, me) else None
        way = march.way if march else None
        text = square_count(way.length) if way else ""
    possible = way or not (known.fight and text)
    buttons = button(seat, VERBS[verb], values, label=label, style="primary") if possible else []
    if possible and not buttons:
        text = why_not(seat, verb, values)
    half = walker.side / 2 if (walker := footprint(known, me)) else 0
    steps = [each.square for each in way.steps()] if way and buttons else []
    centres = [(column + half, row + half) for column, row in steps]
    return Pick(square=square, text=text, buttons=buttons, way=centres)


def _with_blast(seat: Seat, me: Character, found: Pick, square: Square) -> Pick:
    """With a throw at this square, for someone who has an area weapon ready."""
    for weapon in me.sheet.weapons:
        if weapon.radius is None or not is_ready(me, weapon):
            continue
        values = {"targets": [""], "at": [str(square)], "weapon": [weapon.name]}
        for throw in button(seat, VERBS["attack"], values, label=weapon.name.capitalize()):
            found = evolve(found, buttons=[*found.buttons[:1], evolve(throw, odds=None)])
            return _under_blast(seat.view.known, me.id, found, square, weapon)
    return found


def _under_blast(known: State, me: str, found: Pick, centre: Square, weapon: Weapon) -> Pick:
    caught = caught_text(known, Attack(who=me, at=centre, weapon=weapon.name))
    area = path_over(covered(known, centre, weapon.radius or 0))
    return evolve(found, text=dotted(found.text, caught), area=area)
