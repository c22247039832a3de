"""The kinds of list on a sheet. Each item has a name, by which it is added, removed and merged."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Final

from attrs import asdict, evolve

from engine.base.text import match_key, nearest
from engine.model.sheet import MOST_GEAR, MOST_OF_ONE, Gear, Sheet, Supply, Talent, Weapon
from engine.rules.attitudes import Attitude
from engine.sheets import gear, lists, values, weapons
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.items import MOST_ITEMS, check_count, split_items
from engine.sheets.kinds import Figure, Kind
from engine.sheets.words import REFILLS

_BETWEEN_NAMES: Final = re.compile(r"[|\n]")
_COUNT: Final = Figure(most=MOST_OF_ONE)


class ListKind(Kind):
    """A tuple of records that have a name, unless a subclass says otherwise."""

    most = MOST_ITEMS

    def items(self, value: Any) -> list[Any]:
        return list(value)

    def holding(self, items: Iterable[Any]) -> Any:
        return tuple(items)

    def name_of(self, item: Any) -> str:
        return str(item.name)

    def phrase(self, item: Any, *, french: bool) -> str:
        """One item, as it would be typed."""
        raise NotImplementedError

    def by_name(self, value: Any) -> dict[str, Any]:
        """The items, by the match keys of their names."""
        return {match_key(self.name_of(item)): item for item in self.items(value)}

    def text(self, value: Any, sheet: Sheet, *, french: bool) -> str:
        """Falls back on TOML where a name holds something that the short form would misread."""
        short = " | ".join(self.phrase(item, french=french) for item in self.items(value))
        with suppress(Unfit):
            if self.read(short, sheet) == value:
                return short
        from engine.sheets.toml import inline

        return inline(self.toml(value))

    def plus(self, value: Any, typed: object, sheet: Sheet) -> Any:
        held = self.by_name(value)
        for key, item in self.by_name(self.read(typed, sheet)).items():
            held[key] = self._added_to(held[key], item) if key in held else item
        check_count(len(held), self.most)
        return self.holding(held.values())

    def minus(self, value: Any, typed: object, sheet: Sheet) -> Any:
        """An item may be given by its name alone, or in full."""
        held = self.by_name(value)
        for part in split_items(typed, _BETWEEN_NAMES, self.most):
            if isinstance(part, str) and match_key(part) in held:
                del held[match_key(part)]
                continue
            try:
                given = self.by_name(self.read(part if isinstance(part, str) else [part], sheet))
            except Unfit:
                raise self._missing(excerpt(part), held) from None
            for key, item in given.items():
                if key not in held:
                    raise self._missing(self.name_of(item), held)
                self._remove(held, key, item)
        return self.holding(held.values())

    def merged(self, value: Any, was: Any, now: Any) -> Any:
        if value == was:
            return now
        held, old, new = map(self.by_name, (value, was, now))
        for key in old.keys() - new.keys():
            held.pop(key, None)
        for key, item in new.items():
            if key not in old:
                held[key] = item
            elif item != old[key]:
                held[key] = self._revised(held.get(key), old[key], item)
        return self.holding(held.values())

    def _revised(self, held: Any, was: Any, now: Any) -> Any:
        """An item that a roster has changed. `held` is None if play has taken it off the list."""
        return now

    def _added_to(self, held: Any, item: Any) -> Any:
        """Other figures under a name that is there already would silently replace the old."""
        phrases = {match_key(self.phrase(each, french=False)) for each in (held, item)}
        if len(phrases) > 1:
            raise Unfit(Fault(SheetFault.ALREADY_LISTED, self.name_of(held)))
        return held

    def _remove(self, held: dict[str, Any], key: str, item: Any) -> None:
        del held[key]

    def _missing(self, name: str, held: Mapping[str, Any]) -> Unfit:
        near = nearest(name, map(self.name_of, held.values()), 1)
        return Unfit(Fault(SheetFault.NOT_LISTED, name, tuple(near)))


class Trades(ListKind):
    """Figures by name."""

    def read(self, typed: object, sheet: Sheet) -> Mapping[Any, int]:
        return lists.trades(typed)

    def items(self, value: Mapping[Any, int]) -> list[tuple[Any, int]]:
        return list(value.items())

    def holding(self, items: Iterable[tuple[Any, int]]) -> dict[Any, int]:
        return dict(items)

    def name_of(self, item: tuple[Any, int]) -> str:
        return str(item[0])

    def phrase(self, item: tuple[Any, int], *, french: bool) -> str:
        return f"{self.name_of(item)} {item[1]}"


class Attitudes(Trades):
    def read(self, typed: object, sheet: Sheet) -> Mapping[Attitude, int]:
        return lists.attitudes(typed)

    def name_of(self, item: tuple[Attitude, int]) -> str:
        return item[0].french

    def toml(self, value: Mapping[Attitude, int]) -> dict[str, int]:
        return {attitude.value: dice for attitude, dice in value.items()}


class Talents(ListKind):
    def read(self, typed: object, sheet: Sheet) -> tuple[Talent, ...]:
        return tuple(lists.talents(typed, known=sheet.talent))

    def phrase(self, item: Talent, *, french: bool) -> str:
        return f"{item.name} ({item.attitude.short}) {item.rank}"

    def toml(self, value: tuple[Talent, ...]) -> dict[str, dict[str, int]]:
        table: dict[str, dict[str, int]] = {}
        for talent in value:
            table.setdefault(talent.attitude.value, {})[talent.name] = talent.rank
        return table


class Weapons(ListKind):
    def read(self, typed: object, sheet: Sheet) -> tuple[Weapon, ...]:
        return weapons.weapons(typed, sheet.talent)

    def phrase(self, item: Weapon, *, french: bool) -> str:
        return weapons.weapon_phrase(item, french=french)

    def toml(self, value: tuple[Weapon, ...]) -> list[dict[str, Any]]:
        return [weapons.weapon_table(weapon) for weapon in value]


class Supplies(ListKind):
    def read(self, typed: object, sheet: Sheet) -> tuple[Supply, ...]:
        return lists.supplies(typed)

    def phrase(self, item: Supply, *, french: bool) -> str:
        return f"{item.name} {self._count(item, french=french)}"

    def toml(self, value: tuple[Supply, ...]) -> dict[str, str | int]:
        return {s.name: self._count(s, french=False) if s.per else s.most for s in value}

    def _count(self, supply: Supply, *, french: bool) -> str:
        if supply.per is None:
            return str(supply.most)
        return f"{supply.most}/{REFILLS[supply.per] if french else supply.per}"


class Belongings(ListKind):
    """Gear. Counts add up, and `torch x2` takes two away where `torch` takes them all."""

    most = MOST_GEAR

    def read(self, typed: object, sheet: Sheet) -> tuple[Gear, ...]:
        return gear.gear(typed)

    def phrase(self, item: Gear, *, french: bool) -> str:
        return gear.gear_phrase(item)

    def toml(self, value: tuple[Gear, ...]) -> list[dict[str, Any]]:
        plain = (evolve(each, kg=values.whole_if_possible(each.kg)) for each in value)
        return [asdict(each, filter=lambda field, held: held != field.default) for each in plain]

    def _revised(self, held: Gear | None, was: Gear, now: Gear) -> Gear:
        """A new weight or spelling brings back nothing that was spent or handed on."""
        left = held.count if held else 0
        count = left if now.count == was.count else now.count
        return Gear(now.name, count, held.kg if held and now.kg == was.kg else now.kg)

    def _added_to(self, held: Gear, item: Gear) -> Gear:
        count = _COUNT.plus(held.count, item.count, Sheet(name=""))
        return Gear(held.name, int(count), item.kg or held.kg)

    def _remove(self, held: dict[str, Gear], key: str, item: Gear) -> None:
        count = _COUNT.minus(held[key].count, item.count, Sheet(name=""))
        held[key] = evolve(held[key], count=int(count))


class Traits(ListKind):
    def read(self, typed: object, sheet: Sheet) -> tuple[str, ...]:
        return lists.traits(typed)

    def name_of(self, item: str) -> str:
        return item

    def phrase(self, item: str, *, french: bool) -> str:
        return item

    def toml(self, value: tuple[str, ...]) -> list[str]:
        return list(value)
