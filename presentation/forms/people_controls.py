"""The controls of the arguments that name people and sheets."""

from collections.abc import Sequence
from typing import Any

from engine.language import members, people
from engine.language.tokens import phrase, split
from engine.model.lineup import Member
from presentation.base.i18n import _
from presentation.forms.controls import UNSET, Control, Filled, Listed
from presentation.forms.fields import NOTHING, Field, Input, Option
from presentation.forms.people import (
    PLURAL,
    expanded,
    people_options,
    plural_option,
    plural_options,
    result_options,
)


class PersonControl(Listed):
    def fields(self) -> list[Field]:
        """An attacker whom the players cannot see is no choice by name, but still is one."""
        unseen = isinstance(self.kind, people.Attacker | people.Answered)
        return super().fields() or ([self._field(Input.ONE)] if unseen else [])

    def _options(self) -> Sequence[Option]:
        return people_options(self.kind.choices(self.scope), self.scope)

    def _read(self, text: str) -> Any:
        return text


class PersonOrPlural(PersonControl):
    """One choice, which may stand for several people, or for the pot."""

    kind: people.OneOrMore | members.Newcomers
    _POT = "@@pot"

    def fill(self, value: Sequence[str | None]) -> Filled | None:
        ids = (option.id for option in self._options())
        found = next((id for id in ids if set(self._read(id)) == set(value)), value[0])
        return {self.name: (found,)} if found and len(self._read(found)) == len(value) else None

    def _options(self) -> Sequence[Option]:
        persons, scope = super()._options(), self.scope
        if isinstance(self.kind, members.Newcomers):
            party = members.party_to_add(scope)
            return [*persons, *([plural_option("players", party)] if party[1:] else [])]
        if isinstance(self.kind.one, people.PersonOrPot):
            everyone = (option for option in plural_options(scope) if option.id == "@players")
            return [Option(self._POT, _("the pot")), *persons, *everyone]
        sheets = people_options(scope.directory.sheets.names, scope)
        return [*dict.fromkeys([*persons, *sheets]), *plural_options(scope)]

    def _read(self, text: str) -> tuple[str | None, ...]:
        if text == self._POT:
            return (None,)
        if text == PLURAL + "players" and isinstance(self.kind, members.Newcomers):
            return members.party_to_add(self.scope)
        return expanded([text], self.scope)


class PeopleControl(Control):
    kind: people.People

    def fields(self) -> list[Field]:
        scope = self.kind.narrowed(self.scope)
        persons = people_options(self.kind.choices(scope), scope)
        offered = {option.id for option in persons}
        plurals = (option for option, ids in plural_options(scope).items() if ids <= offered)
        return [self._field(Input.MANY, options=(*persons, *plurals, *result_options(scope)))]

    def read(self, values: Filled) -> Any:
        scope = self.kind.narrowed(self.scope)
        return expanded(values.get(self.name, ()), scope, self._but_the_actor) or UNSET

    def fill(self, value: Sequence[str]) -> Filled:
        return {self.name: tuple(value)}

    def _but_the_actor(self, people: Sequence[str]) -> list[str]:
        return [who for who in people if who != self.scope.actor]


class MembersControl(Control):
    """One field for each sheet: how it takes part in a prepared fight."""

    _IN_PERSON = "self"

    def fields(self) -> list[Field]:
        flags = {param.field: param.offer for param in members.MEMBER_OPTIONS}
        hidden, group = flags["hidden"](self.scope), flags["group"](self.scope)
        counts = ("x1", "x2", "x3", "x4")
        ways = [*counts, f"x4 {group}", f"x8 {group}", hidden, *(f"{n} {hidden}" for n in counts)]
        options = (
            Option("", NOTHING),
            Option(self._IN_PERSON, _("in person")),
            *(Option(way, way) for way in ways),
        )
        return [
            Field(f"{self.name}.{character.id}", character.name, Input.ONE, (), options, open=True)
            for character in self.scope.state.sheets
        ]

    def read(self, values: Filled) -> Any:
        found = []
        for character in self.scope.state.sheets:
            for how in values.get(f"{self.name}.{character.id}", ())[:1]:
                words = f"{phrase(character.name)} {how.removeprefix(self._IN_PERSON)}"
                found += self.kind.read(split(words), self.scope)
        return tuple(found) or UNSET

    def fill(self, value: Sequence[Member]) -> Filled:
        """A sheet that comes twice is named again in its own field."""
        filled: dict[str, tuple[str, ...]] = {}
        for sheet in dict.fromkeys(member.sheet for member in value):
            line = self.kind.write([each for each in value if each.sheet == sheet], self.scope)
            filled[f"{self.name}.{sheet}"] = (
                line[split(line)[0].end :].strip() or self._IN_PERSON,
            )
        return filled
