"""Kinds of argument for gear: a thing, how many, its weight, and who holds it."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from attrs import evolve

from engine.base.refusal import Code, Detail, Refusal, says
from engine.base.text import N_, figure_text, match_key
from engine.language import plurals
from engine.language.faults import Unclear
from engine.language.kinds import Count, Flag, Kind, Name, beginning
from engine.language.people import People, Person
from engine.language.scope import Scope
from engine.language.tokens import Word, phrase, quote
from engine.model.commands import ALL_GEAR
from engine.model.sheet import MOST_OF_ONE
from engine.queries.gear import belongings
from engine.sheets import values
from engine.sheets.faults import Unfit, refusal

STASH: Final = Flag("stash", "coffre")
EVERYTHING: Final = Flag("all", "tout")


class GearWords(Code):
    UNQUOTED_THING = says(
        N_("Nobody is called “{typed}”. If it is part of the thing's name, put that in quotes."),
        Detail.GUESS_AND_CANDIDATES,
    )
    NOT_A_THING = says(N_("Name the thing that is gained: “{typed}” is not one."))
    STASH_AMONG_PEOPLE = says(N_("Name the stash on its own, or people on their own."), public=True)


def _is(flag: Flag, word: Word) -> bool:
    """In quotes, the word is a name like any other."""
    return not word.quoted and flag.claims(Word(word.text))


def _apart_from(flag: Flag, written: str) -> str:
    return phrase(written) if flag.claims(Word(written)) else written


class HowMany(Count):
    """`3` or `x3`, before or after the thing. `prefix` is how it is written."""

    def __init__(self, prefix: str = "") -> None:
        super().__init__(1, MOST_OF_ONE, prefix + "N")
        self.prefix = prefix

    def takes(self, word: Word, scope: Scope, *, named: bool) -> bool:
        times = word.bare and re.fullmatch(r"[xX×][+−-]?[0-9][0-9.,]*", word.text) is not None
        # Among the people of `gain`, the 2 of `Garde 2` is no count.
        numbers_someone = any(name.endswith(f" {word.text}") for name in scope.lined_up_ids)
        may_count = named or not (self.prefix and numbers_someone)
        return times or super().takes(word, scope, named=may_count)

    def read_one(self, word: Word, scope: Scope) -> int:
        return super().read_one(evolve(word, text=word.text.lstrip("xX×")), scope)

    def write(self, value: int, scope: Scope) -> str:
        return f"{self.prefix}{value}"


class Weight(Kind):
    """After its key, or bare with its unit."""

    placeholder = "W"

    def claims(self, word: Word) -> bool:
        return word.bare and re.fullmatch(r"[0-9.,]+k?g", word.text, re.IGNORECASE) is not None

    def read_one(self, word: Word, scope: Scope) -> float:
        try:
            return values.kilograms(word.text)
        except Unfit as unfit:
            raise refusal([evolve(fault, field="kg") for fault in unfit.faults]) from None

    def write(self, value: float, scope: Scope) -> str:
        return figure_text(value)


class NewThing(Name):
    """Taken whole, since a beginning of one name may be all of a new one."""

    def read_one(self, word: Word, scope: Scope) -> str:
        if _is(STASH, word) or _is(EVERYTHING, word):
            raise Refusal(GearWords.NOT_A_THING, typed=word.text)
        return super().read_one(evolve(word, text=values.tidy(word.text)), scope)

    def write(self, value: str, scope: Scope) -> str:
        return _apart_from(STASH, _apart_from(EVERYTHING, quote(value)))

    def choices(self, scope: Scope) -> list[str]:
        held = [name for each in scope.state.party for name in (*each.gear, *each.supplies)]
        return _once_each([*held, *(each.name for each in scope.state.stash.gear)])


class Thing(Name):
    """Kept as typed, for the judge to find: what `take` means depends on whom it is taken from."""

    def __init__(self, *, own: bool) -> None:
        super().__init__("NAME|all")
        self.own = own

    def extent(self, words: Sequence[Word]) -> int:
        return len(words)

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        if len(words) == 1 and _is(EVERYTHING, words[0]):
            return ALL_GEAR
        return self.read_one(Word(" ".join(word.text for word in words)), scope)

    def write(self, value: str, scope: Scope) -> str:
        if value == ALL_GEAR:
            return EVERYTHING.write(True, scope)
        return _apart_from(EVERYTHING, quote(value))

    def choices(self, scope: Scope) -> list[str]:
        if self.own:
            return list(belongings(scope.state, scope.actor)) if scope.actor else []
        holders = (None, *_others(scope))
        return _once_each(name for who in holders for name in belongings(scope.state, who))

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return [*super().offers(typed, scope), *beginning(typed, EVERYTHING.choices(scope))]


def _others(scope: Scope) -> list[str]:
    """Those whom the actor may take from, the fallen first."""
    state = scope.state
    there = () if scope.seated else (*state.lineup, *(each.id for each in state.party))
    others = (who for who in dict.fromkeys(there) if who != scope.actor)
    return sorted(others, key=lambda who: not state.track(who).out)


def _once_each(names: Iterable[str]) -> list[str]:
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(match_key(name), name)
    return list(spellings.values())


class PersonOrStash(Person):
    """None is the stash."""

    def __init__(self) -> None:
        super().__init__("WHO|stash")

    def read_one(self, word: Word, scope: Scope) -> str | None:
        return None if _is(STASH, word) else super().read_one(word, scope)

    def write(self, value: str | None, scope: Scope) -> str:
        if value is None:
            return STASH.write(True, scope)
        written = super().write(value, scope)
        # A key takes one word, so `Garde sheet` needs quotes around both.
        return (
            _apart_from(STASH, written)
            if written[0] == '"' or " " not in written
            else phrase(written)
        )

    def choices(self, scope: Scope) -> list[str]:
        party = (c for c in scope.state.party if c.scene == scope.state.current and not c.dead)
        friends = [each.name for each in party if each.id != scope.actor]
        others = [] if scope.seated else super().choices(scope)
        return list(dict.fromkeys([*friends, *STASH.choices(scope), *others]))

    def offers(self, typed: str, scope: Scope) -> list[str]:
        return Kind.offers(self, typed, scope)


class PeopleOrStash(People):
    """No people is the stash. After a key, several are one word, with commas between them."""

    def __init__(self, *, keyed: bool) -> None:
        super().__init__()
        self.placeholder = "WHO…|stash"
        self.keyed, self.greedy = keyed, not keyed

    def read(self, words: Sequence[Word], scope: Scope) -> tuple[str, ...]:
        if any(_is(STASH, word) for word in words):
            if len(words) > 1:
                raise Refusal(GearWords.STASH_AMONG_PEOPLE)
            return ()
        try:
            return super().read(words, scope)
        except Refusal as refused:
            typed = refused.facts.get("typed")
            is_later_word = any(word.bare and word.text == typed for word in words[1:])
            if refused.code is Unclear.UNKNOWN_NAME and is_later_word:
                raise Refusal(GearWords.UNQUOTED_THING, **refused.facts) from None
            raise

    def write(self, value: Sequence[str], scope: Scope) -> str:
        if not value:
            return STASH.write(True, scope)
        if not self.keyed:
            return " ".join(_apart_from(STASH, each) for each in plurals.written(value, scope))
        names = [plurals.own_name(who, scope) for who in value]
        if len(names) == 1:
            return _apart_from(STASH, quote(names[0]))
        return phrase(", ".join(phrase(name) if "," in name else name for name in names))

    def choices(self, scope: Scope) -> list[str]:
        if self.keyed:
            return [*STASH.choices(scope), *map(scope.state.name, _others(scope))]
        return [*super().choices(scope), *STASH.choices(scope)]

    def offers(self, typed: str, scope: Scope) -> list[str]:
        people = [] if scope.seated else super().offers(typed, scope)
        return [*beginning(typed, STASH.choices(scope)), *people]

    def _named(self, words: Sequence[Word], scope: Scope) -> Sequence[plurals.Named]:
        if self.keyed and len(words) == 1:
            return plurals.listed(Word(words[0].text), scope)
        return super()._named(words, scope)
