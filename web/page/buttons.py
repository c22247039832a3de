"""The verbs that a player is offered. A button is a verb's form, filled in, with its odds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from attrs import evolve, frozen

from engine.analysis.chances import Prospect
from engine.base.refusal import Refusal
from engine.language.grammar import Group, Verb
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.commands import Attack, Command
from engine.model.requests import Declare
from engine.model.rolls import QuestionRoll
from engine.players.public import PublicView
from engine.rules.odds import OddsFault
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.forms.fields import Values
from presentation.forms.form import Form
from presentation.help.usage import verb_name
from presentation.odds import percent

_QUICK = ("test", "ask", "note")
_NEED_SOMETHING_HELD = (cmd.Boost, cmd.Reroll, cmd.Use)
"""Their forms are empty only for want of a roll or a supply."""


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
        if isinstance(prospect.roll, QuestionRoll) and not prospect.parts:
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


@frozen(kw_only=True)
class BlowRow:
    """One attack on the player, with their answer to it and what could improve that."""

    text: str
    verdict: str
    lands: bool
    answer: str
    faces: Sequence[int]
    buttons: Sequence[Button]


@frozen(kw_only=True)
class Card:
    kind: str
    title: str
    details: Sequence[str] = ()
    faces: Sequence[int] = ()
    blows: Sequence[BlowRow] = ()
    buttons: Sequence[Button] = ()
    hint: str = ""
    wanted: bool = True
    """Whether the table is waiting for this player."""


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
            adjustable=at_once and seen.prospect is not None,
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


class MenuItem(NamedTuple):
    verb: str
    label: str
    summary: str


def only_asks(view: PublicView) -> bool:
    """Whether this is a Wastburg player, who has traits and aubaines but makes no test."""
    return view.rules.game == "wastburg" or not (view.me and view.me.sheet.attitudes)


def quick(seat: Seat) -> list[MenuItem]:
    """Those that stay at hand, whoever's turn it is."""
    return [_item(VERBS[name]) for name in _QUICK if _suits(VERBS[name], seat.view)]


def menu(seat: Seat) -> dict[str, list[MenuItem]]:
    """By heading: those that could be played now, then the others."""
    now: list[MenuItem] = []
    later: list[MenuItem] = []
    for verb in seat.verbs:
        if _suits(verb, seat.view):
            form = Form(seat, verb)
            needs_a_choice = form.missing and verb.makes not in _NEED_SOMETHING_HELD
            playable = needs_a_choice or not preview(seat, form).refusal
            (now if playable else later).append(_item(verb))
    return {_("Now"): now, _("Not just now"): later}


def _suits(verb: Verb, view: PublicView) -> bool:
    if verb.on_map or (verb.makes is cmd.Walk and view.map):
        return view.map is not None
    return verb.group is not Group.TESTS or not only_asks(view)


def _item(verb: Verb) -> MenuItem:
    return MenuItem(verb.name, verb_label(verb), _(verb.summary))
