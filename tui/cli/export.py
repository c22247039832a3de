"""`aubaine export`: the campaign as a document, a post, a page, a picture or a file to import.

What only one format needs is imported there, as most of it is slow to load.
"""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping

from attrs import evolve

from engine.base.jobs import finished
from engine.history.timeline import Timeline
from engine.importers.maps.text import map_text
from engine.players.log import PublicLog
from engine.players.view import players_view
from presentation.base.i18n import _
from presentation.export.document import Edition, document
from tui.cli.output import open_campaign, progress_bar, say_json, warn

_WRONG_USAGE = 2
_TEXTS = ("md", "bbcode")
_FORMATS = {
    "story": _TEXTS,
    "maps": _TEXTS,
    "post": _TEXTS,
    "at": ("svg", "png"),
    "scene": ("adventure",),
    "session": (*_TEXTS, "html"),
    "who": ("sheet",),
    "secrets": (*_TEXTS, "html", "svg", "png", "sheet"),
    "players": (*_TEXTS, "html", "svg", "png", "sheet", "roster", "map"),
}
"""By flag, the formats that it goes with."""


def run(args: Namespace) -> int:
    if fault := _misuse(args):
        warn(fault)
        return _WRONG_USAGE
    timeline = open_campaign(args.file, public=args.players or args.post).timeline
    last = timeline.state.session
    if args.session is not None and not 0 <= args.session <= last:
        text = _("There is no session {number}: they go from 0, before the first, to {last}.")
        warn(text.format(number=args.session, last=last))
        return 1
    for step in (args.at, args.since):
        if step is not None:
            timeline.require_step(step, least=0)
    return _WRITERS["post" if args.post else args.format](timeline, args)


def _misuse(args: Namespace) -> str:
    given = [flag for flag, value in vars(args).items() if value is not None and value is not False]
    for flag in given:
        if args.format not in _FORMATS.get(flag, [args.format]):
            text = _("--{flag} goes with --format {formats}.")
            return text.format(flag=flag, formats="|".join(_FORMATS[flag]))
        if flag in ("since", "limit", "json") and not args.post:
            return _("--{flag} goes with --post.").format(flag=flag)
        if flag in ("session", "maps", "secrets") and args.post:
            return _("--{flag} does not go with --post.").format(flag=flag)
    if args.format == "png" and sys.stdout.isatty():
        return _("A PNG cannot be shown in a terminal. Send it to a file: add > map.png")
    return ""


def _document(timeline: Timeline, args: Namespace) -> int:
    edition = Edition(
        format=args.format,
        players=not args.secrets,
        story=args.story,
        session=args.session,
        maps=args.maps,
    )
    return _write(document(timeline, args.file.stem, edition))


def _post(timeline: Timeline, args: Namespace) -> int:
    from presentation.export.cutting import in_one_text, messages
    from presentation.export.post import post

    parts = messages(post(timeline, args.since), args.format, args.limit)
    if not args.json:
        return _write([in_one_text(parts)])
    say_json({"parts": parts})
    return 0


def _page(timeline: Timeline, args: Namespace) -> int:
    from web.replay.page import writing

    job = writing(timeline, args.file.stem, players=not args.secrets, session=args.session)
    with progress_bar(_("Writing the page")) as progress:
        page = finished(job, progress)
    return _write([page])


def _picture(timeline: Timeline, args: Namespace) -> int:
    from web.replay.picture import picture

    number = len(timeline.steps) if args.at is None else args.at
    if args.secrets:
        drawn = picture(timeline.state_at(number), {}, secret=True)
    else:
        view = PublicLog(timeline).view_at(number)
        drawn = picture(view.known, view.shapes)
    if drawn is None:
        return _no_map()
    sys.stdout.buffer.write(drawn.png() if args.format == "png" else drawn.svg.encode())
    return 0


def _sheets(timeline: Timeline, args: Namespace) -> int:
    from web.paper.sheets import printed_sheets

    page = printed_sheets(timeline.state, args.file.stem, args.who or (), secrets=args.secrets)
    return _write([page])


def _map(timeline: Timeline, args: Namespace) -> int:
    map = players_view(timeline.state).map if args.players else timeline.state.scene.map
    return _write([map_text(map.grid.ground)]) if map else _no_map()


def _roster(timeline: Timeline, args: Namespace) -> int:
    from engine.importers.roster import roster_text

    people = players_view(timeline.state).party if args.players else timeline.state.sheets
    # The party takes its luck along.
    return _write([roster_text(evolve(c.sheet, aubaines=c.aubaines) for c in people)])


def _adventure(timeline: Timeline, args: Namespace) -> int:
    from engine.importers.adventure_writer import adventure_text

    return _write([adventure_text(timeline.state, args.scene or ())])


def _no_map() -> int:
    warn(_("This scene has no map."))
    return 1


def _write(texts: Iterable[str]) -> int:
    """In UTF-8 whatever the locale, since it is a file to keep or to post."""
    sys.stdout.buffer.writelines(text.encode() for text in texts)
    return 0


_WRITERS: Mapping[str, Callable[[Timeline, Namespace], int]] = {
    "md": _document,
    "bbcode": _document,
    "post": _post,
    "html": _page,
    "svg": _picture,
    "png": _picture,
    "sheet": _sheets,
    "map": _map,
    "roster": _roster,
    "adventure": _adventure,
}
