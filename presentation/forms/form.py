"""Any verb's form, from its declaration and the values entered so far."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.base.text import harmless
from engine.language import lists
from engine.language.actors import usual_actor
from engine.language.arguments import scope_for
from engine.language.assembly import request_of
from engine.language.faults import Unclear
from engine.language.grammar import DICE, FORCE, SUCCESSES, Actor, Param, Verb
from engine.language.printer import line_of
from engine.language.scope import Scope
from engine.model import commands as cmd
from engine.model.requests import Declare, Request
from engine.session.protocol import Standpoint
from presentation.base.i18n import _
from presentation.base.spans import labelled
from presentation.forms import calls
from presentation.forms.actors import actor_field, actors_in
from presentation.forms.archiving import loose_ends
from presentation.forms.choosing import control_for
from presentation.forms.controls import UNSET, Control, Filled
from presentation.forms.defaults import FAILED, kept_map, tailored
from presentation.forms.fields import WHO, Field, Input
from presentation.forms.oppositions import EMPTIES, FILLS
from presentation.forms.sheet import PREFIX, SheetFields
from presentation.forms.situation import Situation
from presentation.forms.targets import within_reach
from presentation.help.usage import verb_name
from presentation.map.aim import caught_text
from presentation.refusals.describe import describe

_NAMES_A_SHEET = ("person", "like")


class Form:
    """A verb's fields and the request that they make. Make a new one whenever a value changes."""

    def __init__(
        self,
        session: Standpoint,
        verb: Verb,
        values: Mapping[str, Sequence[str]] = {},
        selected: str | Sequence[str] | None = None,
        *,
        past: Scope | None = None,
    ) -> None:
        """`selected` hints at who is meant. `past` is the scope just before a step to amend."""
        self.verb, self.is_correction = verb, past is not None
        self._session, self._scope = session, past or session.scope()
        self._given: Filled = {name: _cleaned(value) for name, value in values.items()}
        self._selected = (selected,) if isinstance(selected, str) else tuple(selected or ())
        self._played = (
            calls.called_verb(self._given, self._scope.state) if verb.makes is cmd.Call else verb
        )
        """The verb whose arguments are asked for."""
        self._values: dict[str, tuple[str, ...]] = {}
        self._actors: tuple[str, ...] = ()
        self._controls: list[Control] = []
        self._late: set[str] = set()
        """The fields that come after the fold, even once a value has brought them into view."""
        fields = list(self._fields())
        self.fields = tuple(sorted(fields, key=lambda field: field.name in self._late))

    @property
    def title(self) -> str:
        waiting = calls.waiting_title(self.verb, self._scope, self._actors)
        return waiting or labelled(verb_name(self.verb), _(self.verb.summary))

    @property
    def warning(self) -> str:
        """What the fields would not show by themselves, if anything."""
        if self.verb.makes is cmd.Call:
            return calls.left_out(self._played, self._scope.state, self._actors)
        if not isinstance(result := self._result, Declare):
            return ""
        if isinstance(result.command, cmd.Archive):
            return loose_ends(self._scope.state, result.command.people)
        return caught_text(self._scope.state, result.command)

    @property
    def values(self) -> Filled:
        return self._values

    @property
    def actors(self) -> tuple[str, ...]:
        return self._actors

    @property
    def missing(self) -> Field | None:
        return next((field for field in self.fields if field.required and not field.value), None)

    @property
    def first_to_fill(self) -> str:
        """The name of the field to start on: the first that does not say who, or where."""
        skipped = {WHO, calls.ASKED, *(_NAMES_A_SHEET if self.verb.makes is cmd.Set else ())}
        if self.verb.makes is cmd.Gain and self._given.get("people"):
            skipped.add("people")
        if self.verb.makes is cmd.Annotate and self._given.get("square"):
            skipped.add("square")
        shown = (f for f in self.fields if not f.folded and f.value != (FAILED,))
        return next((field.name for field in shown if field.name not in skipped), "")

    @property
    def figure(self) -> str:
        """The name of the field that a bare digit is likeliest meant for."""
        shown = [f for f in self.fields if not f.folded and not f.name.startswith(PREFIX)]
        figures = [field for field in shown if field.input in (Input.DICE, Input.NUMBER)]
        figures.sort(key=lambda field: field.input is not Input.DICE)
        return figures[0].name if figures else ""

    def field(self, name: str) -> Field | None:
        return next((field for field in self.fields if field.name == name), None)

    def dependents(self, name: str) -> list[str]:
        """The fields whose entries mean nothing once this one has changed."""
        if name in (FILLS, EMPTIES):
            return [FILLS, EMPTIES]
        switches_sheet = self.verb.makes is cmd.Set and name in _NAMES_A_SHEET
        return [f.name for f in self.fields if switches_sheet and f.name.startswith(PREFIX)]

    def request(self) -> Request:
        """Raises Refusal."""
        if isinstance(self._result, Refusal):
            raise self._result
        return self._result

    def line(self) -> str:
        """The same command as it would be typed, or nothing while it cannot be read."""
        return line_for(self._result, self._scope) if isinstance(self._result, Declare) else ""

    def describe(self, refusal: Refusal) -> str:
        """A refusal in a form's words: a missing argument is a field to fill in."""
        if refusal.code is not Unclear.MISSING_ARGUMENT:
            to_force = _("Enter, then “yes”, overrides it.")
            return describe(refusal, public=self._session.public, to_force=to_force)
        if (missing := self.missing) and missing.is_list and not missing.options:
            return _("There is nothing to choose from for “{field}”.").format(field=missing.label)
        if missing:
            return _("Fill in “{field}”.").format(field=missing.label)
        return _("Nothing has been chosen or changed yet.")

    def _fields(self) -> Iterator[Field]:
        if self.verb.makes is cmd.Call:
            yield self._resolved(calls.asked_field(self._scope.state, self._played))
        if self._scope.seated:
            self._actors = (self._scope.actor,) if self._scope.actor else ()
        elif who := actor_field(self._situation(), self._played):
            yield (who := self._resolved(who))
            self._actors = actors_in(who.value, self._situation(), self._played)
        situation = self._situation()
        for param in calls.params_in(self._played, situation):
            self._controls.append(control := self._control(param, situation.scope))
            for plain in control.fields():
                if field := tailored(plain, situation):
                    yield self._resolved(field)

    def _situation(self) -> Situation:
        return Situation(
            session=self._session,
            verb=self.verb,
            scope=evolve(self._scope, actor=next(iter(self._actors), None)),
            actors=self._actors,
            selected=self._selected,
            given=self._given,
            earlier=self._values,
            correcting=self.is_correction,
        )

    def _control(self, param: Param, scope: Scope) -> Control:
        if isinstance(param.kind, lists.Fields):
            base = "".join(id for name in _NAMES_A_SHEET for id in self._values.get(name, ()))
            given = {name: value[:1] for name, value in self._given.items()}
            return SheetFields(param, scope, base, new=self.verb.makes is cmd.New, given=given)
        forced = bool(self._given.get(FORCE.field))
        return control_for(param, scope_for(self._played, scope, forced=forced))

    def _resolved(self, field: Field) -> Field:
        """With the value given for it. A folded field that has been given one is shown."""
        value = field.value
        if not value and field.required and field.input in (Input.ONE, Input.MANY):
            value = tuple(option.id for option in field.options[:1] if option.id)
        value = self._given.get(field.name, value)
        if field.input not in (Input.MANY, Input.SIGNS):
            value = value[:1]
        self._values[field.name] = value
        if field.folded:
            self._late.add(field.name)
        return evolve(field, value=value, folded=field.folded and value in ((), field.value))

    @cached_property
    def _result(self) -> Request | Refusal:
        try:
            return self._request()
        except Refusal as refusal:
            return refusal

    def _request(self) -> Request:
        if any(field.is_stale for field in self.fields):
            raise Refusal(Impossible.STALE)
        if sum(len(text) for value in self._given.values() for text in value) > limits.LINE:
            raise Refusal(Unclear.LINE_TOO_LONG, most=limits.LINE)
        verb, scope, actors = self._played, self._scope, self._actors
        if scope.seated and not actors:
            self._session.read(verb.name)  # Raises the seat's own refusal.
        if not actors and verb.actor not in (Actor.NOBODY, Actor.IF_NAMED):
            raise Refusal(Unclear.NO_ACTOR, verb=verb, last_roller=verb.actor is Actor.LAST_ROLLER)
        # A reaction that names nobody follows its attack through a correction.
        named = bool(actors) and list(actors) != [usual_actor(verb, scope)]
        named = named or (self.is_correction and WHO in self._given)
        values = self._read()
        parts = [(next(iter(actors), None), values), *((w, self._read(w)) for w in actors[1:])]
        in_plurals = set(actors).difference(self._values.get(WHO, actors))
        request = request_of(
            verb,
            parts,
            scope,
            named=named,
            in_plurals=in_plurals,
            called=self.verb.makes is cmd.Call,
        )
        match request:
            case Declare(cmd.Prepare(map=map) as fight) if kept := kept_map(map, scope.state):
                return evolve(request, command=evolve(fight, map="", grid=kept))
            case Declare(cmd.Several(each=(cmd.Attack(at=None), *_rest)) as volley, force=False):
                in_person = self._given.get(WHO, ())
                return evolve(
                    request, command=within_reach(volley, values["targets"], in_person, scope.state)
                )
        return request

    def _read(self, actor: str | None = None) -> dict[str, Any]:
        """The arguments' values. With `actor`, names are read from that person's sheet."""
        values = self._played.starting_values(self._scope)
        for control in self._controls:
            param = control.param
            reader = self._control(param, evolve(self._scope, actor=actor)) if actor else control
            if (value := reader.read(self._values)) is not UNSET:
                values[param.field] = value
            elif param.required and not self._values.get(param.unless):
                raise Refusal(Unclear.MISSING_ARGUMENT, verb=self.verb, param=param)
        return values

    def filled_with(self, arguments: dict[str, Any]) -> dict[str, tuple[str, ...]] | None:
        """The values that read as these arguments, or None if the form cannot hold them."""
        values: dict[str, tuple[str, ...]] = {}
        for control in self._controls:
            if control.name in arguments:
                if (filled := control.fill(arguments[control.name])) is None:
                    return None
                values |= filled
        return values


def line_for(declare: Declare, scope: Scope) -> str:
    """As it would be typed, with its dice."""
    rolled = ((DICE, declare.dice), (SUCCESSES, declare.successes))
    figures = [param.written(value, scope) for param, value in rolled if value is not None]
    return " ".join([line_of(declare.command, scope, force=declare.force), *figures])


def _cleaned(value: Sequence[str]) -> tuple[str, ...]:
    texts = (harmless(unicodedata.normalize("NFC", text)).strip() for text in value)
    return tuple(filter(None, texts))
