"""`aubaine check`: whether a campaign, a roster or a map is sound."""

from argparse import Namespace
from pathlib import Path

from engine.base.refusal import Refusal
from engine.importers.maps.load import read_map, resembles_map
from engine.importers.roster import read_roster
from engine.storage.campaign import is_campaign
from presentation.base.i18n import ngettext
from presentation.base.spans import listed
from presentation.map.text import check_lines
from presentation.refusals.file_faults import describe_notice
from tui.cli.output import open_campaign, say, warn


def run(args: Namespace) -> int:
    if is_campaign(args.file):
        say(_campaign(args.file))
    else:
        say(_map(args.file) if resembles_map(args.file) else _roster(args.file))
    return 0


def _campaign(path: Path) -> list[str]:
    count = len(open_campaign(path).timeline.steps)
    text = ngettext(
        "{path} is a campaign with {count} sound step.",
        "{path} is a campaign with {count} sound steps.",
        count,
    )
    return [text.format(path=path, count=count)]


def _roster(path: Path) -> list[str]:
    sheets = read_roster(path, notify=lambda notice: warn(describe_notice(notice)))
    text = ngettext(
        "{path} is a sound roster of {count} sheet: {names}.",
        "{path} is a sound roster of {count} sheets: {names}.",
        len(sheets),
    )
    names = listed((sheet.name for sheet in sheets), 20)
    return [text.format(path=path, count=len(sheets), names=names)]


def _map(path: Path) -> list[str]:
    """A table full of figures resembles a map too, so it is tried as a roster if it is no map."""
    try:
        return check_lines(path, read_map(path))
    except Refusal as as_map:
        try:
            return _roster(path)
        except Refusal as as_roster:
            has_rows = any(fault.row and fault.field for fault in as_roster.facts["faults"])
            raise as_roster if has_rows else as_map from None
