"""Reading the files that a command names into it, so that judging it again reads none.

The importers are imported on first use, as they would slow the first frame.
"""

import os
from typing import TYPE_CHECKING

from attrs import evolve

from engine.base.paths import found_path
from engine.base.text import matching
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
            return _from_bestiary(name, french)
        case cmd.New(stock=name, sheet=None) if name:
            stock = _from_bestiary(name, french)
            return evolve(command, stock=stock.name, sheet=stock.sheet)
        case cmd.Prepare(map=source, grid=None) | cmd.SetMap(source=source, grid=None):
            if source not in ("", "none"):
                grid, fog = _map(source, campaign)
                return evolve(command, grid=grid, fog=command.fog or fog)
    return command


def _from_bestiary(name: str, french: bool) -> cmd.Stock:
    from engine.importers.shipped import bestiary

    own, other = (
        {sheet.name: sheet for sheet in bestiary(french=language)}
        for language in (french, not french)
    )
    stock = other if matching(name, other) and not matching(name, own) else own
    sheet = stock[pick(name, stock, "stock")]
    return cmd.Stock(name=sheet.name, sheet=sheet)


def _map(source: str, campaign: Campaign) -> "LoadedMap":
    from engine.importers.maps.load import find_map

    path = found_path(source, campaign.path.parent)
    return find_map(str(path) if os.path.isfile(path) else source)  # noqa: PTH113  Never raises.
