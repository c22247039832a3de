"""The log played back. It reads the dice that fell, and never rolls or writes to the campaign."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual.timer import Timer

from engine.base.paths import typed_path
from engine.history.landmarks import Landmark, has
from engine.storage.campaign import Campaign, create_campaign
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, day, dotted
from presentation.log.differences import differences
from presentation.phrases import session_name
from tui.dialogs.ask import TextQuestion
from tui.dialogs.dialog import Hint
from tui.dialogs.picker import Picker
from tui.dialogs.scenes import scene_items
from tui.keys import Keymap
from tui.panes.cells import wrapped
from tui.screens.base_screen import Actions, BaseScreen
from tui.screens.browsing import Browser
from tui.screens.playback import timeline_row

_SPEEDS = (0.5, 1, 2, 4, 8)
"""Steps a second."""
_SIGNS = {Landmark.FIGHT: "┬", Landmark.SESSION: "┃"}


class Replay(Browser):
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
        super().__init__(keymap, campaign, public=public)
        self._path, self._what_if, self._from_table = campaign.path, what_if, from_table
        self._marks = {
            number: sign
            for landmark, sign in _SIGNS.items()
            for number, each in enumerate(self._playback.steps, 1)
            if has(each, landmark.value)
        }
        self._speed = 1
        self._player: Timer | None = None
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

    def landmarks(self) -> Sequence[Landmark]:
        has_scenes = bool(self._timeline.state.elsewhere) and not self.public
        return [each for each in Landmark if each is not Landmark.SCENE or has_scenes]

    def actions(self) -> Actions:
        own: Actions = {
            **self.moves(),
            "play": self._toggle,
            "faster": partial(self._pace, 1),
            "slower": partial(self._pace, -1),
            **({} if self.public else {"fork": self._ask_fork}),
            **({"scenes": self._choose_scene} if self.view.state.elsewhere else {}),
        }
        shared = {id: action for id, action in super().actions().items() if id != "fold_up"}
        return {**own, **shared, "back": self._leave}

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

    def _go(self, position: int, scene: str | None = None) -> None:
        self.board.log.follow()
        super()._go(position, scene)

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

    def _choose_scene(self) -> None:
        self.open(Picker(_("Scenes"), scene_items(self.view.state, self.go_to_scene)))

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
