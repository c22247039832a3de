"""What a form would do if it were sent, and a refusal in the page's words."""

import re
from typing import NamedTuple

from engine.analysis.chances import Prospect
from engine.base.refusal import Refusal, Rule
from engine.language.grammar import Verb
from engine.language.verbs import VERBS
from engine.model.commands import Command, Intend, Proceed
from engine.model.requests import Declare
from engine.rules.odds import OddsFault
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.forms.form import Form
from presentation.help.usage import verb_name
from presentation.phrases import quoted

_TYPED = re.compile(r"`([^`=]*)[^`]*`")
"""A verb or an option in a message, less any value."""


class Preview(NamedTuple):
    command: Command | None = None
    meant: str = ""
    prospect: Prospect | None = None
    refusal: Refusal | None = None

    @property
    def later(self) -> bool:
        """Whether it only prepares the command, for the player's turn."""
        return isinstance(self.command, Intend) and self.command.command is not None


def preview(seat: Seat, form: Form) -> Preview:
    """What would be refused only for want of the turn is previewed as an intention."""
    try:
        request = form.request()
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


def untyped(message: str) -> str:
    """A refusal with the labels of the page's buttons and fields, in place of what is typed."""
    return _TYPED.sub(lambda found: quoted(_labels().get(found[1], found[1])), message)


def verb_label(verb: Verb) -> str:
    return verb_name(verb).capitalize()


def _labels() -> dict[str, str]:
    labels: dict[str, str] = {}
    for verb in (verb for verb in VERBS.values() if verb.seat):
        labels |= {key: _(each.label) for each in verb.params for key in (each.key, each.french)}
        labels[verb_name(verb)] = verb_label(verb)
    return labels


def _prospect(seat: Seat, request: Declare) -> Prospect | None:
    """A pool too large for exact odds can still be rolled."""
    try:
        return seat.foresee(request)
    except Refusal as refusal:
        if isinstance(refusal.code, OddsFault):
            return None
        raise
