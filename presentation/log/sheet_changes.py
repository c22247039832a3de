"""What a step changed on sheets, each with the old value and the new."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from engine.model.sheet import Gear, Sheet, Talent
from engine.model.state import State
from engine.sheets.fields import FIELDS, SheetField
from engine.sheets.keys import french_key, split_sign
from engine.sheets.kinds import Prose
from engine.sheets.list_kinds import ListKind
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import Span, clauses, labelled, listed
from presentation.gear import kilograms
from presentation.phrases import people

_NONE: Final = "–"
_MOST_CHANGES: Final = 12
_COUNTERS: Final = {
    "wounds": N_("wounds"),
    "potential": N_("potential"),
    "aubaines": N_("aubaines"),
    "action_reserve": N_("action reserve"),
    "reaction_reserve": N_("reaction reserve"),
    "dead": N_("dead"),
    "hidden": N_("hidden"),
}


def changed_lines(
    before: State, after: State, whose: Iterable[str], counters: Iterable[str] = ()
) -> list[Span]:
    """A line for those whose sheet or `counters` changed. Those who changed alike share one."""
    names = dict.fromkeys(split_sign(key)[0] for key in counters)
    alike: dict[str, list[str]] = {}
    for who in whose:
        old, new = before.characters.get(who), after.characters.get(who)
        if old and new:
            changes = sheet_changes(old.sheet, new.sheet)
            for name in names:
                was, now = getattr(old, name), getattr(new, name)
                if was != now:
                    changes.append(_change(_(_COUNTERS[name]), _count(was), _count(now)))
            if changes:
                alike.setdefault(brief(changes), []).append(old.name)
    return [Span(labelled(people(group), text) + ".") for text, group in alike.items()]


def brief(changes: list[str]) -> str:
    if len(changes) <= _MOST_CHANGES:
        return clauses(changes)
    some = clauses(changes[: _MOST_CHANGES - 1])
    return _("{names} and {count} more").format(names=some, count=len(changes) - _MOST_CHANGES + 1)


def sheet_changes(old: Sheet, new: Sheet) -> list[str]:
    """Such as `tirer 2 → 3`, `load 45 kg → 57 kg` and `traits + Patiente`."""
    changes: list[str] = []
    for field in FIELDS.values() if old is not new else ():
        if field.of(old) == field.of(new):
            continue
        if isinstance(field.kind, ListKind):
            changes += _item_changes(field, field.kind, old, new)
        else:
            changes.append(_change(_name(field), _value(field, old), _value(field, new)))
    return changes


def _item_changes(field: SheetField, kind: ListKind, old: Sheet, new: Sheet) -> Iterator[str]:
    was, now = kind.by_name(field.of(old)), kind.by_name(field.of(new))
    for key, item in now.items():
        if key in was and was[key] != item:
            yield _change(kind.name_of(item), *_figures(kind, was[key], item))
    for sign, items, others in (("−", was, now), ("+", now, was)):
        alone = [kind.phrase(items[key], french=in_french()) for key in items if key not in others]
        if alone:
            yield f"{_name(field)} {sign} {listed(alone, _MOST_CHANGES)}"


def _figures(kind: ListKind, was: Any, now: Any) -> tuple[str, str]:
    """What follows the name of an item, before and after."""
    if isinstance(was, Talent) and was.attitude == now.attitude:
        return str(was.rank), str(now.rank)
    if isinstance(was, Gear) and was.kg == now.kg:
        return str(was.count), str(now.count)
    old, new = (
        kind.phrase(item, french=in_french()).removeprefix(kind.name_of(item)).strip()
        for item in (was, now)
    )
    return old or _NONE, new or _NONE


def _name(field: SheetField) -> str:
    return (french_key(field.name) if in_french() else field.name).replace("_", " ")


def _value(field: SheetField, sheet: Sheet) -> str:
    if field.name == "load":
        return kilograms(sheet.load)
    text = field.text(sheet, french=in_french())
    if isinstance(field.kind, Prose) and text:
        return _("“{text}”").format(text=text)
    return text or _NONE


def _count(value: int | bool) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return str(value)


def _change(name: str, was: str, now: str) -> str:
    return f"{name} {was} → {now}"
