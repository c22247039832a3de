"""What someone can do about one square of the map, and whoever stands there."""

from collections.abc import Iterator

from attrs import evolve

from engine.model import commands as cmd
from engine.options import blows
from engine.options.asking import Asking, accepted, offered_on
from engine.options.contests import any_test
from engine.options.hindrances import Hindrance
from engine.options.option import Option
from engine.queries.map import footprint, occupants, with_figure_on
from engine.queries.map_walks import doors_beside, reachable, way_to
from engine.queries.striking import can_strike, is_foe, plays_by_questions
from engine.rules.geometry import ground
from engine.rules.geometry.directions import AHEAD
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.squares import Square


@offered_on("square")
def _on_the_square(asking: Asking) -> Iterator[Option]:
    state, square = asking.state, asking.square
    assert square is not None
    standing = [who for who in occupants(state, square) if not state.track(who).out]
    planned = footprint(blows.once_walked(state, asking.who), asking.who)
    ends_their_plan = planned is not None and square in planned.squares() and not standing
    if asking.who in standing or ends_their_plan:
        for facing in AHEAD:
            yield asking.tried_for_later(cmd.Face(who=asking.who, facing=facing), minor=True)
    elif standing:
        yield from _someone(asking, standing[0])
    else:
        yield from getting_there(asking, square)
        for weapon in blows.area_weapons(asking):
            yield from accepted(blows.throw(asking, square, weapon, weapon.radius or 0))


def _someone(asking: Asking, other: str) -> Iterator[Option]:
    """A foe can be attacked or asked about, and anyone approached."""
    state, who = asking.state, asking.who
    hostile, weapon = is_foe(state, who, other), blows.weapon_against(asking, other)
    if hostile and plays_by_questions(state, who, "attack"):
        yield asking.tried(cmd.Ask(who=who), about=other, opens=True)
    attacks = hostile and not plays_by_questions(state, who)
    if attacks and state.in_contest:
        test = evolve(any_test(asking), target=other)
        yield asking.tried_for_later(test, about=other, opens=True)
    in_reach = can_strike(blows.once_walked(state, who), who, other, weapon if attacks else None)
    if attacks:
        yield blows.strike(asking, other, weapon, minor=not in_reach)
    if not in_reach and (walk := blows.close_in(asking, other)):
        yield walk
    for each in blows.area_weapons(asking) if attacks else ():
        yield from accepted(blows.strike(asking, other, each))


def getting_there(asking: Asking, square: Square) -> Iterator[Option]:
    """A walk or a march, and what can be done with a door. The GM's hand reaches any door."""
    state, who = asking.state, asking.who
    assert state.scene.map is not None
    letter = state.scene.map.grid.ground[square]
    if letter not in ground.DOORS:
        yield blows.go_to(asking, square)
        return
    is_open = letter == ground.OPEN_DOOR
    through = accepted(blows.go_to(asking, square)) if is_open else []
    yield from through
    placed = footprint(state, who) is not None
    if not (asking.asker.public and placed) or square in doors_beside(state, who):
        yield asking.tried_for_later(cmd.Door(who=who, square=square, open=not is_open))
    elif not through:
        yield _towards_the_door(asking, square)


def _towards_the_door(asking: Asking, door: Square) -> Option:
    """To the nearest square beside it or, in a fight, as far along that way as one walk goes."""
    state, who = asking.state, asking.who
    figure = footprint(state, who)
    assert figure is not None
    side = figure.side
    around = Footprint(Square(door.column - side, door.row - side), side + 2).squares()
    free = (each for each in around if min(each) >= 0 and not occupants(state, each))
    beside = (each for each in free if door in doors_beside(with_figure_on(state, who, each), who))
    ways = filter(None, (way_to(state, who, each) for each in beside))
    way = min(ways, key=lambda way: way.rank, default=None)
    steps = blows.squares_of(way)[1:] if way else ()
    if state.fight is None:  # A march goes as far as the first shut door.
        return blows.go_to(asking, steps[-1] if steps else door)
    in_one_walk = reachable(state, who)
    if ends := [each for each in steps if each in in_one_walk]:
        return blows.go_to(asking, ends[-1])
    return asking.hindered(cmd.Walk(who=who, square=door), Hindrance.NO_OPEN_WAY)
