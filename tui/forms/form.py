"""A verb's fields, the line that they make, and its odds."""

from collections.abc import Callable, Mapping
from functools import partial

from rich.cells import cell_len

from engine.base.refusal import Impossible, Refusal
from engine.language import lists
from engine.language.faults import Unclear
from engine.language.grammar import DICE, FORCE, Actor, Param, Verb
from engine.language.parser import usual_actor
from engine.language.printer import actor_prefix
from engine.language.scope import Scope
from engine.model.requests import Declare
from engine.model.sheet import Sheet
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, labelled
from presentation.forms.defaults import likely_actor, likely_choice, possible_actors
from presentation.help.usage import verb_name
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.odds_preview import OddsPreview
from tui.forms.fields import ChoiceField, Field, TextField
from tui.forms.params import fields_for
from tui.forms.sheet import sheet_fields
from tui.keys import Press
from tui.panes.cells import beyond, padded, prose, window, wrapped

_STEERING = ("who", "person", "like")
"""The fields after one of these depend on it."""
_FOOT_ROWS = 3


class Form(Dialog):
    def __init__(
        self,
        verb: Verb,
        session: GmSession,
        odds_preview: OddsPreview,
        play: Callable[[str], object],
        selected: str | None,
        chosen: Mapping[str, str] = {},
    ) -> None:
        """`play` raises Refusal. `chosen` fills fields in, by name."""
        self.title = labelled(verb_name(verb), _(verb.summary))
        self.tall = any(isinstance(param.kind, lists.Fields) for param in verb.params)
        self._verb, self._session, self._odds_preview, self._play = (
            verb,
            session,
            odds_preview,
            play,
        )
        self._selected, self._chosen = selected, chosen
        self._refused = ""
        self.fields: list[Field] = []
        self._build(kept=0)
        self._top = 0
        asks_first = len(self.fields) > 1 and self.fields[0].name == "who"
        self._at = 1 if asks_first or verb.name == "set" else 0

    @property
    def line(self) -> str:
        words = [field.words() for field in self.fields if field.name != "who"]
        scope = self._scope()
        # A reaction that names nobody follows its attack through a correction.
        implied = usual_actor(self._verb, self._session.scope())
        actor = actor_prefix(scope.sheet.name) if scope.actor not in (None, implied) else ""
        return " ".join(filter(None, [actor, verb_name(self._verb), *words]))

    def rows(self, width: int, height: int) -> list[Row]:
        foot = [(Span(" : " + self.line, Tone.DIM),), *wrapped(self._outlook(), width, "   ")]
        foot = foot[: max(_FOOT_ROWS, height - 4)]
        room = max(1, height - 1 - max(_FOOT_ROWS, len(foot)))
        self._top = window(self._top, self._at, room, len(self.fields))
        self.subtitle = beyond(self._top, room, len(self.fields))
        labels = min(max(cell_len(field.label) for field in self.fields), width // 3)
        shown = range(self._top, min(self._top + room, len(self.fields)))
        rows = [self._row(at, labels, width) for at in shown]
        return [*rows, (), *foot]

    def hints(self) -> list[Hint]:
        own = self.fields[self._at].hints()
        return [Hint("enter", _("Confirm")), Hint("down", _("Field"), "↑↓"), *own]

    def press(self, press: Press) -> None:
        self._refused = ""
        moves = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
        if press.key in moves:
            self._at = (self._at + moves[press.key]) % len(self.fields)
        elif press.key == "enter":
            self._confirm()
        else:
            self._at = self._taker(press)
            self._change(self._at, partial(self.fields[self._at].press, press))

    def paste(self, text: str) -> None:
        if isinstance(field := self.fields[self._at], TextField):
            field.editor.insert(text)

    def _taker(self, press: Press) -> int:
        """A digit that a list has no use for is a real die, or a number of boxes or copies."""
        field = self.fields[self._at]
        if (
            press.letter.isdigit()
            and isinstance(field, ChoiceField)
            and not field.takes(press.letter)
        ):
            for at, other in enumerate(self.fields):
                if other.name in (DICE.field, "boxes", "copies") and not self.tall:
                    return at
        return self._at

    def _change(self, at: int, change: Callable[[], object] | None) -> None:
        field, self._at = self.fields[at], at
        before = field.words()
        if change:
            change()
        if field.words() != before and (
            field.name == "who" or (self.tall and field.name in _STEERING)
        ):
            self._build(kept=at + 1)

    def _confirm(self) -> None:
        try:
            self._must_mean_the_same_people()
            self._play(self.line)
            self.done = True
        except Refusal as refusal:
            self._refused = describe(refusal, public=self._session.public)
            if refusal.code is Unclear.MISSING_ARGUMENT:
                self._point_at(refusal.facts["param"])
            if refusal.forcible and not self._session.public:
                self._offer_force()

    def _must_mean_the_same_people(self) -> None:
        """Fields hold names. Another writer may have removed, renamed or renumbered someone."""
        now = _ids(self._session.scope())
        chosen = (f for f in self.fields if isinstance(f, ChoiceField))
        if any(now.get(name) != self._ids.get(name) for field in chosen for name in field.values):
            self._build(kept=0)
            self._at = 0
            raise Refusal(Impossible.STALE)

    def _point_at(self, missing: Param | None) -> None:
        """The parser's own words are about a command line, which is not what is being filled."""
        self._refused = _("Nothing has been chosen or changed yet.")
        for at, field in enumerate(self.fields):
            if missing and field.name == missing.field:
                self._at, self._refused = at, _("Fill in “{field}”.").format(field=field.label)

    def _offer_force(self) -> None:
        """Only once a rule stands in the way, and never ready to confirm by a second Enter."""
        if self.fields[-1].name != FORCE.field:
            self.fields += fields_for(FORCE, self._scope(), "")
        self._at = len(self.fields) - 1

    def _row(self, at: int, labels: int, width: int) -> Row:
        field, here = self.fields[at], at == self._at
        row = (
            Span("▶" if here else " ", Tone.ACCENT),
            Span(f" {padded(field.label, labels)} ", Tone.ACCENT if here else Tone.PLAIN),
            *field.row(width - labels - 3, focused=here),
        )
        return tuple(span._replace(click=partial(self._change, at, span.click)) for span in row)

    def _outlook(self) -> list[Span]:
        if self._refused:
            return prose("✗ " + self._refused, Tone.HARM)
        field = self.fields[self._at]
        if self.tall and isinstance(field, TextField) and field.editor.text and field.example:
            return [Span(field.example, Tone.DIM)]
        try:
            request = self._session.read(self.line)
        except Refusal as refusal:
            if refusal.code is Unclear.MISSING_ARGUMENT:
                return []
            return [Span(describe(refusal, public=self._session.public), Tone.WARN)]
        return self._odds_preview.preview(request) if isinstance(request, Declare) else []

    def _value(self, name: str) -> str:
        found = (f.value for f in self.fields if f.name == name and isinstance(f, ChoiceField))
        return next(found, "")

    def _scope(self) -> Scope:
        return self._session.scope(self._ids.get(self._value("who")))

    def _build(self, kept: int) -> None:
        """Make the fields afresh, all but the first few."""
        verb, scope = self._verb, self._session.scope()
        old, self.fields, self._ids = self.fields, [], _ids(scope)
        if verb.actor not in (Actor.NOBODY, Actor.IF_NAMED) and not scope.seated:
            people = [character.name for character in possible_actors(verb, scope)]
            likely = scope.state.name(likely_actor(verb, scope, self._selected) or "")
            who = ChoiceField("who", _("Who"), people, str, self._chosen.get("who", likely))
            self.fields.append(old[0] if kept else who)
        usual = len(self.fields)
        for param in self._session.params(verb):
            scope = self._scope()
            if len(self.fields) < kept:
                self.fields.append(old[len(self.fields)])
            elif isinstance(param.kind, lists.Fields):
                self.fields += self._sheet_fields(scope)
            elif param is not FORCE and not isinstance(param.kind, lists.Counters):
                steps = self._session.timeline.steps
                likely = likely_choice(verb, param, scope, self._selected, steps)
                # Real dice come right after what nearly every roll needs.
                at = usual if param is DICE else len(self.fields)
                self.fields[at:at] = fields_for(param, scope, self._chosen.get(param.field, likely))
                if not param.key or param.field == "weapon":
                    usual = len(self.fields)

    def _sheet_fields(self, scope: Scope) -> list[Field]:
        who = _ids(scope).get(self._value("person") or self._value("like"))
        sheet = scope.state.characters[who].sheet if who else Sheet(name="")
        # `new` has asked for the name already, and to `set` the aubaines are a counter.
        without = "name" if self._verb.name == "new" else "aubaines"
        return sheet_fields(sheet, french=scope.french, without=without)


def _ids(scope: Scope) -> dict[str, str]:
    return {character.name: character.id for character in scope.state.characters.values()}
