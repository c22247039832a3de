"""`aubaine export`: the journal, the story, the sheets or the map."""

import sys
from argparse import Namespace
from collections.abc import Iterable

from attrs import evolve

from engine.importers.maps.text import map_text
from engine.model.state import State
from engine.players.view import players_view
from presentation.base.i18n import _
from presentation.export.document import Edition, document
from tui.cli.output import open_campaign, warn

_WRONG_USAGE = 2


def run(args: Namespace) -> int:
    if args.format in ("roster", "map") and (args.story or args.maps):
        warn(_("--story and --maps go with --format md or bbcode."))
        return _WRONG_USAGE
    timeline = open_campaign(args.file, public=args.players).timeline
    state = timeline.state
    if args.session is not None and not 0 <= args.session <= state.session:
        text = _("There is no session {number}: they go from 0, before the first, to {last}.")
        warn(text.format(number=args.session, last=state.session))
        return 1
    if args.format == "roster":
        return _write([_roster(state, players=args.players)])
    if args.format == "map":
        return _write_map(players_view(state).known if args.players else state)
    edition = Edition(
        format=args.format,
        players=args.players,
        story=args.story,
        session=args.session,
        maps=args.maps,
    )
    return _write(document(timeline, args.file.stem, edition))


def _roster(state: State, *, players: bool) -> str:
    from engine.importers.roster import roster_text  # Slow to import, and no use to a journal.

    people = players_view(state).party if players else state.sheets
    # The party takes its luck along.
    return roster_text(evolve(c.sheet, aubaines=c.aubaines) for c in people)


def _write_map(state: State) -> int:
    if state.scene.map is None:
        warn(_("This scene has no map."))
        return 1
    return _write([map_text(state.scene.map.grid.ground)])


def _write(texts: Iterable[str]) -> int:
    """In UTF-8 whatever the locale, since it is a file to keep or to post."""
    sys.stdout.buffer.writelines(text.encode() for text in texts)
    return 0
