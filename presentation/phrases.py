"""The short phrases that sentences and panes share: counts, titles, states and wounds."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from engine.model.character import Condition
from engine.model.clock import Clock, Push
from engine.model.commands import PlainDice
from engine.model.state import State
from engine.rules.wounds import Track, WoundLevel
from presentation.base.i18n import N_, _, in_french, ngettext, pgettext
from presentation.base.spans import labelled, listed, signed

RESULTS = (N_("no, and"), N_("no"), N_("no, but"), N_("yes, but"), N_("yes"), N_("yes, and"))

_LEVELS = {
    "égratigné": N_("scratched"),
    "léger": N_("light"),
    "grave": N_("serious"),
    "critique": N_("critical"),
}

_T = TypeVar("_T")
_MOST_PEOPLE = 10
_NUMBERED = re.compile(r"(.+ )[1-9][0-9]*")
_SIDES = {"players": N_("players"), "foes": N_("foes")}


def dice_count(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count).format(count=count)


def box_count(count: int) -> str:
    return ngettext("{count} box", "{count} boxes", count).format(count=count)


def success_count(count: int) -> str:
    return ngettext("{count} success", "{count} successes", count).format(count=count)


def level_name(level: int) -> str:
    """A question's level: `+2`, which French writes `++`, as Wastburg does."""
    return ("+" if level > 0 else "−") * abs(level) if in_french() and level else signed(level)


def faces_text(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))


def plain_dice_text(plain: PlainDice) -> str:
    return f"{plain.count}d{plain.sides}{signed(plain.plus) if plain.plus else ''}"


def people(names: Iterable[str]) -> str:
    """`Garde 1–4 and 6`, or `Brakk and Garde 1–2`: each once, `in_order`, and briefly."""
    distinct = dict.fromkeys(names)
    if len(distinct) == 1:
        return next(iter(distinct))
    runs = [
        (stem, [*alike]) for stem, alike in groupby(dict(in_order(distinct.items())), copy_stem)
    ]
    parts: list[str] = []
    for stem, alike in runs:
        numbers = [int(name.removeprefix(stem)) for name in alike if stem]
        if not stem:
            parts += alike
        elif len(runs) > 1:  # Among other names, a bare number would read as one of them.
            parts += [stem + each for each in _ranges(numbers, shortest=2)]
        else:
            first, *others = _ranges(numbers, shortest=3)
            parts += [stem + first, *others]
    if not 1 < len(parts) <= _MOST_PEOPLE:
        return listed(parts, _MOST_PEOPLE)
    return _("{names} and {last}").format(names=", ".join(parts[:-1]), last=parts[-1])


def in_order(named: Iterable[tuple[str, _T]]) -> list[tuple[str, _T]]:
    """Names with what goes with each, as given, but with a sheet's copies together by number."""
    places: dict[str, int] = {}

    def rank(pair: tuple[str, _T]) -> tuple[int, int, str]:
        name = pair[0]
        return places.setdefault(copy_stem(name) or name, len(places)), len(name), name

    return sorted(named, key=rank)


def few_or_crowd(names: Iterable[str]) -> str:
    """Up to three names in full, and more as `people` has them."""
    every = dict.fromkeys(names)
    if not 1 < len(every) <= 3:
        return people(every)
    *first, last = dict(in_order(every.items()))
    return _("{names}, {last}").format(names=", ".join(first), last=last)


def copy_stem(name: str) -> str:
    """`Garde ` of `Garde 2`, and nothing of a name that ends in no number."""
    numbered = _NUMBERED.fullmatch(name)
    return numbered[1] if numbered else ""


def _ranges(numbers: list[int], *, shortest: int) -> Iterator[str]:
    for _offset, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _place, number in pairs]
        yield from [f"{run[0]}–{run[-1]}"] if len(run) >= shortest else run


def with_details(text: str, details: Iterable[str]) -> str:
    """`text (one, another)`, or `text` alone."""
    inside = ", ".join(filter(None, details))
    return f"{text} ({inside})" if inside else text


def scene_name(name: str) -> str:
    """As it reads within a sentence."""
    return quoted(name) if name else _("the first scene")


def quoted(text: str) -> str:
    return _("“{text}”").format(text=text)


def session_name(number: int, title: str) -> str:
    name = _("Session {number}").format(number=number)
    return labelled(name, title) if title else name


def fight_name(title: str, kind: str = "fight") -> str:
    name = _("Contest") if kind == "contest" else _("Fight")
    return labelled(name, title) if title else name


def clock_text(clock: Clock) -> str:
    """`2/6`, or `6/6, full`."""
    boxes = f"{clock.filled}/{clock.size}"
    return f"{boxes}, {pgettext('clock', 'full')}" if clock.full else boxes


def push_text(push: Push | None) -> str:
    if push is None:
        return ""
    text = _("to fill {clock}") if push.sign > 0 else _("to empty {clock}")
    return text.format(clock=quoted(push.clock))


def side_name(side: str) -> str:
    """The two sides that nobody had to name are ours to translate."""
    return _(_SIDES[side]) if side in _SIDES else side


def turn_text(name: str, *, group: bool = False) -> str:
    return (pgettext("group", "{who}'s turn") if group else _("{who}'s turn")).format(who=name)


def condition_text(condition: Condition, state: State | None = None) -> str:
    """A state with all that it does. `state` names the person on whose turn it ends."""
    turns, until = condition.turns, condition.until
    if until and state:
        until = state.name(until)
    details = [
        f"{signed(condition.mod)}D" if condition.mod else "",
        _("{boxes} lost a turn").format(boxes=box_count(condition.hurt)) if condition.hurt else "",
        _("{boxes} healed a turn").format(boxes=box_count(condition.heal))
        if condition.heal
        else "",
        _("skips turns") if condition.skip else "",
        ngettext("{count} turn", "{count} turns", turns).format(count=turns) if turns else "",
        _("until this turn ends") if turns == 0 else "",
        _("until {who}'s turn").format(who=until) if until else "",
        _("public") if condition.public else "",
    ]
    return with_details(condition.name, details)


def wound_level_name(level: WoundLevel) -> str:
    """The default levels are ours to translate."""
    return _(_LEVELS[level.name]) if level.name in _LEVELS else level.name


def track_text(track: Track, *, brief: bool = False) -> str:
    """`5/12, light, −1D` or, `brief`, without the level's name."""
    parts = [f"{track.ticked}/{track.total}"]
    if track.out:
        parts.append(_("out"))
    elif track.worst:
        parts += [] if brief else [wound_level_name(track.worst)]
        parts += [f"{signed(-track.penalty)}D"] if track.penalty else []
    return ", ".join(parts)
