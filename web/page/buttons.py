"""A button: a verb's form, already filled, with its odds."""

from typing import Any, NamedTuple

from attrs import evolve, frozen

from engine.analysis.chances import Prospect
from engine.base.refusal import Refusal
from engine.language.grammar import Verb
from engine.language.verbs import VERBS
from engine.model.commands import Attack, Command
from engine.model.requests import Declare
from engine.model.rolls import QuestionRoll
from engine.rules.odds import OddsFault
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.forms.fields import Values
from presentation.forms.form import Form
from presentation.help.usage import verb_name
from presentation.odds import percent


class Odds(NamedTuple):
    chance: str
    of: str


class Preview(NamedTuple):
    """What submitting a form would do."""

    command: Command | None = None
    meant: str = ""
    prospect: Prospect | None = None
    refusal: Refusal | None = None

    @property
    def odds(self) -> Odds | None:
        prospect = self.prospect
        if prospect is None:
            return None
        if isinstance(prospect.roll, QuestionRoll):
            return Odds(percent(prospect.success), _("of a yes"))
        if prospect.answers:
            return Odds(
                percent(prospect.success),
                _("to stop them all") if prospect.parts else _("to stop it"),
            )
        if isinstance(self.command, Attack):
            return Odds(percent(prospect.success), _("unopposed"))
        return Odds(percent(prospect.success), _("to succeed"))


@frozen(kw_only=True)
class Button:
    label: str
    spoken: str = ""
    """What a screen reader says, if the label is a sign."""
    note: str = ""
    verb: str
    values: Values
    meant: str = ""
    """With it, a tap plays at once. Without, it opens the form."""
    odds: Odds | None = None
    adjustable: bool = False
    """Whether a second button opens the form, for real dice and options."""
    style: str = ""


def preview(seat: Seat, form: Form, **changes: Any) -> Preview:
    """`changes` replace fields of the form's command."""
    try:
        request = form.request()
        assert isinstance(request, Declare)
        request = evolve(request, command=evolve(request.command, **changes))
        prospect = _prospect(seat, request)
        return Preview(request.command, seat.meaning(request), prospect)
    except Refusal as refusal:
        return Preview(refusal=refusal)


def _prospect(seat: Seat, request: Declare) -> Prospect | None:
    """A pool too large for exact odds can still be rolled."""
    try:
        return seat.foresee(request)
    except Refusal as refusal:
        if isinstance(refusal.code, OddsFault):
            return None
        raise


def button(
    seat: Seat,
    verb: Verb,
    values: Values | None = None,
    *,
    label: str = "",
    spoken: str = "",
    note: str = "",
    style: str = "",
    opens: bool = False,
) -> list[Button]:
    """The button, or none if the rules would refuse it. One that `opens` shows its form first."""
    form = Form(seat, verb, values or {})
    seen = preview(seat, form)
    if seen.refusal and not form.missing:
        return []
    at_once = not (opens or form.missing)
    return [
        Button(
            label=label or verb_label(verb),
            spoken=spoken,
            note=note,
            verb=verb.name,
            values=values or {},
            meant=seen.meant if at_once else "",
            odds=seen.odds,
            adjustable=at_once and seen.prospect is not None and not seen.prospect.parts[1:],
            style=style,
        )
    ]


def approach(seat: Seat, who: str) -> list[Button]:
    """A walk towards someone, if both are on the map."""
    view = seat.view
    if not (view.map and who in view.map.figures and view.viewer in view.map.figures):
        return []
    label = _("Close in on {who}").format(who=view.name(who))
    return button(seat, VERBS["walk"], {"toward": [who]}, label=label, style="primary")


def verb_label(verb: Verb) -> str:
    return verb_name(verb).capitalize()
