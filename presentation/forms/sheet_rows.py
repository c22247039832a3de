"""The lists that a sheet's form shows as rows: a talent, a weapon or a piece of gear to each."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any, ClassVar, NamedTuple, TypeAlias

from attrs import evolve

from engine.base.text import match_key
from engine.language.vocabulary import Vocabulary, name_and_figure
from engine.model.sheet import Gear, Sheet, Talent, Weapon
from engine.rules.attitudes import Attitude
from engine.sheets import gear, lists, weapons
from engine.sheets.faults import Fault, SheetFault, Unfit
from engine.sheets.fields import FIELDS
from engine.sheets.items import read_each
from presentation.base.i18n import N_, _
from presentation.base.spans import signed
from presentation.forms.controls import Filled
from presentation.forms.fields import NOTHING, YES, Field, Input, Option
from presentation.gear import kilograms, weight_figure

Cells: TypeAlias = dict[str, str]
"""What a row holds, by column."""


class Column(NamedTuple):
    name: str
    heading: str
    """Shown in a cell while it is empty."""
    input: Input
    width: int
    open: bool = False


class Rows:
    """A row for each item, those being added, then a spare one. Clearing its name drops a row.

    A row is known by its item's name, so that what is typed stays on it if the sheet changes.
    """

    key: ClassVar[str]
    columns: ClassVar[tuple[Column, ...]]

    def __init__(
        self, prefix: str, sheet: Sheet, given: Filled, words: Vocabulary, *, french: bool
    ) -> None:
        """`sheet` is the one to start from, with the talents that the form now holds."""
        self.sheet, self.words, self.french = sheet, words, french
        self._prefix, self._given = f"{prefix}{self.key}.", given
        self._held = {"=" + match_key(each.name): each for each in FIELDS[self.key].of(sheet)}
        self._rows = {
            row: self._typed_over(row, self.cells(each)) for row, each in self._held.items()
        }
        used = [n for n in range(len(given)) if given.get(self._name(str(n), "name"))]
        for row in map(str, range(max(used, default=-1) + 2)):
            typed = "".join(given.get(self._name(row, "name"), ()))
            self._rows[row] = self._typed_over(row, self.guessed(typed) if typed else {})

    def cells(self, item: Any) -> Cells:
        raise NotImplementedError

    def guessed(self, typed: str) -> Cells:
        """A new row, from what was typed as its name: perhaps a known one, perhaps with figures."""
        raise NotImplementedError

    def item(self, cells: Cells) -> Any:
        """Raises Unfit."""
        raise NotImplementedError

    def options(self, column: str) -> Iterable[Option]:
        return ()

    @property
    def is_touched(self) -> bool:
        return any(name.startswith(self._prefix) for name in self._given)

    def fields(self, *, folded: bool) -> Iterator[Field]:
        blank = Option("", NOTHING)
        options = {each.name: (blank, *self.options(each.name)) for each in self.columns}
        for at, (row, cells) in enumerate(self._rows.items()):
            for column in self.columns:
                text = cells.get(column.name, "")
                renames = column.name == "name" and row in self._held
                names_anew = column.name == "name" and text and row not in self._held
                input = Input.TEXT if renames else column.input
                yield Field(
                    self._name(row, column.name),
                    "" if at else _(FIELDS[self.key].label),
                    input,
                    (text,) if text else (),
                    options[column.name] if input is Input.ONE else (),
                    _(column.heading),
                    folded=folded and not self.is_touched,
                    open=column.open,
                    row=self._prefix + row,
                    width=column.width,
                    read_as=self.guessed(text)["name"] if names_anew else "",
                )

    def items(self) -> tuple[Any, ...]:
        """Raises Unfit."""
        if not self.is_touched:
            return tuple(self._held.values())
        # A fault is labelled with the first part of its item.
        rows = [
            (cells["name"], row, cells) for row, cells in self._rows.items() if cells.get("name")
        ]
        return tuple(read_each(rows, lambda each: self._read(*each[1:]), lambda each: each.name))

    def filled(self, items: Iterable[Any]) -> Filled:
        """What would be read as these items."""
        filled: dict[str, tuple[str, ...]] = {self._name(row, "name"): () for row in self._held}
        spare = map(str, count())
        for item in items:
            row = "=" + match_key(item.name)
            row = row if row in self._held else next(spare)
            filled |= {
                self._name(row, column): (text,) for column, text in self.cells(item).items()
            }
        return filled

    def _offered(self, known: Mapping[str, Any]) -> list[Any]:
        return [each for key, each in known.items() if key in self.words.spoken]

    def _read(self, row: str, cells: Cells) -> Any:
        if row in self._held:
            return self._held[row] if cells == self.cells(self._held[row]) else self.item(cells)
        return self.item({**cells, "name": self.guessed(cells["name"])["name"]})

    def _typed_over(self, row: str, cells: Mapping[str, str]) -> Cells:
        names = {each.name: self._name(row, each.name) for each in self.columns}
        typed = {column: "".join(self._given[n]) for column, n in names.items() if n in self._given}
        return {**cells, **typed}

    def _name(self, row: str, column: str) -> str:
        return f"{self._prefix}{row}.{column}"


class TalentRows(Rows):
    key = "talents"
    columns = (
        Column("name", N_("talent"), Input.ONE, 16, open=True),
        Column("attitude", N_("attitude"), Input.ONE, 13),
        Column("rank", N_("rank"), Input.NUMBER, 4),
    )

    def cells(self, item: Talent) -> Cells:
        return {"name": item.name, "attitude": item.attitude.value, "rank": str(item.rank)}

    def guessed(self, typed: str) -> Cells:
        try:
            return self.cells(lists.talent(typed, None))
        except Unfit:
            name, rank = name_and_figure(typed)
        known = self.words.talents.get(match_key(name))
        if known is None:
            return {"name": name, "attitude": "", "rank": rank or "1"}
        return self.cells(known) | {"rank": rank or "1"}

    def item(self, cells: Cells) -> Talent:
        if not cells["attitude"]:
            raise Unfit(Fault(SheetFault.NEEDS_AN_ATTITUDE, cells["name"]))
        return lists.talent((cells["name"], cells["rank"]), Attitude(cells["attitude"]))

    def options(self, column: str) -> Iterable[Option]:
        if column == "attitude":
            return (Option(each.value, each.french) for each in Attitude)
        return (
            Option(t.name, t.name, t.attitude.french) for t in self._offered(self.words.talents)
        )


class WeaponRows(Rows):
    key = "weapons"
    columns = (
        Column("name", N_("weapon"), Input.ONE, 13, open=True),
        Column("talent", N_("talent"), Input.ONE, 9, open=True),
        Column("damage", N_("damage"), Input.NUMBER, 6),
        Column("ranged", N_("melee"), Input.ONE, 10),
        Column("options", N_("options"), Input.TEXT, 0),
    )

    def cells(self, item: Weapon) -> Cells:
        options = weapons.weapon_options(evolve(item, ranged=False), french=self.french)
        return {
            "name": item.name,
            "talent": item.talent,
            "damage": f"{item.damage:+}",
            "ranged": YES if item.ranged else "",
            "options": " ".join(options),
        }

    def guessed(self, typed: str) -> Cells:
        try:
            (whole,) = weapons.weapons(typed, self.sheet.talent)
        except (Unfit, ValueError):
            name, damage = name_and_figure(typed)
        else:
            return self.cells(whole)
        usual = self.cells(self.words.weapon_for(name, self.sheet))
        return usual | {"damage": damage or usual["damage"]}

    def item(self, cells: Cells) -> Weapon:
        if not cells["talent"]:
            raise Unfit(Fault(SheetFault.NEEDS_A_TALENT, cells["name"]))
        table: dict[str, object] = {key: cells[key] for key in ("name", "talent", "damage")}
        if cells["ranged"]:
            table["ranged"] = True
        return weapons.weapons([table | weapons.read_options(cells["options"])])[0]

    def options(self, column: str) -> Iterable[Option]:
        if column == "ranged":
            return [Option(YES, _("ranged"))]
        if column == "talent":
            return (Option(each.name, each.name) for each in self.sheet.talents)
        known = self._offered(self.words.weapons)
        return (Option(w.name, w.name, f"{w.talent} {signed(w.damage)}") for w in known)


class GearRows(Rows):
    key = "gear"
    columns = (
        Column("name", N_("thing"), Input.ONE, 24, open=True),
        Column("count", N_("how many"), Input.NUMBER, 8),
        Column("kg", N_("kg each"), Input.NUMBER, 8),
    )

    def cells(self, item: Gear) -> Cells:
        weight = weight_figure(item.kg) if item.kg else ""
        return {"name": item.name, "count": str(item.count), "kg": weight}

    def guessed(self, typed: str) -> Cells:
        try:
            piece = gear.piece(typed)
        except Unfit:
            piece = Gear(typed)
        known = self.words.gear.get(match_key(piece.name), piece)
        return self.cells(Gear(known.name, piece.count, piece.kg or known.kg))

    def item(self, cells: Cells) -> Gear:
        return gear.piece(cells)

    def options(self, column: str) -> Iterable[Option]:
        known = self._offered(self.words.gear)
        return (Option(g.name, g.name, kilograms(g.kg) if g.kg else "") for g in known)
