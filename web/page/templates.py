"""Rendering templates. Most of a page is as it was, or as on another phone, and is drawn once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from engine.base.memo import Memo
from engine.base.text import harmless
from engine.rules.attitudes import Attitude
from engine.rules.geometry.squares import column_name
from presentation import phrases
from presentation.base.french import unbroken_html, unbroken_in_a_browser
from presentation.base.i18n import Language, _, in_french, ngettext, spoken
from presentation.base.spans import dotted, signed
from presentation.forms.fields import Input
from presentation.map.words import facing_name, square_name

_WORDLESS = ("drawing", "map", "views", "log", "order")
"""Large ones, whose words are all in the pieces that they gather."""
_parts = defaultdict[str, Memo[Markup]](lambda: Memo(16))


def html(name: str, /, **context: object) -> Markup:
    drawn = _template(name).render(context)
    return Markup(unbroken_html(drawn) if in_french() and name not in _WORDLESS else drawn)


def for_a_script(text: str) -> str:
    """A text that a script will show, from an attribute or an answer, which `html` leaves alone."""
    return unbroken_in_a_browser(text) if in_french() else text


def part(name: str, /, **context: object) -> Markup:
    """As `html`, unless this template was lately given an equal context."""
    return _parts[name].get((spoken(), context), lambda: html(name, **context))


def piece(name: str, /, **context: Hashable) -> Markup:
    """As `part`, for the many small things in a list or on the map."""
    return _piece(spoken(), name, **context)


def pieces(name: str, each: Iterable[Hashable], /) -> Markup:
    """One piece for each, which the template knows by its own name."""
    language = spoken()
    return Markup("".join([_piece(language, name, **{name: one}) for one in each]))


@lru_cache(maxsize=4096)
def _piece(_language: Language, name: str, /, **context: Hashable) -> Markup:
    return html(name, **context)


@cache
def _template(name: str) -> Template:
    template = _ENVIRONMENT.get_template(f"{name}.html")
    template.globals = dict(template.globals)  # Each rendering copies them, and a ChainMap is slow.
    return template


def _as_text(value: object) -> object:
    """Escaping keeps tags out of users' text. This keeps out controls and direction overrides."""
    return harmless(value) if type(value) is str else value


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parent.parent / "templates"),
    autoescape=True,
    finalize=_as_text,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals.update(
    _=_,
    ngettext=ngettext,
    spoken=spoken,
    for_a_script=for_a_script,
    part=part,
    piece=piece,
    pieces=pieces,
    phrases=phrases,
    signed=signed,
    dotted=dotted,
    facing_name=facing_name,
    square_name=square_name,
    column_name=column_name,
    Attitude=Attitude,
    Input=Input,
)
