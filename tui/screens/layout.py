"""Where each pane goes, for a terminal's size and what a campaign has to show."""

from math import ceil
from typing import NamedTuple, TypeAlias

from textual.geometry import Region, Size

from tui.dialogs.dialog import Dialog
from tui.panes.queue import FREE_ROWS

Regions: TypeAlias = dict[str, Region]
"""By the id of a pane."""

BORDER = 2
DOCK_ROWS = 4
_RULE = 1
"""The row of aubaines, which closes the log."""

_NARROW, _WIDE = 78, 118
_SHEET_WIDTH, _COMPACT_WIDTH, _LEAST_MAP_WIDTH = 38, 41, 24
_RESERVES_WIDTH, _WOUNDS_WIDTH, _BESIDE_NAMES = 18, 30, 21
_LEAST_LOG_ROWS, _LEAST_MAP_ROWS, _LEAST_PAGE_ROWS, _ROOMY_PAGE_ROWS = 3, 4, 6, 12
_LOW_MAP_ROWS, _FAIR_LOG_ROWS, _LEAST_LOG_ROWS_UNDER_A_MAP = 12, 5, 2
_FEWEST_DIALOG_ROWS, _MOST_DIALOG_ROWS = 12, 20


class Needs(NamedTuple):
    """What there is to show. Sizes leave out the borders."""

    queue: int
    """Rows, if every one were in sight."""
    players: int = 0
    """The rows of the players' characters, which stay in a crowd and above a recap."""
    recap: int = 0
    dock: int = DOCK_ROWS
    reserves: bool = True
    names: int = 0
    """The width of the longest name in the queue."""
    clocks: Size | None = None
    """The width of the widest, and how many there are."""
    page: bool = False
    """Whether the scene has a page worth keeping in sight, where there is room."""
    party: bool = False
    """One pane of traits and aubaines, in place of the three of a fight."""
    unfolded: bool = False
    """Whether the GM has asked to see a group's members, for which the log gives way."""
    elsewhere: bool = False
    map: Size | None = None
    map_wanted: bool = True
    """Whether the map has the room of the reserves and wounds, where it cannot have its own."""


def is_wide(width: int) -> bool:
    return width >= _WIDE


def campaign_regions(room: Region, needs: Needs) -> Regions:
    placed = {}
    placed["title"], room = room.split_horizontal(1)
    if needs.elsewhere:
        placed["elsewhere"], room = room.split_horizontal(1)
    beside = needs.map if needs.map_wanted and not is_wide(room.width) else None
    top = _top_height(room.height - DOCK_ROWS, needs, beside)
    log = _LEAST_LOG_ROWS_UNDER_A_MAP if beside else _LEAST_LOG_ROWS
    dock = max(DOCK_ROWS, min(needs.dock, room.height - top - log - _RULE))
    body, placed["dock"] = room.split_horizontal(max(0, room.height - dock))
    if is_wide(body.width):
        body, side = body.split_vertical(-_side_width(body.width, needs))
        placed |= _side(side, needs)
    body, placed["aubaines"] = body.split_horizontal(max(0, body.height - _RULE))
    if beside and beside.height + BORDER > top:
        body, placed["map"] = body.split_vertical(-_map_width(body.width, beside))
    upper, lower = body.split_horizontal(min(top, body.height))
    if beside and "map" not in placed:
        upper, placed["map"] = upper.split_vertical(-_map_width(body.width, beside))
    if needs.clocks:
        upper, placed["clocks"], lower = _with_clocks(upper, lower, needs.queue, needs.clocks)
    if needs.party or beside:
        placed["party" if needs.party else "initiative"] = upper
    else:
        placed |= _queue_panes(upper, needs)
    if needs.page and "map" in placed and is_wide(room.width) and "page" not in placed:
        lower, placed["page"] = lower.split_vertical(-_SHEET_WIDTH)
    placed["log"] = lower
    return {id: region for id, region in placed.items() if region.width > 0 and region.height > 0}


def dialog_region(room: Region, dialog: Dialog, kept_clear: int) -> Region:
    """At the bottom, under the title. It covers the top panes only if it has to."""
    most = max(0, room.height - 1)
    usual = min(max(room.height - kept_clear, _FEWEST_DIALOG_ROWS), _MOST_DIALOG_ROWS)
    wanted = dialog.height + BORDER if dialog.height else usual
    return room.split_horizontal(room.height - (most if dialog.tall else min(most, wanted)))[1]


