"""`aubaine check`: whether a campaign or a roster is sound."""

from argparse import Namespace

from engine.importers.roster import read_roster
from engine.storage.campaign import is_campaign
from presentation.base.i18n import ngettext
from presentation.base.spans import listed
from tui.cli.output import open_campaign, say


def run(args: Namespace) -> int:
    if not is_campaign(args.file):
        names = [sheet.name for sheet in read_roster(args.file)]
        text = ngettext(
            "{path} is a sound roster of {count} sheet: {names}.",
            "{path} is a sound roster of {count} sheets: {names}.",
            len(names),
        )
        say([text.format(path=args.file, count=len(names), names=listed(names, 20))])
        return 0
    count = len(open_campaign(args.file).timeline.steps)
    text = ngettext(
        "{path} is a campaign with {count} sound step.",
        "{path} is a campaign with {count} sound steps.",
        count,
    )
    say([text.format(path=args.file, count=count)])
    return 0
