"""What someone can do now and, if nothing, why. The table, the seats and the phones only draw it.

To add a kind of option, write a function under `@offered_on` in one of this package's modules.
"""

from collections.abc import Container
from typing import Final, get_args

from engine.base.record import changed
from engine.model.commands import Command
from engine.options import (  # noqa: F401  Each declares its kinds.
    answers,
    asides,
    gear,
    squares,
    turns,
)
from engine.options.asking import KINDS, Asker, Asking
from engine.options.option import Occasion, Option, Options
from engine.queries.eligibility import oldest_call
from engine.rules.geometry.squares import Square

__all__ = ["EVERY_OCCASION", "PRESSING", "Asker", "Occasion", "Option", "Options", "options"]

EVERY_OCCASION: Final[tuple[Occasion, ...]] = get_args(Occasion)
PRESSING: Final = tuple(occasion for occasion in EVERY_OCCASION if occasion != "aside")


def options(
    asker: Asker,
    who: str,
    square: Square | None = None,
    *,
    occasions: Container[Occasion] = EVERY_OCCASION,
    quick: bool = False,
) -> Options:
    """This person's, as the asker knows the game; with `square`, those that concern it.

    A `quick` answer, for a footer, has no odds, and leaves out the obvious kinds.
    """
    asking = Asking(asker, who, square, quick=quick)
    found: list[Option] = []
    for occasion in _occasions(asking):
        if occasion in occasions:
            found += _ranked(asking, occasion)
    return Options(tuple(found))


def _occasions(asking: Asking) -> list[Occasion]:
    state, who = asking.state, asking.who
    if asking.square is not None:
        on_the_map = state.scene.map is not None and asking.square in state.scene.map.grid.ground
        return ["square"] if on_the_map else []
    holds: dict[Occasion, bool] = {
        "call": oldest_call(state, who) is not None,
        "blow": any(who in exchange.targets for exchange in state.scene.exchanges),
        "roll": state.latest_roll(who) is not None,
        "turn": who in state.playing,
        "waiting": state.fight is not None and who not in state.playing,
        "calm": state.fight is None,
        "aside": True,
    }
    return [occasion for occasion, it_does in holds.items() if it_does]


def _ranked(asking: Asking, occasion: Occasion) -> list[Option]:
    """Each deed once, as prepared if it was, and the minor ones last."""
    found: dict[tuple[Command, bool], Option] = {}
    for when, kind, obvious in KINDS:
        if when != occasion or (obvious and asking.quick):
            continue
        for option in kind(asking):
            key = option.deed, option.refusal is None
            found.setdefault(key, changed(option, occasion=occasion))
    return sorted(found.values(), key=lambda option: option.minor)
