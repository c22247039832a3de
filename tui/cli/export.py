"""`aubaine export`: the journal, or the sheets."""

import sys
from argparse import Namespace

from attrs import evolve

from engine.importers.roster import roster_text
from engine.players.view import players_view
from presentation.base.i18n import _
from presentation.export.journal import journal
from presentation.export.markup import BBCode, Markdown
from presentation.log.narrator import Narrator
from presentation.log.public import PublicNarrator
from tui.cli.output import open_campaign, warn


def run(args: Namespace) -> int:
    timeline = open_campaign(args.file, public=args.players).timeline
    state = timeline.state
    if args.session is not None and not 0 <= args.session <= state.session:
        text = _("There is no session {number}: they go from 0, before the first, to {last}.")
        warn(text.format(number=args.session, last=state.session))
        return 1
    if args.format == "roster":
        people = players_view(state).party if args.players else state.sheets
        # The party takes its luck along.
        sheets = (evolve(c.sheet, aubaines=c.aubaines) for c in people)
        sys.stdout.buffer.write(roster_text(sheets).encode())  # TOML is UTF-8 in any locale.
        return 0
    narrator = PublicNarrator(timeline) if args.players else Narrator(timeline)
    markup = Markdown() if args.format == "md" else BBCode()
    for block in journal(narrator, markup, args.file.stem, args.session):
        print(block, end="\n\n")
    return 0
