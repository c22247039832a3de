"""What a replay's stage shows after each step. The page's script only swaps what is drawn here.

A frame is a flat mapping, of which only the changes are stored. Its values are places in `rows`,
`shapes` or the patches, and a person is their number in order of appearance.

    headline, log   a row                     dice     rows
    order           people                    p7       [row, per cent of boxes lost]
    ground          a patch, or None          f7       [shape, column, row]
    figures         people                    marks, blows    shapes
    whole, focus    [left, top, width, height] of the known map, and of where the action is
    sums            whether the log's faint lines are arithmetic, to be folded away
"""

import re
from bisect import bisect_left
from collections.abc import Hashable, Mapping
from typing import Any

from markupsafe import Markup

from engine.base.text import harmless
from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import events as ev
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State
from engine.players.public import Shape
from engine.rules.geometry.squares import Square
from presentation.export.passage import Passage
from presentation.players.narrator import PublicNarrator
from presentation.standing import headline
from web.page.drawing import Drawing, drawing
from web.page.people import people
from web.page.templates import piece
from web.replay.chart import Chart, lost
from web.replay.shapes import Patchwork, blows, party, poster

_ORIGIN = Square(0, 0)
_MOST_THROWS = 8


class Frames:
    """The GM has one for each step. Players have none for a step that showed them nothing."""

    def __init__(self, passage: Passage) -> None:
        self.changes: list[dict[str, Any]] = []
        self.steps: list[int] = []
        """The true number of each, which the page must not hold."""
        self.rows: dict[Markup, int] = {}
        self.shapes: dict[Markup, int] = {}
        self.ground = Patchwork()
        self.charts: dict[int, Chart] = {}
        """By the step that ends the fight."""
        self.posters: dict[int, Drawing | None] = {}
        """By the step that begins the fight."""
        self.party: list[str] = []
        """Their names, at the end."""
        self.first = 1
        """The number by which the readers know the first."""
        self._passage, self._narrator = passage, passage.narrator
        self._frame: dict[str, Any] = {}
        self._watched: dict[str, Any] = {}
        """The last that was drawn of the scene which a spectator follows."""
        self._people: dict[str, int] = {}
        self._rolls: tuple[Roll, ...] = ()
        self._fights: dict[str, Chart] = {}
        """Those under way, by scene."""

    def number(self, step: int) -> int:
        """As the readers know it. A true one would tell the players how many they have not seen."""
        return self.first + min(bisect_left(self.steps, step), len(self.steps) - 1)

    def add(self, moment: Moment) -> None:
        lines = tuple(self._passage.lines(moment))
        known, shapes = self._known(moment)
        frame = self._company(known, shapes) | self._map(known)
        if known.current == moment.after.watched:
            # A secret step must not bring the stage back from a seat's step in another scene.
            same, self._watched = frame == self._watched, frame
            if not lines and (same or not self.steps):
                return
        frame = frame | {
            "log": self._row("step", spans=lines),
            "sums": bool(self._rolls or known.rolls),
            "dice": self._dice(known),
        }
        changes = {key: value for key, value in frame.items() if self._frame.get(key) != value}
        if not self.steps and not self._narrator.public:
            self.first = moment.number
        self._frame |= changes
        self.changes.append(changes)
        self.steps.append(moment.number)
        self.party = [known.name(who) for who in party(known)]
        if has(moment.step, ev.FightBegan):
            self.posters[moment.number] = poster(known)
        self._chart(moment, known, shapes)

    def _known(self, moment: Moment) -> tuple[State, Mapping[str, Shape]]:
        """From the scene where the step was played."""
        if isinstance(self._narrator, PublicNarrator):
            view = self._narrator.log.view_after(moment)
            return view.known, view.shapes
        scene = moment.step.scene
        return moment.after if scene is None else moment.after.within(scene), {}

    def _company(self, known: State, shapes: Mapping[str, Shape]) -> dict[str, Any]:
        everyone = people(known, shapes)
        title = re.sub(r" (?=[\d·])", "\N{NO-BREAK SPACE}", harmless(headline(known)))
        frame: dict[str, Any] = {
            "headline": _place(self.rows, Markup("<li>{}</li>").format(title)),
            "order": [self._key(person.id) for person in everyone],
        }
        for person in everyone:
            row = self._row("person", person=person, roomy=True)
            frame[f"p{self._key(person.id)}"] = [row, lost(known, shapes, person.id)]
        return frame

    def _map(self, known: State) -> dict[str, Any]:
        if not (known.scene.map and (drawn := drawing(known))):
            return {"ground": None, "figures": [], "marks": [], "blows": []}
        frame: dict[str, Any] = {
            "ground": self.ground.top(known.current, known.scene.map.grid),
            "figures": [self._key(figure.id) for figure in drawn.figures],
            "marks": [self._shape("mark", mark=mark) for mark in drawn.marks],
            "blows": [self._shape("replay/blow", blow=blow) for blow in blows(known, drawn)],
            "whole": _box(drawn),
            "focus": _box(drawn.framed(2, _in_action(known))),
        }
        for figure in drawn.figures:
            shape = self._shape("figure", figure=figure._replace(square=_ORIGIN))
            frame[f"f{self._key(figure.id)}"] = [shape, *figure.square]
        return frame

    def _dice(self, known: State) -> list[int]:
        """The faces that have just fallen."""
        before, self._rolls = self._rolls, known.rolls
        thrown = [roll for roll in known.rolls if roll.faces and roll not in before]
        return [
            self._row("replay/throw", name=known.name(roll.who), faces=tuple(sorted(roll.faces)))
            for roll in thrown[:_MOST_THROWS]
        ]

    def _chart(self, moment: Moment, known: State, shapes: Mapping[str, Shape]) -> None:
        if known.fight:
            chart = self._fights.setdefault(known.current, Chart())
            unmasking = self._passage.sightings(moment) if has(moment.step, ev.Unmasked) else ()
            for seen, named in unmasking:
                if isinstance(seen, ev.Unmasked):
                    chart.unmask(seen.alias, named.name(seen.who))
            chart.sample(known, shapes)
        elif known.current in self._fights:
            chart = self._fights.pop(known.current)
            # The step that ends a fight may settle its last blow first.
            state = moment.before
            for event, after in moment.unfolding():
                if type(event) is ev.FightEnded:
                    chart.sample(*self._known(moment._replace(after=state)))
                state = after
            self.charts[moment.number] = chart

    def _key(self, who: str) -> int:
        return self._people.setdefault(who, len(self._people))

    def _row(self, template: str, **context: Hashable) -> int:
        return _place(self.rows, piece(template, **context))

    def _shape(self, template: str, **context: Hashable) -> int:
        return _place(self.shapes, piece(template, **context))


def _place(pool: dict[Markup, int], markup: Markup) -> int:
    return pool.setdefault(markup, len(pool))


def _box(drawn: Drawing) -> list[int]:
    return [drawn.across.start, drawn.down.start, len(drawn.across), len(drawn.down)]


def _in_action(known: State) -> set[str]:
    """Those whose turn it is and those in the open rolls, or else the party."""
    tests = [roll for roll in known.rolls if isinstance(roll, TestRoll)]
    acting = {*known.playing, *(who for roll in tests for who in (roll.who, *roll.targets))}
    placed = known.scene.map.figures if known.scene.map else {}
    return acting & placed.keys() or set(party(known))
