"""The page's HTML. It is drawn in parts, so that an update carries only those that changed."""

from collections import defaultdict, deque
from collections.abc import Mapping
from functools import lru_cache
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
from presentation.map.words import square_name
from presentation.players import feed
from presentation.standing import headline
from web.page import verbs
from web.page.forms import drawn_form
from web.page.map import board
from web.page.people import people, wound_rows
from web.page.wanted import cards

_LOG_STEPS = 40
_LATEST_STEPS = 2

_recent = defaultdict[str, deque[tuple[object, Markup]]](lambda: deque(maxlen=16))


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
    square_name=square_name,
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
    view, me = session.view, session.view.me
    everyone = people(view)
    steps, outlook = feed.latest(session.log, _LOG_STEPS)[::-1], feed.outlook(session.log)
    tests, track = not verbs.only_asks(view), me and view.known.track(me.id)
    drawn = board(view, everyone)
    shared = {
        "top": _part("top", me=me, track=track, tests=tests, pot=view.pot, title=_headline(view)),
        "order": _part("order", people=everyone, fighting=bool(view.fight), seated=bool(me)),
        "map": _part("map", board=drawn, me=view.viewer, tests=tests),
        "log": _part("log", outlook=outlook, steps=[_step(tuple(lines)) for lines in steps]),
    }
    if not (isinstance(session, Seat) and me):
        return shared
    now = cards(session)
    in_a_card = any(card.kind == "roll" for card in now)
    latest = [_step(tuple(lines)) for lines in steps[:_LATEST_STEPS]]
    return shared | {
        "now": _part("now", cards=now, quick=verbs.quick(session)),
        "latest": _part("latest", outlook=[] if in_a_card else outlook, steps=latest),
        "tabs": _part("tabs", mapped=bool(drawn), wanted=any(card.wanted for card in now)),
        "sheet": _part(
            "sheet",
            me=me,
            track=track,
            tests=tests,
            pot=view.pot,
            states=[phrases.condition_text(each, view.known) for each in me.conditions],
            wounds=wound_rows(view, me.id, feed.due(session.log).get(me.id, 0)),
        ),
    }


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


def _part(name: str, /, **context: object) -> Markup:
    """Most parts are the same as at the last step, or as on another phone, and are drawn once."""
    recent, inputs = _recent[name], (spoken(), context)
    html = next((html for then, html in tuple(recent) if then == inputs), None)
    if html is None:
        html = _render(name, **context)
        recent.appendleft((inputs, html))
    return html


@lru_cache(maxsize=16 * _LOG_STEPS)
def _step(lines: tuple[spans.Span, ...]) -> Markup:
    return _render("step", spans=lines)


def _render(name: str, /, **context: object) -> Markup:
    return Markup(_TEMPLATES.get_template(f"{name}.html").render(context))
