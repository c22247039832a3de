"""The verbs that a player is offered, beside those of their cards."""

from typing import NamedTuple

from engine.language.grammar import Topic, Verb
from engine.language.verbs import VERBS
from engine.options import options
from engine.players.public import PublicView
from engine.queries.striking import plays_by_questions
from engine.session.seat import Seat
from presentation.base.i18n import _
from web.page.previews import verb_label

_QUICK = ("test", "ask", "note")


class MenuItem(NamedTuple):
    verb: str
    label: str
    summary: str


def quick(seat: Seat) -> tuple[MenuItem, ...]:
    """Those that stay at hand, whoever's turn it is."""
    return tuple(_item(VERBS[name]) for name in _QUICK if _suits(VERBS[name], seat.view))


def sections(seat: Seat) -> dict[str, list[MenuItem]]:
    """By heading: those that could be played now, then the others that this game has a use for."""
    playable = options(seat, seat.who or "").verbs
    now = [verb for verb in seat.verbs if verb.name in playable]
    later = [verb for verb in seat.verbs if verb not in now and _suits(verb, seat.view)]
    return {_("Now"): list(map(_item, now)), _("Not just now"): list(map(_item, later))}


def makes_tests(view: PublicView) -> bool:
    return view.viewer is not None and not plays_by_questions(view.known, view.viewer)


def _suits(verb: Verb, view: PublicView) -> bool:
    if verb.on_map:
        return view.map is not None
    if verb.group is Topic.GEAR:
        return False  # With nothing to use, hand or take, a campaign shows no gear.
    return verb.group is not Topic.TESTS or makes_tests(view)


def _item(verb: Verb) -> MenuItem:
    return MenuItem(verb.name, verb_label(verb), _(verb.summary))
