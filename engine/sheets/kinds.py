"""The kinds of value that a sheet's fields hold. Each reads, writes and changes its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine.base import limits
from engine.base.text import figure_text
from engine.model.sheet import Morale, Sheet
from engine.rules.attitudes import Attitude
from engine.sheets import values
from engine.sheets.faults import Fault, SheetFault, Unfit
from engine.sheets.words import GIVING_UP, STRAINS, read_flag


class Kind:
    """A name, unless a subclass says otherwise. `sheet` is the one that holds the value."""

    choices: Sequence[Any] = ()
    """The values that a form offers."""

    def read(self, typed: object, sheet: Sheet) -> Any:
        """From text or from TOML, and never from a blank. Raises Unfit."""
        return values.name(typed)

    def text(self, value: Any, sheet: Sheet, *, french: bool) -> str:
        """As it would be typed. Never of None."""
        return str(value)

    def toml(self, value: Any) -> object:
        return value

    def in_french(self, typed: str) -> str:
        """What was typed, in French if it is a word of ours."""
        return typed

    def plus(self, value: Any, typed: object, sheet: Sheet) -> Any:
        """The value after `key+=typed`. Raises Unfit."""
        raise Unfit(Fault(SheetFault.NOT_ADDABLE))

    def minus(self, value: Any, typed: object, sheet: Sheet) -> Any:
        raise Unfit(Fault(SheetFault.NOT_ADDABLE))

    def merged(self, value: Any, was: Any, now: Any) -> Any:
        """The value once its roster has gone from `was` to `now`."""
        return value if was == now else now


class Prose(Kind):
    def read(self, typed: object, sheet: Sheet) -> str:
        return values.text(typed)

    def plus(self, value: str, typed: object, sheet: Sheet) -> str:
        return values.text(" · ".join(filter(None, (value, values.text(typed)))))


class Figure(Kind):
    """A whole number that cannot be negative. `usual` gives it where the sheet leaves it out."""

    def __init__(
        self, least: int = 0, most: int = limits.FIGURE, usual: Callable[[Sheet], int] | None = None
    ) -> None:
        self.least, self.most, self.usual = least, most, usual

    def read(self, typed: object, sheet: Sheet) -> float:
        return values.whole(typed, self.least, self.most)

    def plus(self, value: float | None, typed: object, sheet: Sheet) -> float:
        return self._moved(value, self._amount(typed), sheet)

    def minus(self, value: float | None, typed: object, sheet: Sheet) -> float:
        return self._moved(value, -self._amount(typed), sheet)

    def _amount(self, typed: object) -> float:
        return values.whole(typed, most=self.most)

    def _moved(self, value: float | None, change: float, sheet: Sheet) -> float:
        if value is None:
            value = self.usual(sheet) if self.usual else 0
        moved = round(value + change, 3)
        if not self.least <= moved <= self.most:
            shown = figure_text(moved).replace("-", "−")
            raise Unfit(Fault(SheetFault.COMES_TO, shown, least=self.least, most=self.most))
        return moved


class Weight(Figure):
    def read(self, typed: object, sheet: Sheet) -> float:
        return values.kilograms(typed)

    def text(self, value: float, sheet: Sheet, *, french: bool) -> str:
        return figure_text(value)

    def toml(self, value: float) -> float:
        return values.whole_if_possible(value)

    def _amount(self, typed: object) -> float:
        return values.kilograms(typed)


class Flag(Kind):
    choices = (False, True)

    def read(self, typed: object, sheet: Sheet) -> bool:
        return values.flag(typed)

    def text(self, value: bool, sheet: Sheet, *, french: bool) -> str:
        if french:
            return "oui" if value else "non"
        return "yes" if value else "no"

    def in_french(self, typed: str) -> str:
        if typed not in ("yes", "true", "no", "false"):
            return typed
        return "oui" if read_flag(typed) else "non"


class Choice(Kind):
    """One of a few words, given as English to French."""

    def __init__(self, words: Mapping[Any, str], reader: Callable[[object], str]) -> None:
        self.words, self.reader = words, reader
        self.choices = tuple(words)

    def read(self, typed: object, sheet: Sheet) -> str:
        return self.reader(typed)

    def text(self, value: str, sheet: Sheet, *, french: bool) -> str:
        return self.words[value] if french else value

    def in_french(self, typed: str) -> str:
        return self.words.get(typed, typed)


class Stance(Kind):
    choices = tuple(Attitude)

    def read(self, typed: object, sheet: Sheet) -> Attitude:
        return values.attitude(typed)

    def text(self, value: Attitude, sheet: Sheet, *, french: bool) -> str:
        return value.french

    def toml(self, value: Attitude) -> str:
        return value.value


class Nerve(Kind):
    """Morale, such as `flee reeling alone`."""

    def read(self, typed: object, sheet: Sheet) -> Morale:
        return values.morale(typed)

    def text(self, value: Morale, sheet: Sheet, *, french: bool) -> str:
        return morale_text(value, french=french)

    def toml(self, value: Morale) -> str:
        return morale_text(value, french=False)

    def in_french(self, typed: str) -> str:
        try:
            return morale_text(values.morale(typed), french=True)
        except Unfit:
            return typed


def morale_text(morale: Morale, *, french: bool) -> str:
    if not french:
        return " ".join((morale.does, *morale.when))
    return f"{GIVING_UP[morale.does]} " + " ou ".join(STRAINS[each] for each in morale.when)
