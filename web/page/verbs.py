"""The verbs that a player is offered."""

from typing import NamedTuple

from engine.language.grammar import Group, Verb
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.players.public import PublicView
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.forms.form import Form
from web.page.buttons import preview, verb_label

_QUICK = ("test", "ask", "note")
_NEED_SOMETHING_HELD = (cmd.Boost, cmd.Reroll, cmd.Use)
"""Their forms are empty only for want of a roll or a supply."""


class Entry(NamedTuple):
    verb: str
    label: str
    summary: str


def only_asks(view: PublicView) -> bool:
    """Whether this is a Wastburg player, who has traits and aubaines but makes no test."""
    return view.rules.game == "wastburg" or not (view.me and view.me.sheet.attitudes)


def quick(seat: Seat) -> list[Entry]:
    """Those that stay at hand, whoever's turn it is."""
    return [_entry(VERBS[name]) for name in _QUICK if _suits(VERBS[name], seat.view)]


def menu(seat: Seat) -> dict[str, list[Entry]]:
    """By heading: those that could be played now, then the others."""
    now: list[Entry] = []
    later: list[Entry] = []
    for verb in seat.verbs:
        if _suits(verb, seat.view):
            form = Form(seat, verb)
            needs_a_choice = form.missing and verb.makes not in _NEED_SOMETHING_HELD
            playable = needs_a_choice or not preview(seat, form).refusal
            (now if playable else later).append(_entry(verb))
    return {_("Now"): now, _("Not just now"): later}


def _suits(verb: Verb, view: PublicView) -> bool:
    if verb.on_map or (verb.makes is cmd.Walk and view.map):
        return view.map is not None
    return verb.group is not Group.TESTS or not only_asks(view)


def _entry(verb: Verb) -> Entry:
    return Entry(verb.name, verb_label(verb), _(verb.summary))
