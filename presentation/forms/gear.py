"""The fields that say what is gained, used or passed on, and between whom."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from engine.base.refusal import Refusal
from engine.language import gear
from engine.model import commands as cmd
from engine.queries.gear import belongings
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.forms.controls import Filled, Listed
from presentation.forms.fields import Field, Input, Option
from presentation.forms.people import expanded, people_options
from presentation.forms.people_controls import PeopleControl
from presentation.forms.situation import Situation

STASH = "@@stash"


def _stash() -> Option:
    return Option(STASH, _("the stash"))


class ThingControl(Listed):
    def _options(self) -> Sequence[Option]:
        things = super()._options()
        return [*things, Option(cmd.ALL_GEAR, _("all the gear"))] if things else []

    def fields(self) -> list[Field]:
        return [self._field(Input.ONE, options=tuple(self._options()))]

    def _read(self, text: str) -> str:
        return text


class HolderControl(Listed):
    """One person, or the stash. Friends come first."""

    def _options(self) -> Sequence[Option]:
        scope = self.scope
        people = people_options(self.kind.choices(scope), scope)
        others = [option for option in people if option.id != scope.actor]
        friends = [option for option in others if scope.state.characters[option.id].sheet.player]
        return [*friends, _stash(), *(option for option in others if option not in friends)]

    def _read(self, text: str) -> str | None:
        return None if text == STASH else text

    def _write(self, value: str | None) -> str:
        return value or STASH


class HoldersControl(PeopleControl):
    """Several people, or the stash."""

    kind: gear.PeopleOrStash

    def fields(self) -> list[Field]:
        (field,) = super().fields()
        if self.scope.seated:
            return [evolve(field, options=(_stash(),))]
        options = (_stash(), *field.options) if self.kind.keyed else (*field.options, _stash())
        return [evolve(field, options=options)]

    def read(self, values: Filled) -> Any:
        chosen = values.get(self.name, ())
        if STASH in chosen and chosen[1:]:
            raise Refusal(gear.GearWords.STASH_AMONG_PEOPLE)
        return () if STASH in chosen else super().read(values)

    def fill(self, value: Sequence[str]) -> Filled:
        return {self.name: tuple(value) or (STASH,)}


def tailored(field: Field, situation: Situation) -> Field | None:
    """For `hand`, `take` and `use`."""
    if not situation.actors:
        return field
    match field.name:
        case "name" if situation.verb.makes is cmd.Take:
            return _to_take(field, situation)
        case "name" | "supply":
            return _counted(field, belongings(situation.state, situation.actors[0]))
        case "sources":
            return _sources(field, situation)
        case "count" if situation.text("name") == cmd.ALL_GEAR:
            return None
        case "count":
            return evolve(field, example=_("1, unless you say"))
    return field


def _counted(field: Field, held: Mapping[str, int]) -> Field:
    options = (evolve(option, note=_how_many(held.get(option.id))) for option in field.options)
    return evolve(field, options=tuple(options))


def _how_many(count: int | None) -> str:
    return f"×{count}" if count and count > 1 else ""


def _holders(situation: Situation) -> list[str | None]:
    """Those chosen; or else the stash, the fallen, then the others. None is the stash."""
    state, scope = situation.state, situation.scope
    if chosen := situation.given.get("sources"):
        return [None] if STASH in chosen else list(expanded(chosen, scope))
    there = () if scope.seated else dict.fromkeys((*state.lineup, *(c.id for c in state.party)))
    others = (who for who in there if who not in situation.actors)
    return [None, *sorted(others, key=lambda who: not state.track(who).out)]


def _to_take(field: Field, situation: Situation) -> Field:
    """Each thing with the first who holds it."""
    state, options = situation.state, dict[str, Option]()
    for holder in _holders(situation):
        whose = state.name(holder) if holder else _("the stash")
        for name, count in belongings(state, holder).items():
            note = dotted(_how_many(count), "" if situation.scope.seated else whose)
            options.setdefault(name, Option(name, name, note))
    # What was chosen stays on the list, for the judge to say that it is not held.
    kept = {cmd.ALL_GEAR, *situation.given.get(field.name, ())} - options.keys()
    others = (option for option in field.options if option.id in kept)
    return evolve(field, options=(*options.values(), *others))


def _sources(field: Field, situation: Situation) -> Field:
    state, name = situation.state, situation.text("name")
    held = {holder: belongings(state, holder) for holder in _holders(situation)}
    if name == cmd.ALL_GEAR:
        holders = [holder for holder, things in held.items() if things]
    else:
        holders = [holder for holder, things in held.items() if name in things]
    return evolve(field, value=tuple(holder or STASH for holder in holders[:1]))
