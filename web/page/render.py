"""The page's HTML. It is drawn in parts, so that an update carries only those that changed."""

from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from engine.base.text import harmless
from engine.players.public import PublicView
from engine.rules.attitudes import Attitude
from engine.session.seat import Seat
from engine.session.spectator import Spectator
from presentation.base import spans
from presentation.base.i18n import _, ngettext, spoken
from presentation.forms.fields import Input, Values
from presentation.log import phrases
from presentation.map.tokens import tokens
from presentation.players import feed
from presentation.standing import headline
from web.page import verbs
from web.page.forms import drawn_form
from web.page.map import board
from web.page.people import people, wound_rows
from web.page.wanted import cards

_LOG_STEPS = 40
_SEAT_PARTS = ("top", "now", "latest", "order", "map", "sheet", "log", "tabs")
_SCREEN_PARTS = ("top", "order", "map", "log")


def _as_text(value: object) -> object:
    """Escaping keeps tags out of users' text. This keeps out controls and direction overrides."""
    return harmless(value) if type(value) is str else value


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent.parent / "templates"),
    autoescape=True,
    finalize=_as_text,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(
    _=_,
    ngettext=ngettext,
    spoken=spoken,
    phrases=phrases,
    signed=spans.signed,
    dotted=spans.dotted,
    Attitude=Attitude,
    Input=Input,
)


def page(session: Spectator, root: str) -> str:
    name = "seat" if isinstance(session, Seat) else "screen"
    return _render(name, root=root, parts=parts(session), me=session.view.me)


def gone(root: str) -> str:
    return _render("gone", root=root)


def parts(session: Spectator) -> Mapping[str, Markup]:
    """By the id of the element that holds each."""
    view = session.view
    letters = {who: token.letter for who, token in tokens(view.known).items()}
    everyone, me = people(view, letters), view.me
    context: dict[str, object] = {
        "view": view,
        "me": me,
        "headline": _headline(view),
        "people": everyone,
        "board": board(view, everyone),
        "steps": feed.latest(session.log, _LOG_STEPS)[::-1],
        "outlook": feed.outlook(session.log),
    }
    if not (isinstance(session, Seat) and me):
        return {name: _render(name, **context) for name in _SCREEN_PARTS}
    context |= {
        "cards": cards(session),
        "quick": verbs.quick(session),
        "tests": not verbs.only_asks(view),
        "track": view.known.track(me.id),
        "wounds": wound_rows(view, me.id, feed.due(session.log).get(me.id, 0)),
    }
    return {name: _render(name, **context) for name in _SEAT_PARTS}


def _headline(view: PublicView) -> str:
    """Whose turn it is comes first, as a narrow screen cuts the end off."""
    fight = view.fight
    if fight is None:
        return spans.dotted(view.scene, headline(view.known))
    playing = view.known.whose_turn
    return spans.dotted(
        phrases.turn_text(playing) if playing else "",
        _("sequence {number}").format(number=fight.sequence),
        fight.title,
        view.scene,
    )


def form(seat: Seat, verb: str, values: Values) -> str:
    return _render("form", form=drawn_form(seat, verb, values))


def menu(seat: Seat) -> str:
    return _render("menu", sections=verbs.menu(seat))


def _render(name: str, /, **context: object) -> Markup:
    return Markup(_TEMPLATES.get_template(f"{name}.html").render(context))
