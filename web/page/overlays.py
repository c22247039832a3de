"""What lies on the map under the figures: a player's plan, and the areas of open attacks."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from engine.model import commands as cmd
from engine.model.character import Character
from engine.model.state import State
from engine.players.public import PublicView
from engine.queries.blasts import covered
from engine.queries.map import footprint, with_figure_on
from engine.queries.map_walks import way_to, way_towards
from engine.rules.geometry.squares import Square
from web.page.drawing import path_over

Point: TypeAlias = tuple[float, float]


class Leg(NamedTuple):
    """One intention, from where the earlier ones will have left the player."""

    number: int
    walks: bool
    points: tuple[Point, ...]


def open_blasts(view: PublicView) -> str:
    """A path over the squares that the open area attacks cover."""
    blasts = (roll.blast for roll in view.rolls if roll.blast and view.map)
    return "".join(path_over(covered(view.known, each.at, each.radius)) for each in blasts)


def plan(known: State, me: Character) -> list[Leg]:
    legs = []
    for number, intention in enumerate(me.intends, 1):
        if (figure := footprint(known, me.id)) is None:
            break
        if way := _walked(known, intention):
            legs.append(Leg(number, True, centres(way, figure.side)))
            known = with_figure_on(known, me.id, way[-1])
        else:
            start = centres([figure.square], figure.side)
            legs += [Leg(number, False, start + end) for end in _aimed_at(known, intention)]
    return legs


def centres(squares: Iterable[Square], side: int = 1) -> tuple[Point, ...]:
    """Those of a figure of that side, standing on each."""
    return tuple((column + side / 2, row + side / 2) for column, row in squares)


def _walked(known: State, intention: cmd.Command) -> list[Square]:
    if not isinstance(intention, cmd.Walk):
        return []
    way = None
    if intention.square:
        way = way_to(known, intention.who, intention.square)
    elif intention.toward and footprint(known, intention.toward):
        way = way_towards(known, intention.who, intention.toward)
    return [step.square for step in way.steps()] if way else []


def _aimed_at(known: State, intention: cmd.Command) -> list[tuple[Point, ...]]:
    match intention:
        case cmd.Attack(at=Square() as square) | cmd.Door(square=Square() as square):
            return [centres([square])]
        case cmd.Attack(targets=targets):
            figures = filter(None, (footprint(known, who) for who in targets))
            return [centres([figure.square], figure.side) for figure in figures]
    return []
