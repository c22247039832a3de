"""Cards and their buttons. A button is a verb's form, filled in, with its odds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from engine.analysis.chances import Prospect
from engine.base.refusal import Refusal, Rule
from engine.language.grammar import Verb
from engine.language.verbs import VERBS
from engine.model.commands import Attack, Command, Intend, Proceed
from engine.model.requests import Declare
from engine.model.rolls import QuestionRoll, TestRoll
from engine.model.sheet import Weapon
from engine.players.public import PublicView
from engine.queries.map import bearing
from engine.rules.odds import OddsFault
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.forms.fields import Values
from presentation.forms.form import Form
from presentation.forms.targets import caught_text
from presentation.help.usage import verb_name
from presentation.map.aim import target_note
from presentation.map.words import range_name
from presentation.odds import percent
from presentation.phrases import quoted

_TYPED = re.compile(r"`([^`=]*)[^`]*`")
"""A verb or an option in a message, less any value."""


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
    def later(self) -> bool:
        """Whether it only prepares the command, for the player's turn."""
        return isinstance(self.command, Intend) and self.command.command is not None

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
        if isinstance(prospect.roll, TestRoll) and prospect.roll.is_attack:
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


def preview(seat: Seat, source: Form | Command) -> Preview:
    """What would be refused only for want of the turn is previewed as an intention."""
    try:
        request = source.request() if isinstance(source, Form) else Declare(source)
        assert isinstance(request, Declare)
        try:
            prospect = _prospect(seat, request)
        except Refusal as refusal:
            if refusal.code is not Rule.NOT_YOUR_TURN or isinstance(request.command, Proceed):
                raise
            request = Declare(Intend(who=seat.who or "", command=request.command))
            prospect = _prospect(seat, request)
        return Preview(request.command, seat.meaning(request), prospect)
    except Refusal as refusal:
        return Preview(refusal=refusal)


def why_not(seat: Seat, verb: str, values: Values) -> str:
    """Empty if the form would be accepted."""
    form = Form(seat, VERBS[verb], values)
    refusal = preview(seat, form).refusal
    return untyped(form.describe(refusal)) if refusal else ""


def untyped(message: str) -> str:
    """A refusal with the labels of the page's buttons and fields, in place of what is typed."""
    labels: dict[str, str] = {}
    for verb in (verb for verb in VERBS.values() if verb.seat):
        labels |= {key: _(each.label) for each in verb.params for key in (each.key, each.french)}
        labels[verb_name(verb)] = verb_label(verb)
    return _TYPED.sub(lambda found: quoted(labels.get(found[1], found[1])), message)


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
    command: Command | None = None,
) -> list[Button]:
    """The button, or none if the rules would refuse it. One that `opens` shows its form first.

    `command` is what the form would make, and saves building it: that is slow in a crowd.
    """
    source = command or Form(seat, verb, values or {})
    seen, missing = preview(seat, source), isinstance(source, Form) and source.missing
    if seen.refusal and not missing:
        return []
    at_once = not (opens or missing)
    return [
        Button(
            label=label or verb_label(verb),
            spoken=spoken,
            note=dotted(_("for my turn") * seen.later, note),
            verb=verb.name,
            values=values or {},
            meant=seen.meant if at_once else "",
            odds=seen.odds,
            adjustable=at_once and seen.prospect is not None,
            style=f"{style} later" if seen.later else style,
        )
    ]


def attack_button(seat: Seat, target: str, weapon: Weapon | None) -> list[Button]:
    """Where no map gives a shot its range, the form takes the last one, which the button names."""
    known, me, verb = seat.view.known, seat.who or "", VERBS["attack"]
    values = {"targets": [target], "weapon": [weapon.name if weapon else ""]}
    aim, command = target_note(known, me, target, weapon), None
    if weapon and (not weapon.ranged or bearing(known, me, target)):
        command = Attack(who=me, targets=(target,), weapon=weapon.name)
        aim = caught_text(known, command) or aim
    elif weapon:
        said = preview(seat, Form(seat, verb, values)).command
        aim = range_name(said.range) if isinstance(said, Attack) and said.range else ""
    label = _("Attack {who}").format(who=known.name(target))
    note = dotted(weapon.name if weapon else "", aim)
    return button(seat, verb, values, label=label, note=note, style="primary", command=command)


def approach(seat: Seat, who: str) -> list[Button]:
    """A walk towards someone, if both are on the map."""
    view = seat.view
    if not (view.map and who in view.map.figures and view.viewer in view.map.figures):
        return []
    label = _("Close in on {who}").format(who=view.name(who))
    return button(seat, VERBS["walk"], {"toward": [who]}, label=label, style="primary")


def with_one_main(buttons: Sequence[Button]) -> list[Button]:
    """Only the first keeps the look of a main button."""
    plain = (evolve(each, style=each.style.replace("primary", "")) for each in buttons[1:])
    return [*buttons[:1], *plain]


def verb_label(verb: Verb) -> str:
    return verb_name(verb).capitalize()


def only_asks(view: PublicView) -> bool:
    """Whether this is a Wastburg player, who has traits and aubaines but makes no test."""
    return view.rules.game == "wastburg" or not (view.me and view.me.sheet.attitudes)
