"""`aubaine check`: whether a campaign, a roster, an adventure or a map is sound."""

from argparse import Namespace
from pathlib import Path

from engine.base.refusal import Refusal
from engine.importers.maps.load import read_map, resembles_map
from engine.importers.roster import read_import
from engine.model.commands import Import
from engine.storage.campaign import check_history, is_campaign
from presentation.adventure import contents
from presentation.base.i18n import _, ngettext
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
    check_history(path)
    count = len(open_campaign(path).timeline.steps)
    text = ngettext(
        "{path} is a campaign with {count} sound step.",
        "{path} is a campaign with {count} sound steps.",
        count,
    )
    return [text.format(path=path, count=count)]


def _roster(path: Path) -> list[str]:
    read = read_import(Import(source=""), path, (), lambda notice: warn(describe_notice(notice)))
    text = ngettext(
        "{path} is a sound roster of {count} sheet: {names}.",
        "{path} is a sound roster of {count} sheets: {names}.",
        len(read.sheets),
    )
    if read.scenes:
        text = _("{path} is a sound adventure.")
    names = listed((sheet.name for sheet in read.sheets), 20)
    head = text.format(path=path, count=len(read.sheets), names=names)
    return [head, *(contents(read.sheets, read.scenes, read.clocks) if read.scenes else ())]


def _map(path: Path) -> list[str]:
    """A table full of figures resembles a map too, so it is tried as a roster if it is no map."""
    try:
        return check_lines(path, read_map(path))
    except Refusal as as_map:
        try:
            return _roster(path)
        except Refusal as as_roster:
            has_rows = any(
                (fault.row or fault.column) and fault.field for fault in as_roster.facts["faults"]
            )
            raise as_roster if has_rows else as_map from None
