"""People as a form offers them: one by one, or as a group, a side or everyone."""

from collections.abc import Callable, Collection, Iterable, Sequence

from engine.language.plurals import groups, plurals
from engine.language.scope import Scope
from presentation.base.i18n import N_, _
from presentation.forms.fields import Option
from presentation.phrases import side_name

PLURAL = "@"
_RESULTS = ("failed", "passed")
_LABELS = {"all": N_("everyone"), "failed": N_("failed"), "passed": N_("passed")}


def options_of(people: Iterable[str], scope: Scope) -> tuple[Option, ...]:
    """For the players, an attacker whom they cannot see is not among the characters."""
    known = scope.state.characters
    return tuple(
        Option(who, known[who].name if who in known else _("someone unseen"))
        for who in dict.fromkeys(people)
    )


def people_options(names: Iterable[str], scope: Scope) -> tuple[Option, ...]:
    directory = scope.directory
    ids = {**directory.copy_ids, **directory.sheet_ids, **scope.lined_up_ids}
    return tuple(Option(ids[name], name) for name in dict.fromkeys(names) if name in ids)


def plural_options(
    scope: Scope, narrow: Callable[[Sequence[str]], Sequence[str]] = tuple
) -> dict[Option, frozenset[str]]:
    """One for each distinct set of two people or more, once `narrow` has left some out."""
    names: dict[frozenset[str], str] = {}
    for name, people in (groups(scope) | plurals(scope)).items():
        if len(kept := frozenset(narrow(people))) > 1 and name not in _RESULTS:
            names.setdefault(kept, name)
    return {plural_option(name, ids): ids for ids, name in names.items()}


def result_options(scope: Scope) -> list[Option]:
    """Those who failed the latest called test, and those who passed it."""
    return [plural_option(name, ids) for name in _RESULTS if (ids := plurals(scope)[name])]


def plural_option(name: str, people: Collection[str]) -> Option:
    label = _(_LABELS[name]) if name in _LABELS else side_name(name)
    return Option(PLURAL + name, f"{label} ×{len(people)}")


def expanded(
    ids: Iterable[str], scope: Scope, narrow: Callable[[Sequence[str]], Sequence[str]] = tuple
) -> tuple[str, ...]:
    """With each plural replaced by those of its people whom `narrow` keeps."""
    people: list[str] = []
    for id in ids:
        if id in scope.state.characters:
            people.append(id)
        else:
            people += narrow(plurals(scope).get(id.removeprefix(PLURAL), ()))
    return tuple(dict.fromkeys(people))
