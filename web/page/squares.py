"""What a player can do on the square that they have tapped."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve, frozen

from engine.language.verbs import VERBS
from engine.queries.map import footprint, occupants
from engine.queries.map_walks import doors_beside, reachable, way_to
from engine.queries.striking import is_foe
from engine.rules.geometry import ground
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.squares import Square
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.forms.fields import Values
from presentation.forms.form import Form
from presentation.map.aim import target_note
from presentation.map.tokens import ARROWS
from presentation.map.walks import walk_text
from presentation.map.words import facing_name, square_name
from web.page.buttons import Button, approach, button, only_asks, preview


@frozen(kw_only=True)
class Pick:
    square: Square
    title: str
    text: str = ""
    """What going there would bring, or why nothing can be done."""
    buttons: Sequence[Button] = ()
    way: Sequence[tuple[float, float]] = ()
    """The figure's centre, at each square of its walk."""


def pick(seat: Seat, square: Square) -> Pick | None:
    view = seat.view
    if view.map is None or view.viewer is None or square not in view.map.grid.ground:
        return None
    standing = [who for who in occupants(view.known, square) if not view.known.track(who).out]
    if standing:
        found = (_myself if standing[0] == view.viewer else _other)(seat, square, standing[0])
    elif (letter := view.map.grid.ground[square]) in ground.DOORS:
        found = _door(seat, view.viewer, square, letter)
    else:
        found = _walk(seat, view.viewer, square)
    first, rest = found.buttons[:1], found.buttons[1:]
    buttons = [*first, *(evolve(each, style="minor") for each in rest)]
    return evolve(found, title=dotted(str(square), found.title), buttons=buttons)


def _myself(seat: Seat, square: Square, me: str) -> Pick:
    turn = partial(button, seat, VERBS["face"], style="minor")
    buttons = [
        each
        for facing, arrow in ARROWS.items()
        for each in turn({"facing": [facing]}, label=arrow, spoken=facing_name(facing))
    ]
    text = _("Turn to face:") if buttons else _why_not(seat, "face", {})
    return Pick(square=square, title=seat.view.name(me), text=text, buttons=buttons)


def _other(seat: Seat, square: Square, who: str) -> Pick:
    view, me = seat.view, seat.view.me
    assert me is not None
    hostile, attack = is_foe(view.known, me.id, who), {"targets": [who]}
    buttons = []
    if hostile and not only_asks(view):
        for weapon in me.sheet.weapons or (None,):
            name = weapon.name if weapon else ""
            values = attack | {"weapon": [name]}
            buttons += button(seat, VERBS["attack"], values, note=name, style="primary")
    asking = button(seat, VERBS["ask"], {"target": [who]}, style="primary", opens=True)
    buttons = buttons[:2] or [*asking * (hostile and only_asks(view)), *approach(seat, who)]
    text = target_note(view.known, me.id, who, None)
    if not buttons:
        text = _why_not(seat, "walk", {"toward": [who]})
    return Pick(square=square, title=view.name(who), text=text, buttons=buttons)


def _door(seat: Seat, me: str, square: Square, letter: str) -> Pick:
    known, opened = seat.view.known, letter == ground.OPEN_DOOR
    title, values = square_name(letter), {"square": [str(square)]}
    if square not in doors_beside(known, me):
        return evolve(_walk(seat, me, square if opened else _before(seat, me, square)), title=title)
    label = _("Shut") if opened else _("Open")
    moving = button(seat, VERBS["door"], values, label=label, style="primary")
    walk = _walk(seat, me, square) if opened else Pick(square=square, title="")
    text = walk.text if moving else _why_not(seat, "door", values)
    return evolve(walk, title=title, text=text, buttons=[*moving, *walk.buttons])


def _before(seat: Seat, me: str, door: Square) -> Square:
    """Where one walk ends that goes by the shortest way to a square beside a shut door."""
    known = seat.view.known
    around = Footprint(Square(door.column - 1, door.row - 1), 3).squares()
    ways = filter(None, (way_to(known, me, each) for each in around))
    way, ends = min(ways, key=lambda way: way.rank, default=None), reachable(known, me)
    steps = [each.square for each in way.steps() if each.square in ends] if way else []
    return steps[-1] if steps else door


def _walk(seat: Seat, me: str, square: Square) -> Pick:
    known, values = seat.view.known, {"square": [str(square)]}
    label = _("Walk to {square}").format(square=square)
    buttons = button(seat, VERBS["walk"], values, label=label, style="primary")
    walker, way = footprint(known, me), reachable(known, me).get(square)
    text = walk_text(known, me, square)
    if not buttons and (way or not text):
        text = _why_not(seat, "walk", values)
    half = walker.side / 2 if walker else 0
    steps = [each.square for each in way.steps()] if way and buttons else []
    centres = [(column + half, row + half) for column, row in steps]
    return Pick(square=square, title="", text=text, buttons=buttons, way=centres)


def _why_not(seat: Seat, verb: str, values: Values) -> str:
    form = Form(seat, VERBS[verb], values)
    refusal = preview(seat, form).refusal
    return form.describe(refusal) if refusal else ""


def aftermath(seat: Seat, verb: str, values: Values) -> dict[str, object]:
    """Once a form is played: whether it left a roll open, and what to say of a walk cut short."""
    view, said = seat.view, ""
    figure = footprint(view.known, view.viewer or "")
    goal = Square.named("".join(values.get("square", ())))
    if verb in ("walk", "march") and figure and goal and figure.square != goal:
        text = _("You stop at {square}, short of {goal}.")
        said = text.format(square=figure.square, goal=goal)
    return {"rolled": any(roll.who == view.viewer for roll in view.rolls), "said": said}
