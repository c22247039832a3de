"""The verbs that a player is offered, beside those of their cards."""

from typing import NamedTuple

from engine.language.grammar import Topic, Verb
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.players.public import PublicView
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.forms.form import Form
from web.page.buttons import only_asks, preview, verb_label

_QUICK = ("test", "ask", "note")
_NEED_SOMETHING_HELD = (cmd.Boost, cmd.Reroll, cmd.Use)
"""Their forms are empty only for want of a roll or a supply."""


class MenuItem(NamedTuple):
    verb: str
    label: str
    summary: str


def quick(seat: Seat) -> list[MenuItem]:
    """Those that stay at hand, whoever's turn it is."""
    return [_item(VERBS[name]) for name in _QUICK if _suits(VERBS[name], seat.view)]


def sections(seat: Seat) -> dict[str, list[MenuItem]]:
    """By heading: those that could be played now, then the others."""
    now: list[MenuItem] = []
    later: list[MenuItem] = []
    for verb in seat.verbs:
        if _suits(verb, seat.view):
            form = Form(seat, verb)
            needs_a_choice = form.missing and verb.makes not in _NEED_SOMETHING_HELD
            seen = preview(seat, form)
            playable = needs_a_choice or not (seen.refusal or seen.later)
            playable = playable and not (verb.makes is cmd.March and seat.view.fight)
            (now if playable else later).append(_item(verb))
    return {_("Now"): now, _("Not just now"): later}


def _suits(verb: Verb, view: PublicView) -> bool:
    if verb.on_map or (verb.makes is cmd.Walk and view.map):
        return view.map is not None
    return verb.group is not Topic.TESTS or not only_asks(view)


def _item(verb: Verb) -> MenuItem:
    return MenuItem(verb.name, verb_label(verb), _(verb.summary))
