"""An adventure: the `[[scene]]` and `[[clock]]` tables that follow a roster's characters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import Final, TypeVar

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Refusal
from engine.base.text import match_key, nearest
from engine.importers.adventure_keys import (
    CLOCK_KEYS,
    FACINGS,
    FIGURE_KEYS,
    MARK_KEYS,
    NOTE_KEYS,
    SCENE_KEYS,
)
from engine.importers.adventure_tables import Readers, TableReader
from engine.importers.maps.load import map_from
from engine.model.clock import Clock
from engine.model.lineup import Member, PreparedScene
from engine.model.map import Grid, Label, Mark
from engine.model.sheet import Sheet
from engine.queries.map import side_of
from engine.queries.marks import is_walled_up
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.squares import Facing, Square
from engine.sheets import values
from engine.sheets.edit import write_fields
from engine.sheets.faults import MOST_FAULTS, Fault, RawScene, SheetFault, Unfit, excerpt
from engine.sheets.words import read_flag, squeeze

MOST_FIGURES: Final = 2_000
"""Figures and marks, in all the scenes together."""
MOST_NOTES: Final = 2_000
"""In one scene."""

T = TypeVar("T")


def read_scenes(
    found: Sequence[RawScene], sheets: Iterable[Sheet], folder: Path
) -> tuple[list[PreparedScene], list[Fault]]:
    """The scenes and all their faults. Figures name `sheets`, and maps' files are in `folder`."""
    if len(found) >= limits.SCENES:
        return [], [Fault(SheetFault.TOO_MANY_SCENES, most=limits.SCENES - 1)]
    by_name = {match_key(sheet.name): sheet for sheet in sheets}
    scenes: dict[str, PreparedScene] = {}
    faults: list[Fault] = []
    in_person: set[str] = set()
    figures = 0
    for raw in found:
        reader = _SceneReader(raw, by_name, folder, in_person)
        scene = reader.read()
        if scene.name and scenes.setdefault(match_key(scene.name), scene) is not scene:
            reader.note(Fault(SheetFault.GIVEN_TWICE, scene.name), raw.line)
        faults += (evolve(fault, scene=scene.name) for fault in reader.faults)
        figures += _head_count(scene.members) + len(scene.marks)
        if figures > MOST_FIGURES:
            return [], [Fault(SheetFault.TOO_MANY_FIGURES, most=MOST_FIGURES)]
        if len(faults) > MOST_FAULTS:
            break
    return list(scenes.values()), faults


def read_clocks(found: Sequence[RawScene]) -> tuple[list[Clock], list[Fault]]:
    """The clocks and all their faults."""
    if len(found) > limits.CLOCKS:
        return [], [Fault(SheetFault.LIST_TOO_LONG, most=limits.CLOCKS, line=found[-1].line)]
    readers: Readers = {
        "name": values.name,
        "size": partial(values.whole, least=2, most=limits.CLOCK_BOXES),
        "filled": partial(values.whole, most=limits.CLOCK_BOXES),
    }
    clocks: dict[str, Clock] = {}
    reader = TableReader(0)
    for raw in found:
        given = reader.table(raw.table, CLOCK_KEYS, readers, ("name", "size"), raw.line, raw.lines)
        if "name" not in given or "size" not in given:
            continue
        clock = Clock(**given)
        if clocks.setdefault(match_key(clock.name), clock) is not clock:
            reader.note(Fault(SheetFault.GIVEN_TWICE, clock.name), raw.line)
        try:
            values.whole(clock.filled, most=clock.size)
        except Unfit as unfit:
            reader.note(unfit.faults[0], raw.line, clock.name)
    return list(clocks.values()), reader.faults


def _head_count(members: Iterable[Member]) -> int:
    return sum(member.copies or 1 for member in members)


