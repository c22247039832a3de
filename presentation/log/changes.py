"""What `set` or a new import changed on a sheet, each with its old value and its new."""

from collections.abc import Iterable, Iterator

from engine.model.character import Character
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.sheets.fields import FIELDS, SheetField
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import Span, clauses, labelled
from presentation.base.width import shortened
from presentation.phrases import people

_LONGEST = 60
_NONE = "–"
_COUNTERS = {
    "wounds": N_("wounds"),
    "potential": N_("potential"),
    "aubaines": N_("aubaines"),
    "action_reserve": N_("action reserve"),
    "reaction_reserve": N_("reaction reserve"),
}


def change_lines(whom: Iterable[str], before: State, after: State) -> list[Span]:
    """Those who changed alike share a line."""
    alike: dict[str, list[str]] = {}
    for who in whom:
        old, new = before.characters[who], after.characters[who]
        changes = dict.fromkeys([*_of_sheet(old.sheet, new.sheet), *_of_counters(old, new)])
        if changes:
            alike.setdefault(clauses(changes), []).append(old.name)
    return [Span(labelled(people(names), changes) + ".") for changes, names in alike.items()]


def _of_counters(old: Character, new: Character) -> Iterator[str]:
    for name, label in _COUNTERS.items():
        if (was := getattr(old, name)) != (now := getattr(new, name)):
            yield f"{_(label)} {was} → {now}"
    if old.dead and not new.dead:
        yield _("back to life")


def _of_sheet(old: Sheet, new: Sheet) -> Iterator[str]:
    for attitude in {**old.attitudes, **new.attitudes}:
        was, now = old.attitudes.get(attitude, _NONE), new.attitudes.get(attitude, _NONE)
        if was != now:
            yield f"{attitude.french} {was} → {now}"
    for field in FIELDS.values():
        if field.name != "attitudes" and field.of(old) != field.of(new):
            yield from _of_field(field, old, new)


def _of_field(field: SheetField, old: Sheet, new: Sheet) -> Iterator[str]:
    """Of a list, only the items that differ."""
    french = in_french()
    label = (field.key.french if french else field.name).replace("_", " ")
    was, now = (field.text(sheet, french=french) for sheet in (old, new))
    if isinstance(field.of(new), str | int | float | None):
        yield f"{label} {_brief(was)} → {_brief(now)}"
        return
    then, items = was.split(" | "), now.split(" | ")
    gone = ", ".join(item for item in then if item and item not in items)
    come = ", ".join(item for item in items if item and item not in then)
    if gone or come:
        yield f"{label} {gone or _NONE} → {come or _NONE}"


def _brief(text: str) -> str:
    return shortened(text, _LONGEST) or _NONE
