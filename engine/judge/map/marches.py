"""Moving the party any distance, outside a fight."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from attrs import evolve

from engine.base.refusal import MapImpossible, Refusal, Rule
from engine.judge.checks import must_stand
from engine.judge.draft import Draft, judges
from engine.judge.map import checks
from engine.judge.map.figures import place_near, tread
from engine.judge.map.fog import update_fog
from engine.judge.settling import settle
from engine.model import commands as cmd
from engine.model import events as ev
from engine.queries.map_fog import seen_from
from engine.queries.marches import party_on_map, plan_march
from engine.rules.geometry.directions import turned
from engine.rules.geometry.ground import DOOR, LOCKED_DOOR, WALKABLE
from engine.rules.geometry.squares import Square


@judges(cmd.March)
def _march(draft: Draft, command: cmd.March) -> cmd.Command:
    checks.map_of(draft.state)
    people = party_on_map(draft.state) if command.who is None else [command.who]
    if not people:
        raise Refusal(MapImpossible.NO_MARCHER)
    march(draft, people, command.square)
    each = tuple(evolve(command, who=who) for who in people)
    return cmd.Several(each=each) if len(each) > 1 else each[0]


def march(draft: Draft, people: Sequence[str], goal: Square) -> None:
    if draft.state.fight is not None:
        raise Refusal(MapImpossible.MARCH_IN_FIGHT)
    settle(draft)
    state, known = draft.state, checks.as_known(draft, people[0])
    for who in people:
        must_stand(draft, who)
        checks.figure_of(known, who)
    checks.must_be_walkable(known, goal, WALKABLE + DOOR + LOCKED_DOOR)
    plan = plan_march(state, people, goal, known)
    if plan is None:
        draft.forbid(True, Rule.NO_WAY, who=state.name(people[0]), square=goal)
        place_near(draft, people, goal)
        return
    leader, way, figures = plan.leader, plan.way, checks.map_of(state).figures
    start = checks.figure_of(state, leader)
    last = start.at((way.before or way).square)
    facing = turned(last, figures[leader].facing, start.at(way.square))
    via = way.bends() if state.characters[leader].sheet.player else ()
    moved = ev.Moved(leader, start.square, way.square, way.length, facing, march=plan.stop, via=via)
    draft.emit(moved)
    for who, square in plan.followers.items():
        was = figures[who]
        if square is None:
            draft.emit(ev.Moved(who, was.at, was.at, 0, was.facing, march="stayed"))
        else:
            draft.emit(ev.Moved(who, was.at, square, 0, facing, march="followed"))
    if state.characters[leader].sheet.player:
        views = (seen_from(state, start.at(step.square)) for step in way.steps())
        update_fog(draft, reduce(or_, views))
    tread(draft, leader, start, way)
