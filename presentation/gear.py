"""Gear and load in words."""

from collections.abc import Iterable

from engine.base.text import figure_text
from engine.model.sheet import Gear, Sheet
from engine.rules.pools import load_penalty
from presentation.base.i18n import in_french
from presentation.base.spans import signed


def weight_figure(weight: float) -> str:
    return figure_text(weight).replace(".", "," if in_french() else ".")


def kilograms(weight: float) -> str:
    return f"{weight_figure(weight)} kg"


def counted(name: str, count: int) -> str:
    """`torch ×3`, or `rope`."""
    return name if count == 1 else f"{name} ×{count}"


def piece_text(piece: Gear) -> str:
    """With the weight of them all: `torch ×3 (1.5 kg)`."""
    weight = f" ({kilograms(piece.kg * piece.count)})" if piece.kg else ""
    return counted(piece.name, piece.count) + weight


def gear_text(gear: Iterable[Gear]) -> str:
    return " · ".join(map(piece_text, gear))


def load_text(sheet: Sheet) -> str:
    """`45 kg, −1D`, or nothing for whoever carries no weight."""
    if not sheet.total_load:
        return ""
    penalty = load_penalty(sheet.total_load, sheet.power) if sheet.attitudes else 0
    return kilograms(sheet.total_load) + (f", {signed(-penalty)}D" if penalty else "")
