"""The first screen of bare `aubaine`: recent campaigns, a new one, the demos, an adventure."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from textual.geometry import Region

from engine.base.paths import typed_path
from engine.importers.shipped import shipped
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign, create_campaign
from presentation.base.i18n import _, in_french
from presentation.base.spans import Row, Span, Tone, day, dotted
from tui.dialogs.ask import TextQuestion
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.picker import Item, Picker
from tui.keys import Keymap, Press
from tui.panes.cells import wrapped
from tui.recent import recent_campaigns
from tui.screens.base_screen import BaseScreen
from tui.screens.layout import Regions

Demo: TypeAlias = Literal["demo", "wastburg", "chronicle"]
"""The name of a shipped campaign."""

_BANNER_ROWS = 8


class Choice(NamedTuple):
    """A campaign to play or, with no file, a demo."""

    file: Path | None = None
    demo: Demo = "demo"


class Launcher(BaseScreen):
    def __init__(self, keymap: Keymap) -> None:
        super().__init__(keymap)
        self.choice: Choice | None = None
        self.pane("banner", self._paint_banner)
        self._menu()

    def regions(self, room: Region) -> Regions:
        return {"banner": room}

    def kept_clear(self, placed: Regions) -> int:
        return _BANNER_ROWS

    def press(self, press: Press) -> None:
        at_menu = isinstance(self.dialog, Picker)
        super().press(press)
        if self.dialog is None and at_menu:
            self.app.exit()
        elif self.dialog is None:
            self._menu()

    def hints(self) -> list[Hint]:
        *hints, close = super().hints()
        return [*hints, Hint("escape", _("Quit")) if isinstance(self.dialog, Picker) else close]

    def _menu(self) -> None:
        items = [
            Item(path.stem, _where(path), partial(self._choose, Choice(path)))
            for path in recent_campaigns()
        ]
        others: Sequence[tuple[str, str, Choice]] = (
            (_("Demo"), _("An ambush in progress, on a scratch copy"), Choice()),
            (_("Wastburg demo"), _("An evening of questions"), Choice(demo="wastburg")),
            (_("Demo replay"), _("A finished campaign, step by step"), Choice(demo="chronicle")),
        )
        items.append(Item(_("New campaign"), _("Start from an empty table"), self._ask_name))
        items += [Item(name, text, partial(self._choose, choice)) for name, text, choice in others]
        adventure = partial(self._ask_name, _("The Heron's Light"), _set_up_adventure)
        items.append(
            Item(_("Adventure"), _("The Heron's Light: four scenes, ready to play"), adventure)
        )
        self._open_below_banner(Picker(_("Campaigns"), items))

    def _ask_name(
        self, name: str = "", set_up: Callable[[Path], object] = lambda path: None
    ) -> None:
        def create(text: str) -> None:
            path = typed_path(text if text.endswith(".toml") else f"{text}.toml")
            create_campaign(path, ())
            set_up(path)
            self._choose(Choice(path))

        question = _("What is it called? It will be saved in the current folder, at every step.")
        self._open_below_banner(TextQuestion(_("New campaign"), question, create, name))

    def _open_below_banner(self, dialog: Dialog) -> None:
        dialog.height = 0
        self.open(dialog)

    def _choose(self, choice: Choice) -> None:
        self.choice = choice
        self.app.exit()

    def _paint_banner(self, width: int, height: int) -> list[Row]:
        pitch = _("An encounter manager for Cadwallon and Wastburg game masters.")
        return [
            (),
            (Span("  ◆ A U B A I N E", Tone.ACCENT),),
            *wrapped([Span(pitch, Tone.DIM), Span(""), *self.message], width, "    "),
        ]


def _set_up_adventure(path: Path) -> None:
    """Import the shipped adventure and the model roster's party, and bring them to its start."""
    from engine.importers.roster import load_roster, read_roster

    french = in_french()
    session = GmSession(Campaign.open(path), french=french)
    roster = read_roster(shipped("roster", french=french))
    party = tuple(sheet for sheet in roster if sheet.player and sheet.attitudes)
    adventure = load_roster(shipped("heron", french=french))
    start = adventure.scenes[0].name
    truth = _(
        "The Heron is the harbourmistress herself. The way to her leads from the Tavern to the "
        "Quay, the Cellars and the Lighthouse. What is prepared comes up as the party finds it."
    )
    for command in (
        cmd.Import(
            source=_("The Heron's Light"),
            sheets=party + adventure.sheets,
            scenes=adventure.scenes,
            clocks=adventure.clocks,
        ),
        cmd.Session(title=_("The Heron's Light")),
        cmd.GoToScene(name=start),
        cmd.Secret(text=truth),
        cmd.Send(people=tuple(sheet.name for sheet in party)),
    ):
        session.submit(Declare(command))


def _where(path: Path) -> str:
    return dotted(day(datetime.fromtimestamp(path.stat().st_mtime)), str(path.parent))
