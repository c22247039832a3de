"""The log played back. It reads the dice that fell, and never rolls or writes to the campaign."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual.timer import Timer
from textual.worker import Worker

from engine.base.paths import typed_path
from engine.history.corrections.revision import require_step
from engine.history.landmarks import Landmark, has, seek
from engine.language.kinds import Number
from engine.language.scope import Scope
from engine.language.tokens import Word
from engine.model.events import Joined, SheetWritten
from engine.storage.campaign import Campaign, create_campaign
from presentation.base.i18n import N_, _
from presentation.base.spans import Row, Span, Tone, day, dotted
from presentation.log.differences import differences
from presentation.phrases import session_name
from tui.dialogs.ask import TextQuestion
from tui.dialogs.dialog import Hint
from tui.dialogs.picker import Item, Picker
from tui.dialogs.scenes import scene_items
from tui.keys import Keymap, Press
from tui.panes.cells import wrapped
from tui.screens.base_screen import Actions, BaseScreen
from tui.screens.campaign_screen import CampaignScreen
from tui.screens.playback import Playback, Search, timeline_row

_SPEEDS = (0.5, 1, 2, 4, 8)
"""Steps a second."""
_STRIDES = {
    "turn": N_("turn"),
    "sequence": N_("sequence"),
    "fight": N_("fight"),
    "scene": N_("scene"),
    "session": N_("session"),
}
_KEY_SECONDS = 0.05
"""How long reading the log pauses after a key, so that the key is drawn at full speed."""
_SIGNS = {Landmark.FIGHT: "┬", Landmark.SESSION: "┃"}


class Replay(CampaignScreen):
    def __init__(
        self,
        keymap: Keymap,
        campaign: Campaign,
        step: int,
        what_if: Callable[[Path], BaseScreen],
        *,
        from_table: bool = False,
        public: bool = False,
    ) -> None:
        """`what_if` gives the screen on which a fork is played."""
        # The table underneath keeps following the file; the replay stays as it was opened.
        self._timeline = timeline = campaign.timeline.copy()
        self._path, self._what_if, self._from_table = campaign.path, what_if, from_table
        self.public, self._playback = public, Playback(timeline, public=public)
        self._last = len(self._playback.steps)
        super().__init__(keymap, self._playback.view(0), campaign.path.stem)
        self._marks = {
            number: sign
            for landmark, sign in _SIGNS.items()
            for number, each in enumerate(self._playback.steps, 1)
            if has(each, landmark.value)
        }
        self._speed, self._sought = 1, ""
        self._search = Search(self._playback.narrator)
        self._player: Timer | None = None
        self._reader: Worker[None] | None = None
        self._key_pressed = False
        self._go(min(step, self._last))

    def status(self) -> Row:
        text = dotted(_("REPLAY · read-only"), _("players' view") if self.public else "")
        return (Span(f" {text} ", Tone.PICKED),)

    def offered(self) -> Sequence[str]:
        leave = "back" if self._from_table else "quit"
        return ["play", "search", "filter", "fork", leave, "go", "scenes", "swap", "help"]

    def hints(self) -> list[Hint]:
        step = Hint(self.keymap.keys("step_on")[0], _("Step"), self._both_ways("step"))
        return super().hints() if self.dialog else [step, *super().hints()]

    def actions(self) -> Actions:
        jumps = {
            f"{landmark.name.lower()}_{way}": partial(self._jump, landmark, direction)
            for landmark in Landmark
            if landmark is not Landmark.SCENE or self._has_scenes
            for way, direction in (("on", 1), ("back", -1))
        }
        own: Actions = {
            "step_on": partial(self._step, 1),
            "step_back": partial(self._step, -1),
            **jumps,
            "first": partial(self._go, 0),
            "last": partial(self._go, self._last),
            "go": lambda: self.open(TextQuestion(_("Go to"), _("Which step?"), self._go_to_typed)),
            "play": self._toggle,
            "faster": partial(self._pace, 1),
            "slower": partial(self._pace, -1),
            "search": self._ask_search,
            "match_on": partial(self._find, 1),
            "match_back": partial(self._find, -1),
            **({} if self.public else {"filter": self._ask_filter, "fork": self._ask_fork}),
            **({"scenes": self._choose_scene} if self.view.state.elsewhere else {}),
        }
        shared = {id: action for id, action in super().actions().items() if id != "fold_up"}
        return {**own, **shared, "back": self._leave}

    def pick_step(self, number: int) -> None:
        self._go(number)

    def go_to_scene(self, name: str) -> None:
        self._go(self._position, name)

    def press(self, press: Press) -> None:
        self._search.cancel()
        self._key_pressed = True
        super().press(press)

    def guidance(self, width: int) -> list[Row]:
        step, state, steps = self._position, self.view.state, self._playback.steps
        pace = _("playing, speed {speed}") if self._player else _("paused, speed {speed}")
        time = steps[step - 1].time.astimezone() if step else None
        where = dotted(
            _("step {step} of {last}").format(step=step, last=len(steps)),
            pace.format(speed=f"×{_SPEEDS[self._speed]:g}"),
            session_name(state.session, state.session_title) if state.session else "",
            f"{day(time)} {time:%H:%M}" if time else "",
        )
        before = (self.board.former or self.view).state
        changes = Span(" " + dotted(*differences(before, state)), Tone.NOTE)
        return [
            timeline_row(step, len(steps), self._marks, width, self._go),
            (Span(" " + where, Tone.DIM),),
            *(wrapped(self.message, width) or [(changes,)]),
        ]

    def summary(self) -> Row:
        """The ways to move are of more use here than a sheet's figures."""
        row: Row = ()
        for id, label in _STRIDES.items():
            if id == "scene" and not self._has_scenes:
                continue
            row += (Span(f" {self._both_ways(id)}", Tone.ACCENT), Span(f" {_(label)} ", Tone.DIM))
        return row

    @property
    def _position(self) -> int:
        return self._playback.position_of(self.view.step)

    @property
    def _has_scenes(self) -> bool:
        return bool(self._timeline.state.elsewhere) and not self.public

    def _both_ways(self, id: str) -> str:
        return "/".join(self.keymap.shown(f"{id}_{way}") for way in ("back", "on"))

    def _go(self, position: int, scene: str | None = None) -> None:
        view = self._playback.view(position, scene)
        self.board.former = self._playback.view(max(0, position - 1), view.state.current)
        self.show(view)
        self.board.log.follow()
        self.board.log.picked = view.step or None

    def _go_to_typed(self, text: str) -> None:
        step = Number(0, 999_999_999).read_one(Word(text), Scope(self.view.state))
        if not self.public:
            require_step(self._timeline, step, least=0)
        self._go(min(step, self._last))

    def _step(self, direction: int) -> None:
        """To the nearest step that the filter lets through."""
        end = self._last if direction > 0 else 0
        numbers = range(self._position + direction, end, direction)
        self._go(next((n for n in numbers if self.board.log.shows(self.view, n)), end))

    def _jump(self, landmark: Landmark, direction: int) -> None:
        self._go(seek(self._playback.steps, self._position, landmark, direction))

    def _toggle(self) -> None:
        if self._player:
            self._player.stop()
            self._player = None
            return
        if self._position == self._last:
            self._go(0)
        self._player = self.set_interval(1 / _SPEEDS[self._speed], partial(self.act, self._advance))

    def _advance(self) -> None:
        if self.dialog is None:
            self._step(1)
        if self._player and self._position == self._last:
            self._toggle()

    def _pace(self, change: int) -> None:
        self._speed = max(0, min(self._speed + change, len(_SPEEDS) - 1))
        if self._player:
            self._toggle()
            self._toggle()

    def _ask_search(self) -> None:
        def search(text: str) -> None:
            self._sought = text
            self._find(1)

        self.open(TextQuestion(_("Search"), _("Find the next step that says:"), search))
        self._reader = self._reader or self.run_worker(self._read_on())

    async def _read_on(self) -> None:
        """Puts the log into words between keys, starting while the search is being typed."""
        while self._search.work():
            pause, self._key_pressed = _KEY_SECONDS * self._key_pressed, False
            await asyncio.sleep(pause)

    def _find(self, direction: int) -> None:
        if self._sought:
            self.message = [Span(_("Searching… Any key stops."), Tone.NOTE)]
            self._search.start(self._sought, self.view.step, direction, self._found)
        else:
            self._ask_search()

    def _found(self, number: int | None) -> None:
        text = _("{next} and {back} find the others.") if number else _("No step says “{text}”.")
        keys = {"next": self.keymap.shown("match_on"), "back": self.keymap.shown("match_back")}
        self.message = [Span(text.format(text=self._sought, **keys), Tone.NOTE)]
        self._go(self._playback.position_of(number or self.view.step))
        self.repaint_soon()

    def _choose_scene(self) -> None:
        self.open(Picker(_("Scenes"), scene_items(self.view.state, self.go_to_scene)))

    def _ask_filter(self) -> None:
        def show_only(who: str | None) -> None:
            self.board.log.only = who

        events = (event for step in self._timeline.steps for event in step.events)
        people = dict.fromkeys(e.who for e in events if isinstance(e, SheetWritten | Joined))
        items = [Item(self.view.state.name(who), "", partial(show_only, who)) for who in people]
        self.open(Picker(_("Filter"), [Item(_("Everyone"), "", partial(show_only, None)), *items]))

    def _ask_fork(self) -> None:
        step = self.view.step

        def fork(text: str) -> None:
            if self._player:
                self._toggle()
            path = typed_path(text)
            create_campaign(path, self._timeline.steps[:step])
            self.app.push_screen(self._what_if(path))

        question = _("Play on from step {step}, in a copy of the campaign. Its file:").format(
            step=step
        )
        self.open(TextQuestion(_("What if"), question, fork, f"{self._path.stem}-{step}.toml"))

    def _leave(self) -> None:
        if self._from_table:
            self.app.pop_screen()
        else:
            self.app.exit()
