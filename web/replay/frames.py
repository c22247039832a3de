"""What a replay's stage shows after each step. The page's script only swaps what is drawn here.

A frame is a flat mapping, of which only the changes are stored. Its values are places in `rows`,
`shapes` or the patches, and a person is their number in order of appearance.

    headline, log   a row                     dice     rows
    order           people                    p7       [row, per cent of boxes lost]
    ground          a patch, or None          f7       [shape, column, row]
    figures         people                    clocks   rows
    marks, areas, blows    shapes
    whole, focus    [left, top, width, height] of the known map, and of where the action is
    sums            whether the log's faint lines are arithmetic, to be folded away
"""

import re
from bisect import bisect_left
from collections.abc import Hashable, Sequence
from typing import Any

from markupsafe import Markup

from engine.base.text import harmless
from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import events as ev
from engine.model.clock import Clock
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State
from engine.players.sightings import Renamed
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.export.passage import Passage
from presentation.phrases import with_details
from web.page.clocks import clock_row
from web.page.drawing import Drawing
from web.page.templates import part, piece
from web.replay.chart import Chart
from web.replay.shapes import Patchwork, blows, party, poster
from web.replay.stage import Seen, Stage, Viewer, stage_of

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
        self.width = 0
        """In squares, up to the last column that is ever shown."""
        self.first = 1
        """The number by which the readers know the first."""
        self._passage, self._narrator = passage, passage.narrator
        self._frame: dict[str, Any] = {}
        self._viewer = Viewer(passage.narrator)
        self._watched: Stage | None = None
        """The last of the scene which a spectator follows."""
        self._results: set[int] = set()
        """The steps with which a result stands."""
        self._people: dict[str, int] = {}
        self._rolls: tuple[Roll, ...] = ()
        self._fights: dict[str, Chart] = {}
        """Those under way, by scene."""

    def number(self, step: int) -> int:
        """As the readers know it. A true one would tell the players how many they have not seen."""
        return self.first + min(bisect_left(self.steps, step), len(self.steps) - 1)

    def telling(self, steps: Sequence[int]) -> int:
        """The number of the frame that shows what a sentence about these steps tells."""
        return self.number(max(self._results.intersection(steps) or steps))

    def add(self, moment: Moment) -> None:
        lines, seen = tuple(self._passage.lines(moment)), self._viewer.after(moment)
        known, stage = seen.known, stage_of(seen)
        if self._narrator.landing(moment):
            self._results.add(moment.number)
        if known.current == moment.after.watched:
            # A secret step must not bring the stage back from a seat's step in another scene.
            same, self._watched = stage == self._watched, stage
            if not lines and (same or not self.steps):
                return
        frame = self._company(stage) | self._map(known, stage.drawing)
        frame |= {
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
        self._chart(moment, seen)

    def _company(self, stage: Stage) -> dict[str, Any]:
        title = re.sub(r" (?=[\d·])", "\N{NO-BREAK SPACE}", harmless(stage.headline))
        frame: dict[str, Any] = {
            "headline": _place(self.rows, Markup("<li>{}</li>").format(title)),
            "order": [self._key(person.id) for person, _lost in stage.people],
            "clocks": [self._clock(clock) for clock in stage.clocks],
        }
        for person, lost in stage.people:
            row = self._row("person", person=person, roomy=True)
            frame[f"p{self._key(person.id)}"] = [row, lost]
        return frame

    def _map(self, known: State, drawn: Drawing | None) -> dict[str, Any]:
        if not (known.scene.map and drawn):
            return {"ground": None, "figures": [], "marks": [], "areas": [], "blows": []}
        self.width = max(self.width, drawn.across.stop)
        struck = list(blows(known, drawn))
        frame: dict[str, Any] = {
            "ground": self.ground.top(known.current, known.scene.map.grid),
            "figures": [self._key(figure.id) for figure in drawn.figures],
            "marks": [self._shape("mark", mark=mark) for mark in drawn.marks],
            "areas": [self._shape("replay/area", path=b.area) for b in struck if b.area],
            "blows": [self._shape("replay/blow", path=b.arrow) for b in struck if b.arrow],
            "whole": _box(drawn),
            "focus": _box(drawn.framed(2, _in_action(known))),
        }
        for figure in drawn.figures:
            shape = self._shape("figure", figure=figure._replace(square=_ORIGIN), movable=True)
            frame[f"f{self._key(figure.id)}"] = [shape, *figure.square]
        return frame

    def _clock(self, clock: Clock) -> int:
        row = clock_row(clock, clock.filled)
        if clock.hidden:
            row = row._replace(name=with_details(clock.name, [_("hidden")]))
        return _place(self.rows, part("clocks", clocks=[row]))

    def _dice(self, known: State) -> list[int]:
        """The faces that have just fallen."""
        before, self._rolls = self._rolls, known.rolls
        thrown = [roll for roll in known.rolls if roll.faces and roll not in before]
        return [
            self._row("replay/throw", name=known.name(roll.who), faces=tuple(sorted(roll.faces)))
            for roll in thrown[:_MOST_THROWS]
        ]

    def _chart(self, moment: Moment, seen: Seen) -> None:
        scene = seen.known.current
        if seen.known.fight:
            chart = self._fights.setdefault(scene, Chart())
            for sighting, named in self._passage.sightings(moment):
                if isinstance(sighting, ev.Unmasked | Renamed):
                    was = sighting.was if isinstance(sighting, Renamed) else sighting.alias
                    chart.rename(was, named.name(sighting.who))
            chart.sample(*seen)
        elif scene in self._fights:
            self.charts[moment.number] = self._fights.pop(scene)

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
