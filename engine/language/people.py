"""Kinds of argument that name one person or several."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from attrs import evolve

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.language import plurals
from engine.language.faults import Unclear
from engine.language.kinds import Flag, Kind, beginning
from engine.language.plurals import named_by
from engine.language.scope import Scope
from engine.language.tokens import Word, phrase, quote
from engine.model.commands import EVERY_BLOW
from engine.model.scene import Scene
from engine.queries.exchange import openers_for

_EVERY_BLOW = Flag("all", "tous")


class Person(Kind):
    def __init__(self, placeholder: str = "WHO") -> None:
        self.placeholder = placeholder

    def extent(self, words: Sequence[Word]) -> int:
        return 2 if len(words) > 1 and plurals.is_number(words[1]) else 1

    def read(self, words: Sequence[Word], scope: Scope) -> object:
        name = words[0] if len(words) == 1 else Word(" ".join(word.text for word in words))
        return self.read_one(name, scope)

    def read_one(self, word: Word, scope: Scope) -> str | None:
        if len(scope.called(word.text)) == 1 and match_key(word.text) not in _group_keys(scope):
            return scope.person(word.text)
        people = named_by(evolve(word, quoted=True), scope).people
        if len(people) > 1:
            raise Refusal(
                Unclear.ONE_PERSON, typed=word.text, known=[*map(scope.state.name, people)]
            )
        return people[0]

    def write(self, value: str, scope: Scope) -> str:
        return plurals.written([value], scope)[0]

    def choices(self, scope: Scope) -> list[str]:
        """For an actor, standing opponents come first."""
        resting = (
            character.name for character in scope.state.resting if character.id != scope.actor
        )
        return [*self._lined_up(scope), *resting]

    def offers(self, typed: str, scope: Scope) -> list[str]:
        lined_up = beginning(typed, self._lined_up(scope))
        taken = {scope.actor, *(c.origin or c.id for c in scope.lined_up)}
        sheets = scope.directory.sheets.beginning(typed)
        found = (scope.state.characters[scope.directory.sheet_ids[name]] for name in sheets)
        resting = [c.name for c in found if c.id not in taken and not c.archived]
        return [quote(name) for name in lined_up + resting]

    def _lined_up(self, scope: Scope) -> list[str]:
        state = scope.state
        side = state.characters[scope.actor].side_key if scope.actor else None
        lined_up = sorted(scope.lined_up, key=lambda c: (state.is_out(c.id), c.side_key == side))
        return [character.name for character in lined_up if character.id != scope.actor]


class People(Person):
    """Names and plurals. A plural leaves out the actor."""

    greedy = True

    def __init__(self, placeholder: str = "WHO") -> None:
        super().__init__(placeholder + "…")

    def extent(self, words: Sequence[Word]) -> int:
        return len(words)

    def read(self, words: Sequence[Word], scope: Scope) -> tuple[str, ...]:
        people = dict.fromkeys(
            who
            for found in self._named(words, scope)
            for who in found.people
            if not found.plural or who != scope.actor
        )
        if not people:
            raise Refusal(Unclear.NOBODY_LEFT, typed=words[0].text)
        return tuple(people)

    def write(self, value: Sequence[str], scope: Scope) -> str:
        return " ".join(plurals.written(value, scope))

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return super().offers(typed, scope) + _plurals_offered(typed, scope)

    def narrowed(self, scope: Scope) -> Scope:
        """The scope in which its plurals are read."""
        return scope

    def _named(self, words: Sequence[Word], scope: Scope) -> Sequence[plurals.Named]:
        return plurals.people_in(words, self.narrowed(scope))


class Waiting(People):
    """A side and `all` mean those who wait."""

    def narrowed(self, scope: Scope) -> Scope:
        return evolve(scope, waking=True)

    def choices(self, scope: Scope) -> list[str]:
        return [character.name for character in scope.lined_up if character.waiting]

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return Kind.offers(self, typed, scope) + _plurals_offered(typed, self.narrowed(scope))


class Masked(People):
    def choices(self, scope: Scope) -> list[str]:
        return [c.name for c in (*scope.lined_up, *scope.state.resting) if c.alias]

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return Kind.offers(self, typed, scope)


class OneOrMore(People):
    """What `one` reads as one person still is, even where a group has that name."""

    def __init__(self, one: Person) -> None:
        self.one = one
        self.placeholder = one.placeholder.replace("WHO", "WHO…")

    def read(self, words: Sequence[Word], scope: Scope) -> tuple[Any, ...]:
        if self.one.extent(words) < len(words):
            return super().read(words, scope)
        try:
            return (self.one.read(words, scope),)
        except Refusal as refusal:
            with suppress(Refusal):
                return super().read(words, scope)
            raise refusal from None

    def write(self, value: Sequence[str], scope: Scope) -> str:
        return super().write(value, scope) if value[1:] else self.one.write(value[0], scope)

    def choices(self, scope: Scope) -> list[str]:
        return self.one.choices(scope)

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return self.one.offers(typed, scope) + _plurals_offered(typed, scope)


class Travellers(People):
    """People in any scene, those of this one first."""

    def _named(self, words: Sequence[Word], scope: Scope) -> Sequence[plurals.Named]:
        away = elsewhere(scope)
        return [
            next(self._lined_up_as(word, (scope, away)), None) or named_by(word, scope)
            for word in plurals.whole_names(words, scope)
        ]

    def choices(self, scope: Scope) -> list[str]:
        return [*elsewhere(scope).lined_up_ids, *self._lined_up(scope)]

    def offers(self, typed: str, scope: Scope) -> list[str]:
        away = elsewhere(scope)
        return list(dict.fromkeys(super().offers(typed, away) + super().offers(typed, scope)))

    def _lined_up_as(self, word: Word, scopes: Sequence[Scope]) -> Iterator[plurals.Named]:
        # A whole name, wherever it is, wins over the beginning of another.
        whole = [s for s in scopes if match_key(word.text) in map(match_key, s.lined_up_ids)]
        for scope in [*whole, *scopes]:
            with suppress(Refusal):
                found = named_by(word, scope)
                if found.plural or found.people[0] in scope.state.lineup:
                    yield found


class PlaceHolder(Person):
    """Someone, for their place in the order: a group's name stands for its first member."""

    def read_one(self, word: Word, scope: Scope) -> str | None:
        if match_key(word.text.removeprefix("@")) in _group_keys(scope):
            return named_by(word, scope).people[0]
        return super().read_one(word, scope)


