"""A form being filled in at the keyboard: what has been entered, and what it meant then."""

import re
from collections.abc import Callable
from contextlib import suppress

from attrs import evolve

from engine.analysis.chances import Slow
from engine.base.refusal import Refusal
from engine.language.grammar import DICE, SUCCESSES, Actor
from engine.model.requests import Declare
from engine.model.rolls import TestRoll
from engine.rules.pools import pool_size
from engine.session.protocol import Standpoint
from presentation.base.i18n import _
from presentation.forms.fields import Field, Values
from presentation.forms.form import Form

_ONE_DIGIT_EACH = re.compile(r"\d(/\d)*")


class Filling:
    def __init__(self, session: Standpoint, make: Callable[[Values], Form], values: Values) -> None:
        self._session, self._make = session, make
        self._entered = {name: tuple(value) for name, value in values.items()}
        self.form: Form
        self.meant: str | None = None
        """The command's meaning when the user last changed it."""
        self.accept_changes()

    @property
    def fields(self) -> list[Field]:
        """The form's, except that one line takes either the faces or the successes."""
        dice, successes = self.form.field(DICE.field), self.form.field(SUCCESSES.field)
        if not (dice and successes) or self.form.verb.actor is Actor.LAST_ROLLER:
            return list(self.form.fields)
        typed, counted = (self._entered.get(field.name, ()) for field in (dice, successes))
        example = _("such as 4461 or 2; left empty, the app rolls")
        merged = {
            dice.name: evolve(dice, label=_("Dice or successes"), value=typed, example=example),
            successes.name: evolve(successes, value=counted, folded=not counted),
        }
        return [merged.get(field.name, field) for field in self.form.fields]

    def enter(self, name: str, value: tuple[str, ...]) -> None:
        for dependent in self.form.dependents(name):
            self._entered.pop(dependent, None)
        self._entered[name] = value
        self.accept_changes()

    def refresh(self) -> None:
        """Keep every choice on show: a default must not slide to the next actor unnoticed."""
        chosen = {f.name: f.value for f in self.form.fields if f.is_list and f.value}
        self._entered = chosen | self._entered
        self.form = self._built()

    def accept_changes(self) -> None:
        """Take the campaign as it now is, and forget the choices that it no longer offers."""
        self.form = self._built()
        while stale := [f.name for f in self.form.fields if f.is_stale and f.name in self._entered]:
            del self._entered[stale[0]]
            self.form = self._built()
        self.meant = None
        if not self.form.is_correction:
            with suppress(Refusal):
                self.meant = self._session.meaning(self.form.request())

    def _built(self) -> Form:
        """One digit for a pool of several dice cannot be its faces, so it is its successes."""
        typed = "".join(self._entered.get(DICE.field, ()))
        if _ONE_DIGIT_EACH.fullmatch(typed) and not self._entered.get(SUCCESSES.field):
            values = {**self._entered, DICE.field: (), SUCCESSES.field: (typed,)}
            form = self._make(values)
            if form.field(SUCCESSES.field) and not self._are_faces(typed, form):
                return form
        return self._make(self._entered)

    def _are_faces(self, typed: str, form: Form) -> bool:
        """Whether single digits are faces: where each roll is of one die, and on a spend."""
        if form.verb.actor is Actor.LAST_ROLLER:
            return True
        with suppress(Refusal, Slow):
            request = form.request()
            if isinstance(request, Declare) and not form.is_correction and "0" not in typed:
                seen = self._session.foresee(evolve(request, successes=None), hurried=True)
                rolls = [part.roll for part in seen.parts or (seen,)] if seen else []
                return all(isinstance(r, TestRoll) and pool_size(r.pool) == 1 for r in rolls)
        return False
