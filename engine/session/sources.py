"""Reading the files that a command names into it, so that judging it again reads none.

The importers are imported on first use, as they would slow the first frame.
"""

import os
from typing import TYPE_CHECKING

from attrs import evolve

from engine.base.paths import found_path
from engine.base.text import matching, spelt_as_known
from engine.language.scope import pick
from engine.model import commands as cmd
from engine.storage.campaign import Campaign

if TYPE_CHECKING:
    from engine.importers.maps.load import LoadedMap


def completed(command: cmd.Command, campaign: Campaign, *, french: bool) -> cmd.Command:
    """What a file's reader has to say becomes the campaign's notices."""
    match command:
        case cmd.Import(source=source, sheets=(), scenes=(), clocks=()):
            from engine.importers.roster import read_import

            known = [character.sheet for character in campaign.timeline.state.sheets]
            path = found_path(source, campaign.path.parent)
            return read_import(command, path, known, campaign.add_notice)
        case cmd.Stock(name=name):
            return _from_bestiary(name, campaign, french)
        case cmd.New(stock=name, sheet=None) if name:
            stock = _from_bestiary(name, campaign, french)
            return evolve(command, stock=stock.name, sheet=stock.sheet)
        case cmd.Prepare(map=source, grid=None) | cmd.SetMap(source=source, grid=None):
            if source not in ("", "none"):
                grid, fog = _map(source, campaign)
                return evolve(command, grid=grid, fog=command.fog or fog)
    return command


def _from_bestiary(name: str, campaign: Campaign, french: bool) -> cmd.Stock:
    """A whole name comes before a beginning. Otherwise the user's own sheets come first."""
    from engine.importers.bestiary import bestiary, faulty_files, own_sheets

    for notice in faulty_files():
        campaign.add_notice(notice)
    lists = (own_sheets(), bestiary(french=french), bestiary(french=not french))
    shelves = [{sheet.name: sheet for sheet in sheets} for sheets in lists]
    whole = (shelf for shelf in shelves if spelt_as_known(name, shelf))
    begun = (shelf for shelf in shelves if matching(name, shelf))
    stock = next(whole, None) or next(begun, shelves[1])
    sheet = stock[pick(name, stock, "stock")]
    return cmd.Stock(name=sheet.name, sheet=sheet)


def _map(source: str, campaign: Campaign) -> "LoadedMap":
    from engine.importers.maps.load import find_map

    path = found_path(source, campaign.path.parent)
    return find_map(str(path) if os.path.isfile(path) else source)  # noqa: PTH113  Never raises.