class Attacker(Person):
    """Whose blow is answered, or every one."""

    def __init__(self) -> None:
        super().__init__("WHO|all")

    def read_one(self, word: Word, scope: Scope) -> str | None:
        every = not word.quoted and _EVERY_BLOW.claims(Word(word.text.removeprefix("@")))
        return EVERY_BLOW if every else super().read_one(word, scope)

    def write(self, value: str, scope: Scope) -> str:
        if value == EVERY_BLOW:
            return _EVERY_BLOW.write(True, scope)
        name = super().write(value, scope)
        return phrase(name) if _EVERY_BLOW.claims(Word(name.removeprefix("@"))) else name

    def choices(self, scope: Scope) -> list[str]:
        state = scope.state
        blows = (each.roll.who for each in state.scene.exchanges if scope.actor in each.targets)
        names = [state.name(who) for who in blows if who in state.characters]
        return [*_EVERY_BLOW.choices(scope), *names] if len(names) > 1 else names

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return Kind.offers(self, typed, scope)


class Answered(Person):
    """The attacker whose blow a roll answers, or the actor for a roll that answers none."""

    def choices(self, scope: Scope) -> list[str]:
        state = scope.state
        openers = openers_for(state, scope.actor)
        return [state.name(who) for who in openers if who in state.characters]

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return Kind.offers(self, typed, scope)


class PersonOrSheet(Person):
    """With `sheet` after the name, the sheet itself, even while its copies fight."""

    def __init__(self) -> None:
        super().__init__("WHO [sheet]")

    def extent(self, words: Sequence[Word]) -> int:
        return 2 if len(words) > 1 and plurals.SHEET.claims(words[1]) else super().extent(words)

    def read_one(self, word: Word, scope: Scope) -> str | None:
        try:
            return super().read_one(word, scope)
        except Refusal as refusal:
            sheets = scope.directory.sheets.matching(word.text)
            sheet = sheets[0] if len(sheets) == 1 else ""
            raise Refusal(refusal.code, **refusal.facts, sheet=sheet) from None


class PersonOrPot(Person):
    def __init__(self) -> None:
        super().__init__("WHO|pot")

    def read_one(self, word: Word, scope: Scope) -> str | None:
        is_pot = word.bare and match_key(word.text) == "pot"
        return None if is_pot else super().read_one(word, scope)

    def write(self, value: str | None, scope: Scope) -> str:
        if value is None:
            return "pot"
        name = scope.state.name(value)
        return phrase(name) if match_key(name) == "pot" else super().write(value, scope)

    def choices(self, scope: Scope) -> list[str]:
        return ["pot", *(character.name for character in scope.directory.players)]

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return Kind.offers(self, typed, scope)


def plurals_begun(typed: str, scope: Scope) -> list[str]:
    """With their `@`, which makes sure that no person is meant."""
    names = plurals.offered_plurals(scope) if typed else list(plurals.groups(scope))
    return [f"@{name}" for name in beginning(typed.removeprefix("@"), names)]


def _plurals_offered(typed: str, scope: Scope) -> list[str]:
    return [quote(each) for each in plurals_begun(typed, scope)]


def elsewhere(scope: Scope) -> Scope:
    """A scope for looking up names, in which everyone of the other scenes is lined up."""
    state = scope.state
    away = [who for scene in state.elsewhere.values() for who in scene.lineup]
    away += [c.id for c in scope.directory.players if c.scene != state.current]
    scene = Scene(name=state.current, lineup=tuple(dict.fromkeys(away)))
    return evolve(scope, state=evolve(state, scene=scene))


def _group_keys(scope: Scope) -> set[str]:
    return set(map(match_key, plurals.groups(scope)))
