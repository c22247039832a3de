"""What the table, the seats, the players' view and the replay share: a board and their parts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol

from rich.cells import cell_len
from textual.geometry import Region, Size

from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.standing import headline_parts
from tui.dialogs.dialog import Hint
from tui.dialogs.page import Page, live_text
from tui.dialogs.picker import Item
from tui.keys import Keymap, Press
from tui.panes.cells import spread, width_of, wrapped
from tui.panes.elsewhere import elsewhere_row
from tui.panes.remarks import summary_row
from tui.panes.view import View
from tui.screens.base_screen import Actions, BaseScreen
from tui.screens.dashboard import Dashboard
from tui.screens.layout import DOCK_ROWS, Regions, above, campaign_regions, is_wide

if TYPE_CHECKING:
    from engine.language.grammar import Verb
    from tui.commands.commands import Commands
    from tui.map.pane import MapPane

_UNDER_CUES = 2


class Part(Protocol):
    """Something that a screen holds and that takes keys: its commands, or its map."""

    def actions(self) -> Actions: ...

    def press(self, press: Press) -> bool:
        """Whether it took the key, ahead of every action."""

    def hints(self) -> list[Hint]:
        """The footer, while it takes the keys."""

    def dock_rows(self, width: int) -> list[Row]:
        """What it has to say under the panes, if anything."""

    def refreshed(self) -> None:
        """The campaign has moved."""


class CampaignScreen(BaseScreen):
    def __init__(self, keymap: Keymap, view: View, name: str) -> None:
        super().__init__(keymap)
        self.board = Dashboard(self, view, self.pick_step, self._figure, self.view_stash)
        self._campaign_name = name
        self.player: Commands | None = None
        """None on a screen that only watches."""
        self._map: MapPane | None = None
        self._map_wanted = True
        self.pane("map", self._paint_map, self._scroll_map)
        self.pane("title", self._paint_title)
        self.pane("elsewhere", self._paint_elsewhere)
        self.pane("dock", self._paint_dock)

    # What each screen may change

    def status(self) -> Row:
        """The right end of the title."""
        return ()

    def summary(self) -> Row:
        """The line under the panes."""
        return summary_row(self.view, self.board.queue)

    def guidance(self, width: int) -> list[Row]:
        """The lines under the summary, when no part has anything to say."""
        return wrapped(self.message, width)

    def cue_rows(self, width: int, most: int) -> list[Row]:
        """What takes the summary's place, and may take some of the log's."""
        return []

    def has_page(self) -> bool:
        """Whether there is a scene's page to keep beside the map."""
        return False

    def verbs(self) -> Sequence["Verb"]:
        return ()

    def pick_step(self, number: int) -> None:
        """Answers a click in the log."""

    def go_to_scene(self, name: str) -> None:
        """Answers a click on another scene."""

    def pick_last_step(self) -> None:
        """Starts choosing a step to correct."""

    def catch_up(self) -> None:
        """Shows the campaign as it now is, on a screen that follows it."""

    def show(self, view: View) -> None:
        self.board.show(view)

    # Its parts

    @property
    def map(self) -> "MapPane | None":
        """None while the scene has no map. A campaign that never has one does not import it."""
        if self.view.state.scene.map is None:
            return None
        if self._map is None:
            from tui.map.pane import MapPane

            self._map = MapPane(self)
        return self._map

    @property
    def parts(self) -> list[Part]:
        """The first has the first say on a key."""
        return [part for part in (self.map or self._map, self.player) if part]

    # What parts rely on

    @property
    def view(self) -> View:
        return self.board.view

    @property
    def selected(self) -> str | None:
        return self.board.queue.selected

    @selected.setter
    def selected(self, who: str | None) -> None:
        self.board.queue.choose(who)

    @property
    def selection(self) -> tuple[str, ...]:
        return self.board.queue.selection

    @property
    def dock_width(self) -> int:
        return self.app.size.width - 1

    def played(self) -> None:
        self.board.log.follow()

    def palette_items(self) -> Sequence[Item]:
        keymap, actions = self.keymap, self.actions()
        stash = Item(_("Stash").lower(), _("What the party keeps in common."), self.view_stash)
        items = [stash] if self.view.state.stash.counts else []
        return items + [
            Item(
                keymap.label(id).lower(),
                _(key.summary),
                actions[id],
                keymap.shown(id),
                keywords=_(key.keywords),
            )
            for id, key in keymap.declared.items()
            if key.summary and id in actions
        ]

    # Keys

    def actions(self) -> Actions:
        queue, log = self.board.queue, self.board.log
        page = max(1, self.panes["log"].size.height - 1)
        actions: dict[str, Callable[[], object]] = {
            "up": partial(queue.move, -1),
            "down": partial(queue.move, 1),
            "page_up": partial(log.scroll, -page),
            "page_down": partial(log.scroll, page),
            "sheet": partial(self.view_sheet, self.selected),
            "back": log.follow,
            **{tab: partial(self._help, tab) for tab in ("panes", "rules", "help")},
            **super().actions(),
        }
        if any(line.several for line in queue.lines):
            actions |= {"unfold": queue.unfold, "fold_up": queue.fold_up}
        if self.map and not is_wide(self.app.size.width):
            actions["swap"] = self._toggle_map
        for part in reversed(self.parts):
            actions |= part.actions()
        return actions

    def press_at_rest(self, press: Press) -> None:
        if not any(part.press(press) for part in self.parts):
            super().press_at_rest(press)

    def paste(self, text: str) -> None:
        if taker := self.dialog or self.player:
            taker.paste(text)

    def hints(self) -> list[Hint]:
        taken = (part.hints() for part in self.parts if not self.dialog)
        return next(filter(None, taken), None) or super().hints()

    def label(self, id: str) -> str:
        if id == "walk" and self.map and not self.view.state.fight:
            return _("March")
        if id == "again" and self.view.state.in_contest:
            return _("Test again")
        if id == "end" and self.view.state.in_contest:
            return _("End contest")
        return _("Wounds") if id == "swap" and self.shows("map") else super().label(id)

    def _toggle_map(self) -> None:
        self._map_wanted = not self._map_wanted

    def _scroll_map(self, rows: int) -> None:
        if self.map:
            self.map.scroll(rows)

    def _help(self, tab: str) -> None:
        from tui.dialogs.help import help_page

        self.open(help_page(self.keymap, self.actions(), self.verbs(), self.view.state, tab))

    def view_sheet(self, who: str | None) -> None:
        if who is None:
            return
        lines = partial(self.board.sheet_lines, who)
        if self.player:
            from tui.commands.sheet_page import SheetPage

            self.open(SheetPage(self, self.player, who, lines))
        else:
            self.open(Page(self.view.state.name(who), {"": live_text(lines)}))

    def view_stash(self) -> None:
        from presentation.gear import counted

        def lines() -> list[Span]:
            return [Span(counted(*each)) for each in self.view.state.stash.counts.items()]

        if not self.dialog or self.dialog.done:
            self.open(Page(_("Stash"), {"": live_text(lines)}, tall=False))

    # Painting

    def regions(self, room: Region) -> Regions:
        dock = self._dock_height(room.size)
        needs = self.board.needs(room.width)._replace(dock=dock, page=self.has_page())
        if map := self.map:
            size = Size(map.wanted_width, map.wanted_height)
            needs = needs._replace(map=size, map_wanted=self._map_wanted or map.busy)
        return campaign_regions(room, needs)

    def _dock_height(self, room: Size) -> int:
        """Advice makes do with the usual rows, so that the panes do not move at every key."""
        cues = self.cue_rows(room.width, room.height)
        if self.message or (self.player and self.player.typing):
            return max(1, len(cues)) + len(self._dock_rows(room.width))
        return len(cues) + _UNDER_CUES if cues else DOCK_ROWS

    def kept_clear(self, placed: Regions) -> int:
        return placed["log"].y if "log" in placed else 0

    def with_dialog(self, dialog: Region) -> Regions:
        """A tall map shrinks above the attack form, so that the line of fire stays in sight."""
        map = self._planned.get("map")
        if map and self.dialog and self.dialog.beside_map and is_wide(dialog.width):
            beside = super().with_dialog(dialog.split_vertical(map.x)[0])
            return {id: region for id, region in beside.items() if id not in ("dock", "elsewhere")}
        placed = super().with_dialog(dialog)
        if "map" in placed and self._is_aiming():
            placed["map"] = above(placed["map"], dialog)
        return placed

    def _is_aiming(self) -> bool:
        try:
            return bool(self.player and self.player.aim)
        except Exception as error:
            self.mishaps.report(error)  # The map's own rows say it.
            return False

    def _dock_rows(self, width: int) -> Sequence[Row]:
        def draw() -> list[Row]:
            said = (part.dock_rows(width) for part in self.parts)
            return next(filter(None, said), None) or self.guidance(width)

        return self.rows_or_error(draw, width)

    def _paint_dock(self, width: int, height: int) -> list[Row]:
        rows = self._dock_rows(width)
        kept = len(rows) if self.message else min(len(rows), _UNDER_CUES)
        return [*(self.cue_rows(width, max(1, height - kept)) or [self.summary()]), *rows]

    def _figure(self, who: str) -> Span | None:
        return self.map.glyph(self.view, who) if self.map and self.shows("map") else None

    def _paint_map(self, width: int, height: int) -> list[Row]:
        if (map := self.map) is None:
            return []
        rows = map.rows(width, height)
        self.panes["map"].label(map.title, map.subtitle)
        return rows

    def _paint_elsewhere(self, width: int, height: int) -> list[Row]:
        return [elsewhere_row(self.view.state, width, self.go_to_scene)]

    def _paint_title(self, width: int, height: int) -> list[Row]:
        """Whose turn it is comes last, and matters most: the beginning gives way."""
        parts, status = headline_parts(self.view.state) or [self._campaign_name], self.status()
        while len(parts) > 1 and cell_len(dotted(*parts)) + 2 > width - width_of(status):
            del parts[0]
        return [spread((Span(" " + dotted(*parts), Tone.STRONG),), status, width)]
