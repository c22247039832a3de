"""Moving along the log, with the panes at the step reached: for the replay and for mending."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial

from textual.worker import Worker

from engine.history.landmarks import Landmark, seek
from engine.history.timeline import Timeline
from engine.language.kinds import Number
from engine.language.scope import Scope
from engine.language.tokens import Word
from engine.model.events import Joined, SheetWritten
from engine.storage.campaign import Campaign
from presentation.base.i18n import N_, _
from presentation.base.spans import Row, Span, Tone
from tui.dialogs.ask import TextQuestion
from tui.dialogs.picker import Item, Picker
from tui.keys import Keymap, Press
from tui.screens.base_screen import Actions
from tui.screens.campaign_screen import CampaignScreen
from tui.screens.playback import Playback, Search

_STRIDES = {
    Landmark.TURN: N_("turn"),
    Landmark.SEQUENCE: N_("sequence"),
    Landmark.FIGHT: N_("fight"),
    Landmark.SCENE: N_("scene"),
    Landmark.SESSION: N_("session"),
}
_KEY_SECONDS = 0.05
"""How long reading the log pauses after a key, so that the key is drawn at full speed."""


class Browser(CampaignScreen):
    def __init__(self, keymap: Keymap, campaign: Campaign, *, public: bool = False) -> None:
        self.public = public
        self._reader: Worker[None] | None = None
        self._load(campaign.timeline)
        super().__init__(keymap, self._playback.view(0), campaign.path.stem)
        self._sought = ""
        self._key_pressed = False

    def landmarks(self) -> Sequence[Landmark]:
        """Those that have their keys here."""
        raise NotImplementedError

    def _load(self, timeline: Timeline) -> None:
        """It is copied, since the table underneath keeps following the file."""
        self._timeline = timeline.copy()
        self._playback = Playback(self._timeline, public=self.public)
        self._last = len(self._playback.steps)
        self._search = Search(self._playback.narrator)
        if self._reader:
            self._reader.cancel()
            self._reader = None

    def moves(self) -> Actions:
        jumps = {
            f"{landmark.name.lower()}_{way}": partial(self._jump, landmark, direction)
            for landmark in self.landmarks()
            for way, direction in (("on", 1), ("back", -1))
        }
        return {
            "step_on": partial(self._step, 1),
            "step_back": partial(self._step, -1),
            **jumps,
            "first": partial(self._go, 0),
            "last": partial(self._go, self._last),
            "go": lambda: self.open(TextQuestion(_("Go to"), _("Which step?"), self._go_to_typed)),
            "search": self._ask_search,
            "match_on": partial(self._find, 1),
            "match_back": partial(self._find, -1),
            **({} if self.public else {"filter": self._ask_filter}),
        }

    def summary(self) -> Row:
        """The ways to move are of more use here than a sheet's figures."""
        row: Row = ()
        for landmark in self.landmarks():
            row += stride(self._both_ways(landmark.name.lower()), _(_STRIDES[landmark]))
        return row

    def pick_step(self, number: int) -> None:
        self._go(number)

    def go_to_scene(self, name: str) -> None:
        self._go(self._position, name)

    def press(self, press: Press) -> None:
        self._search.cancel()
        self._key_pressed = True
        super().press(press)

    @property
    def _position(self) -> int:
        return self._playback.position_of(self.view.step)

    def _both_ways(self, id: str) -> str:
        return "/".join(self.keymap.shown(f"{id}_{way}") for way in ("back", "on"))

    def _go(self, position: int, scene: str | None = None) -> None:
        view = self._playback.view(position, scene)
        self.board.former = self._playback.view(max(0, position - 1), view.state.current)
        self.show(view)
        self.board.log.picked = view.step or None

    def _go_to_typed(self, text: str) -> None:
        step = Number(0, 999_999_999).read_one(Word(text), Scope(self.view.state))
        if not self.public:
            self._timeline.require_step(step, least=0)
        self._go(min(step, self._last))

    def _step(self, direction: int) -> None:
        self._go(next(self._shown_from_here(direction), self._last if direction > 0 else 0))

    def _shown_from_here(self, direction: int) -> Iterator[int]:
        """The positions that the filter lets through, the nearest first."""
        end = self._last + 1 if direction > 0 else 0
        positions = range(self._position + direction, end, direction)
        return (each for each in positions if self.board.log.shows(self.view, each))

    def _jump(self, landmark: Landmark, direction: int) -> None:
        steps, position = self._playback.steps, self._position
        position = seek(steps, position, landmark, direction)
        # With a filter, the turns are that character's.
        while landmark is Landmark.TURN and 0 < position < self._last:
            if self.board.log.shows(self.view, position):
                break
            position = seek(steps, position, landmark, direction)
        self._go(position)

    def _ask_search(self) -> None:
        def search(text: str) -> None:
            self._sought = text
            self._find(1)

        self.open(TextQuestion(_("Search"), _("Find the next step that says:"), search))
        self._start_reading()

    def _start_reading(self) -> None:
        self._reader = self._reader or self.run_worker(self._read_on)

    async def _read_on(self) -> None:
        """Puts the log into words between keys, starting while the search is being typed."""
        while self._search.work():
            pause = _KEY_SECONDS if self._key_pressed else 0
            self._key_pressed = False
            await asyncio.sleep(pause)

    def _find(self, direction: int) -> None:
        if self._sought:
            self.message = [Span(_("Searching… Any key stops."), Tone.NOTE)]
            self._search.start(self._sought, self.view.step, direction, self._found)
            self._start_reading()
        else:
            self._ask_search()

    def _found(self, number: int | None) -> None:
        text = _("{next} and {back} find the others.") if number else _("No step says “{text}”.")
        keys = {"next": self.keymap.shown("match_on"), "back": self.keymap.shown("match_back")}
        self.message = [Span(text.format(text=self._sought, **keys), Tone.NOTE)]
        self._go(self._playback.position_of(number or self.view.step))
        self.repaint_soon()

    def _ask_filter(self) -> None:
        def show_only(who: str | None) -> None:
            self.board.log.only = who

        events = (event for step in self._timeline.steps for event in step.events)
        people = dict.fromkeys(e.who for e in events if isinstance(e, SheetWritten | Joined))
        items = [Item(self.view.state.name(who), "", partial(show_only, who)) for who in people]
        self.open(Picker(_("Filter"), [Item(_("Everyone"), "", partial(show_only, None)), *items]))


def stride(keys: str, label: str) -> Row:
    return Span(f" {keys}", Tone.ACCENT), Span(f" {label} ", Tone.DIM)