def above(map: Region, dialog: Region) -> Region:
    """What a dialog leaves of a map, if it would hide much of it and leave enough."""
    if map.y + _LEAST_MAP_ROWS + BORDER <= dialog.y < map.bottom - _LEAST_MAP_ROWS:
        return map.split_horizontal(dialog.y - map.y)[0]
    return map


def _top_height(shared: int, needs: Needs, beside: Size | None) -> int:
    """The top panes' height: about half, more for a large party, and less above a recap."""
    ninths = 6 if needs.party or needs.unfolded else 5
    most = max(3, shared * ninths // 9 - BORDER)
    if (party := needs.players + FREE_ROWS) <= shared - _LEAST_LOG_ROWS - 2 * BORDER:
        most = max(most, party)
    rows = min(needs.queue, most)
    if needs.recap:
        rows = min(rows, max(needs.players, shared - BORDER - _RULE - needs.recap))
    # A call that comes and goes must not move the map, so its line counts for nothing here.
    without_news = shared + 1 if needs.elsewhere else shared
    if beside and _sits_above_the_log(beside, without_news):
        rows = max(rows, beside.height)
    return max(1, rows) + BORDER


def _sits_above_the_log(map: Size, shared: int) -> bool:
    """A low screen does better with a few whole lines of log than with a narrow column of them."""
    under = shared - _RULE - map.height - BORDER
    return map.height < shared * 5 // 9 or (map.height <= _LOW_MAP_ROWS and under >= _FAIR_LOG_ROWS)


def _map_width(width: int, map: Size) -> int:
    return max(min(_LEAST_MAP_WIDTH, width // 2), min(map.width + BORDER, width - _COMPACT_WIDTH))


def _side_width(width: int, needs: Needs) -> int:
    """A large map takes what the queue's names leave."""
    usual = max(_SHEET_WIDTH, width // 4)
    queue = max(_NARROW + BORDER, needs.names + _BESIDE_NAMES + _RESERVES_WIDTH + _WOUNDS_WIDTH)
    return max(usual, min(needs.map.width + BORDER, width - queue)) if needs.map else usual


def _side(side: Region, needs: Needs) -> Regions:
    """The map, then as far as it leaves room: the scene's page, and the selected sheet."""
    placed = {}
    if needs.map:
        least = _LEAST_PAGE_ROWS if needs.page else _LEAST_LOG_ROWS
        if side.height - needs.map.height - BORDER < least + BORDER:
            return {"map": side}
        placed["map"], side = side.split_horizontal(needs.map.height + BORDER)
    if not needs.page:
        return {**placed, "sheet": side}
    if side.height >= 2 * _ROOMY_PAGE_ROWS:
        side, placed["sheet"] = side.split_horizontal(side.height // 2)
    return {**placed, "page": side}


def _with_clocks(
    upper: Region, lower: Region, queue: int, clocks: Size
) -> tuple[Region, Region, Region]:
    """The queue, the clocks and the log. Clocks take the queue's empty rows, if it has enough."""
    wanted = ceil(clocks.height / max(1, upper.width // clocks.width))
    if wanted <= upper.height - BORDER - max(1, queue):
        return *upper.split_horizontal(upper.height - wanted), lower
    wanted = ceil(clocks.height / max(1, lower.width // clocks.width))
    spare = lower.height - _LEAST_LOG_ROWS
    return upper, *lower.split_horizontal(max(1, min(wanted, spare, lower.height // 3)))


def _queue_panes(upper: Region, needs: Needs) -> Regions:
    """The wounds' share gives way to long names, down to what a usual track takes."""
    narrow, placed = upper.width < _NARROW, {}
    reserves = 0
    if needs.reserves:
        reserves = 14 if narrow else _RESERVES_WIDTH
    spare = upper.width - reserves - needs.names - _BESIDE_NAMES
    wounds = 22 if narrow else max(_WOUNDS_WIDTH, min(upper.width * 3 // 8, spare))
    upper, placed["wounds"] = upper.split_vertical(max(0, upper.width - wounds))
    if reserves:
        upper, placed["reserves"] = upper.split_vertical(max(0, upper.width - reserves))
    return {"initiative": upper, **placed}
