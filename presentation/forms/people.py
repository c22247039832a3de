"""People as a form offers them: one by one, or as a group, a side or everyone."""

from collections.abc import Iterable

from engine.language.plurals import groups, plurals
from engine.language.scope import Scope
from presentation.base.i18n import _
from presentation.forms.fields import Option
from presentation.log.phrases import side_name

PLURAL = "@"


def options_of(people: Iterable[str], scope: Scope) -> tuple[Option, ...]:
    return tuple(Option(who, scope.state.name(who)) for who in dict.fromkeys(people))


def people_options(names: Iterable[str], scope: Scope) -> tuple[Option, ...]:
    ids = {character.name: character.id for character in scope.state.characters.values()}
    return options_of((ids[name] for name in names if name in ids), scope)


def plural_options(scope: Scope) -> tuple[Option, ...]:
    """One for each distinct set of two people or more."""
    first: dict[frozenset[str], str] = {}
    for name, people in (groups(scope) | plurals(scope)).items():
        if len(people) > 1:
            first.setdefault(frozenset(people), name)
    return tuple(
        Option(PLURAL + name, f"{_label(name)} ×{len(ids)}") for ids, name in first.items()
    )


def _label(plural: str) -> str:
    return _("everyone") if plural == "all" else side_name(plural)


def expanded(ids: Iterable[str], scope: Scope, *, without: str | None = None) -> tuple[str, ...]:
    """With each plural replaced by its people, less `without`."""
    people: list[str] = []
    for id in ids:
        if id in scope.state.characters:
            people.append(id)
        else:
            people += [who for who in plurals(scope).get(id[1:], ()) if who != without]
    return tuple(dict.fromkeys(people))
