"""Words that name several people at once: a group, a range, a side, `players`, `all`, `failed`…"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from attrs import evolve

from engine.base.memo import by_identity
from engine.base.refusal import Refusal
from engine.base.text import match_key, matching
from engine.language.directory import directory_of, lineup_of
from engine.language.faults import Unclear
from engine.language.kinds import Flag
from engine.language.scope import Scope, pick, pick_if_known
from engine.language.tokens import Word, comma_separated, phrase, quote, split
from engine.model.character import Character
from engine.model.state import State
from engine.queries.exchange import called_results

FRENCH_SIDES: Mapping[str, str] = {"players": "joueurs", "foes": "adversaires"}
"""For the two sides that nobody had to name."""

SHEET = Flag("sheet", "fiche")

_FRENCH: Mapping[str, str] = {
    **FRENCH_SIDES, "all": "tous", "failed": "échecs", "passed": "réussites",
}  # fmt: skip
_NUMBERS = re.compile(r"[0-9]{1,9}(?:[-–][0-9]{1,9})?,?")
_RANGE = re.compile(r"(.*[^0-9])([0-9]{1,9})[-–]([0-9]{1,9})")
_NUMBERED = re.compile(r"(.*[^0-9])([0-9]{1,9})")
_SHORTEST_RANGE = 3


class Named(NamedTuple):
    """Who one word names."""

    people: tuple[str, ...]
    plural: bool = False


class _Plurals:
    """Every plural of a scene, with its people in the order of the queue."""

    def __init__(self, state: State, seated: bool, waking: bool) -> None:
        def in_sight(characters: Iterable[Character]) -> list[Character]:
            return [c for c in characters if not (seated and c.concealed)]

        present = in_sight(lineup_of(state).characters)
        party = (c for c in directory_of(state.characters).players if c.scene == state.current)
        players = [c for c in present if c.sheet.player] or in_sight(party)
        free = (c for c in present or players if c.stood_down != "yielded")
        meant = [c for c in free if c.waiting == waking]
        spelling = {who: side for side, members in state.sides.items() for who in members}
        self.groups = _sorted_by(attrgetter("group"), present)
        english = dict.fromkeys((spelling[c.id] for c in present), tuple[str, ...]())
        english |= _sorted_by(lambda c: spelling.get(c.id, c.side), meant)
        english |= {"players": english.get("players", ()) if waking else _ids(players)}
        english |= {"all": _ids(meant), **self.groups}
        passed = called_results(state)
        tested = [who for who in (*lineup_of(state).places, *passed) if who in passed]
        results = {
            name: tuple(dict.fromkeys(who for who in tested if passed[who] == wanted))
            for name, wanted in (("failed", False), ("passed", True))
        }
        self.english = english | results | english
        self.spelt = _in_both_languages(english)
        self.results = _in_both_languages(results)
        """They give way to any other plural that a word could be, or begin."""
        self.numbered = [(*_number(c.name), c.id) for c in present]


_plurals_of = by_identity(_Plurals)


def _of(scope: Scope) -> _Plurals:
    return _plurals_of(scope.state, scope.seated, scope.waking)


def plurals(scope: Scope) -> dict[str, tuple[str, ...]]:
    """Each plural of this scene, by its English name, with its people in queue order."""
    return _of(scope).english


def groups(scope: Scope) -> dict[str, tuple[str, ...]]:
    return _of(scope).groups


def offered_plurals(scope: Scope) -> list[str]:
    """Those of two people or more, without their `@`, and groups first."""
    own, french = groups(scope), _FRENCH if scope.french else {}
    several = [name for name, people in plurals(scope).items() if len(people) > 1]
    return [*own, *(french.get(name, name) for name in several if name not in own)]


def named_by(word: Word, scope: Scope) -> Named:
    """Raises Refusal, unless the word names somebody."""
    found = known_as(word, scope)
    if found is None and word.bare and word.text.endswith(","):
        return named_by(evolve(word, text=word.text.rstrip(",")), scope)
    if found is None and word.text.startswith("@") and not scope.called(word.text):
        typed, known = word.text[1:], _of(scope)
        name = pick_if_known(typed, known.spelt) or pick_if_known(typed, known.results)
        name = name or pick(typed, offered_plurals(scope), "plural")
        found = _plural((known.results | known.spelt)[name], scope)
    found = found or Named((scope.person(word.text),))
    if not found.people:
        raise Refusal(Unclear.NOBODY_LEFT, typed=word.text)
    return found


def known_as(word: Word, scope: Scope) -> Named | None:
    """A group's exact name comes first, then one person, and only then the other plurals.

    `Garde sheet` is the sheet itself, whose name would otherwise stand for its copies.
    """
    typed, key = word.text, match_key(word.text)
    if not (word.quoted and typed in scope.lined_up_ids):
        for name, members in groups(scope).items():
            if match_key(name) == key:
                return _plural(members, scope)
    if len(scope.called(typed)) == 1:
        return Named((scope.person(typed),))
    if people := _in_range(typed.removeprefix("@"), scope):
        return _plural(people, scope)
    known = _of(scope)
    spelt = {match_key(name): people for name, people in (known.results | known.spelt).items()}
    if key in spelt:
        return _plural(spelt[key], scope)
    name, _, last = typed.rpartition(" ")
    if name and SHEET.claims(Word(last)):
        return Named((scope.person_with_sheet(name),))
    return None


def _plural(people: Sequence[str], scope: Scope) -> Named:
    characters = scope.state.characters
    meant = (
        who for who in people if not (scope.living and who in characters and characters[who].dead)
    )
    return Named(tuple(meant), plural=True)


def people_in(words: Sequence[Word], scope: Scope) -> list[Named]:
    """Refused if the same person is named twice in person. Plurals may overlap."""
    found = [named_by(word, scope) for word in whole_names(words, scope)]
    seen: set[str] = set()
    for (who, *_), plural in found:
        if not plural and who in seen:
            raise Refusal(Unclear.REPEATED, typed=scope.state.name(who))
        seen.update(() if plural else (who,))
    return found


def listed(name: Word, scope: Scope) -> list[Named]:
    """What stands before a colon: one name if it can be, or else a list, with commas or spaces."""
    if found := known_as(name, scope):
        return [found] if found.people else [named_by(name, scope)]
    if name.quoted or scope.called(name.text):
        return [named_by(name, scope)]
    words = []
    for part in comma_separated(name.text):
        spaced = [] if part.quoted or known_as(part, scope) else split(part.text)
        words += spaced if len(spaced) > 1 and _begins_a_list(spaced[0], scope) else [part]
    return people_in(words or [name], scope)


def _begins_a_list(first: Word, scope: Scope) -> bool:
    return bool(first.text.startswith("@") or known_as(first, scope) or scope.called(first.text))


def whole_names(words: Sequence[Word], scope: Scope) -> list[Word]:
    """`garde 2` is one person, as is `garde sheet`, and `garde 2-4` one range."""
    names: list[Word] = []
    for word in words:
        ends_a_name = is_number(word) or (word.bare and SHEET.claims(word))
        if names and ends_a_name and not scope.directory.holds(word.text):
            names[-1] = Word(f"{names[-1].text} {word.text}")
        elif word.text != "," or word.quoted or scope.called(","):
            names.append(word)
    return names


def is_number(word: Word) -> bool:
    return word.bare and _NUMBERS.fullmatch(word.text) is not None


def written(people: Sequence[str], scope: Scope) -> list[str]:
    """Words that read back as these people, with a range for each run of numbers."""
    words = []
    taken = {match_key(name) for name in groups(scope)}
    for run in _runs(people, scope):
        names = [own_name(who, scope) for who in run]
        span = len(run) >= _SHORTEST_RANGE and f"{names[0]}-{_number(names[-1])[1]}"
        if span and known_as(Word(span), scope) == (run, True):
            words.append(quote(span))
        else:
            words += [phrase(n) if match_key(n) in taken or "," in n else quote(n) for n in names]
    return words


def own_name(who: str, scope: Scope) -> str:
    """With `sheet` after it, if alone it would name a copy or a group."""
    name = scope.state.name(who)
    if name in scope.lined_up_ids or name not in scope.directory.sheet_ids:
        return name
    shadowed = scope.called(name) != [name] or match_key(name) in map(match_key, groups(scope))
    return f"{name} {SHEET.write(True, scope)}" if shadowed else name


def _runs(people: Sequence[str], scope: Scope) -> Iterator[tuple[str, ...]]:
    def run_of(placed: tuple[int, str]) -> tuple[str, int]:
        at, who = placed
        stem, number = _number(scope.state.name(who))
        # A range leaves the actor out of their own targets.
        return ("", at) if who == scope.actor or not stem else (stem, number - at)

    for _, run in groupby(enumerate(people), run_of):
        yield tuple(who for _, who in run)


def _number(name: str) -> tuple[str, int]:
    found = _NUMBERED.fullmatch(name)
    return (found[1], int(found[2])) if found else ("", 0)


def _in_range(typed: str, scope: Scope) -> tuple[str, ...]:
    """By the names as shown, so that a seat goes by the players' numbering."""
    found = _RANGE.fullmatch(typed)
    if found is None:
        return ()
    first, last = sorted((int(found[2]), int(found[3])))
    numbered = _of(scope).numbered
    stems = matching(found[1], (stem for stem, _, _ in numbered))
    if len(stems) > 1:
        raise Refusal(Unclear.AMBIGUOUS_NAME, typed=found[1], known=[s.strip() for s in stems])
    within = [(n, who) for stem, n, who in numbered if stem in stems and first <= n <= last]
    return tuple(who for _, who in sorted(within))


def _in_both_languages(english: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    return {_FRENCH.get(name, name): people for name, people in english.items()} | english


def _sorted_by(
    label: Callable[[Character], str], characters: Iterable[Character]
) -> dict[str, tuple[str, ...]]:
    found: dict[str, list[Character]] = {}
    for character in characters:
        found.setdefault(label(character), []).append(character)
    return {name: _ids(members) for name, members in found.items() if name}


def _ids(characters: Iterable[Character]) -> tuple[str, ...]:
    return tuple(character.id for character in characters)