class _SceneReader(TableReader):
    def __init__(
        self, raw: RawScene, sheets: Mapping[str, Sheet], folder: Path, in_person: set[str]
    ) -> None:
        """`in_person` gathers those who are placed, and not as copies, in any scene."""
        super().__init__(raw.line)
        self._raw, self._sheets, self._folder, self._in_person = raw, sheets, folder, in_person
        self._grid: Grid | None = None
        self._mapless = True
        """False too when there is a map that could not be read."""
        self._dungeon = False
        self._marked: set[str] = set()

    def read(self) -> PreparedScene:
        raw = self._raw
        readers: Readers = {
            "name": values.name,
            "title": values.name,
            "text": values.text,
            "map": self._map,
            "fog": self._fog,
            "entrance": self._standing,
            "face": _facing,
            "figures": partial(self._each, self._figure, limits.COMBATANTS),
            "marks": partial(self._each, self._mark, limits.MARKS),
            "notes": partial(self._each, self._note, MOST_NOTES),
        }
        given = self.table(raw.table, SCENE_KEYS, readers, ("name",), raw.line, raw.lines)
        members, grid = given.get("figures", ()), self._grid
        if _head_count(members) > limits.COMBATANTS:
            self.note(Fault(SheetFault.LIST_TOO_LONG, most=limits.COMBATANTS), raw.line)
        if "face" in given and "entrance" not in given and not self.faults:
            self.note(Fault(SheetFault.KEY_MISSING, "entrance"), raw.line)
        if grid:
            title = given.get("title") or grid.title or given.get("name", "")
            grid = evolve(grid, title=title, labels=(*grid.labels, *given.get("notes", ())))
        return PreparedScene(
            name=given.get("name", ""),
            text=given.get("text", ""),
            grid=grid,
            fog=given.get("fog", self._dungeon),
            entrance=given.get("entrance"),
            facing=given.get("face"),
            members=members,
            marks=given.get("marks", ()),
        )

    def _each(
        self, read: Callable[[object, int], T | None], most: int, value: object
    ) -> tuple[T, ...]:
        items = value if isinstance(value, list) else [value]
        if len(items) > most:
            raise Unfit(Fault(SheetFault.LIST_TOO_LONG, most=most))
        lines = chain(self._raw.table_lines(self.line), repeat(self.line))
        return tuple(filter(None, map(read, items, lines)))

    def _map(self, value: object) -> None:
        self._mapless = False
        drawn = "\n".join(map(str, value)) if isinstance(value, list) else str(value)
        try:
            self._grid, self._dungeon = map_from(drawn, self._folder)
        except Refusal as refusal:
            below = 0 if "path" in refusal.facts else refusal.facts.get("line", 0)
            raise Unfit(Fault(SheetFault.BAD_MAP, of_map=refusal, line=below)) from None

    def _fog(self, value: object) -> bool:
        if values.flag(value) and self._mapless:
            raise Unfit(Fault(SheetFault.NEEDS_A_MAP))
        return values.flag(value)

    def _square(self, value: object) -> Square:
        square = Square.named(values.text(value).replace(" ", ""))
        if square is None:
            raise Unfit(Fault(SheetFault.NOT_A_SQUARE, excerpt(value)))
        if self._mapless:
            raise Unfit(Fault(SheetFault.NEEDS_A_MAP))
        if self._grid and square not in self._grid.ground:
            last = Square(self._grid.width - 1, self._grid.height - 1)
            raise Unfit(Fault(SheetFault.SQUARE_OUTSIDE, str(square), last=str(last)))
        return square

    def _standing(self, value: object) -> Square:
        square = self._square(value)
        if self._grid and not self._grid.ground.fits(Footprint(square)):
            raise Unfit(Fault(SheetFault.SQUARE_BLOCKED, str(square)))
        return square

    def _corners(self, value: object) -> tuple[Square, ...]:
        return tuple(map(self._square, values.text(value).split(":", 1)))

    def _sheet(self, value: object) -> Sheet:
        name = values.name(value)
        sheet = self._sheets.get(match_key(name))
        if sheet is None:
            near = nearest(name, (each.name for each in self._sheets.values()), 1)
            raise Unfit(Fault(SheetFault.NO_SUCH_SHEET, name, tuple(near)))
        if sheet.player:
            raise Unfit(Fault(SheetFault.PLAYER_IN_SCENE, sheet.name))
        return sheet

    def _figure(self, item: object, line: int) -> Member | None:
        readers: Readers = {
            "sheet": self._sheet,
            "copy": _copies,
            "at": self._standing,
            "face": _facing,
            "side": values.name,
            "tactic": values.tactic,
            "morale": values.morale,
            "group": _group,
            "set": _fields,
        }
        given = self.table(item, FIGURE_KEYS, readers, ("sheet",), line)
        sheet, copies = given.pop("sheet", None), given.pop("copy", None)
        if sheet is None:
            return None
        own = self._own(sheet, given.pop("set", {}), copies, line)
        member = Member(sheet.name, copies, own=own, **given)
        if not copies and sheet.name in self._in_person:
            self.note(Fault(SheetFault.PLACED_TWICE, sheet.name), line)
        self._in_person.update([] if copies else [sheet.name])
        side = side_of(own or sheet)
        if self._grid and member.at and not self._grid.ground.fits(Footprint(member.at, side)):
            self.note(Fault(SheetFault.SQUARE_CRAMPED, str(member.at), most=side), line, sheet.name)
        return member

    def _own(
        self, sheet: Sheet, fields: Mapping[str, object], copies: int | None, line: int
    ) -> Sheet | None:
        """A copy's sheet, where it differs from its model's."""
        if not fields:
            return None
        own, faults = write_fields(evolve(sheet, name=""), fields.items())
        if own.player:
            faults.append(Fault(SheetFault.PLAYER_IN_SCENE, sheet.name))
        if not copies:
            faults.append(Fault(SheetFault.SET_IN_PERSON, sheet.name))
        for fault in faults:
            self.note(fault, line, fault.field)
        return own

    def _mark(self, item: object, line: int) -> Mark | None:
        readers: Readers = {
            "name": values.name,
            "at": self._corners,
            "radius": partial(values.whole, most=limits.MAP_SIDE),
            "hurt": values.whole,
            "for": partial(values.whole, least=1, most=limits.TURNS),
        }
        given = self.table(item, MARK_KEYS, readers, ("name", "at"), line)
        if "name" not in given or "at" not in given:
            return None
        if match_key(given["name"]) in self._marked:
            self.note(Fault(SheetFault.GIVEN_TWICE, given["name"]), line)
        self._marked.add(match_key(given["name"]))
        corners, sequences = given.pop("at"), given.pop("for", None)
        mark = Mark(corners=corners, sequences=sequences, **given)
        if self._grid and is_walled_up(mark, self._grid):
            self.note(Fault(SheetFault.SQUARE_BLOCKED, str(corners[0])), line, given["name"])
        return mark

    def _note(self, item: object, line: int) -> Label | None:
        readers: Readers = {"at": self._square, "text": values.text}
        given = self.table(item, NOTE_KEYS, readers, ("at", "text"), line)
        return Label(**given) if len(given) == len(NOTE_KEYS) else None


def _copies(value: object) -> int | None:
    flag = read_flag(str(value))
    if flag is None:
        return values.whole(value, 1, limits.COMBATANTS)
    return 1 if flag else None


def _fields(value: object) -> Mapping[str, object]:
    if isinstance(value, dict):
        return value
    raise Unfit(Fault(SheetFault.NOT_A_TABLE, excerpt(value)))


def _group(value: object) -> str | None:
    """A name, or yes for the sheet's own."""
    flag = read_flag(str(value)) if len(str(value)) > 1 else None
    return values.name(value) if flag is None else "" if flag else None


def _facing(value: object) -> Facing:
    typed = squeeze(values.text(value))
    for facing, french in FACINGS.items():
        if typed in (facing, french):
            return facing
    raise Unfit(Fault(SheetFault.NOT_A_FACING, excerpt(value)))
