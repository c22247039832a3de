"""The GM's table."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeAlias

from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.rules.house import Game
from engine.storage.campaign import Campaign
from presentation.base.i18n import _, in_french
from presentation.base.spans import Row, Span, Tone, day, dotted
from presentation.help.guidance import next_move, no_foe_left, useful_keys, what_is_new
from presentation.sheet import place_text
from tui.dialogs.dialog import Hint
from tui.keys import Keymap
from tui.panes.cells import wrapped
from tui.panes.view import View, gm_view
from tui.presence import is_seated
from tui.screens.base_screen import Actions
from tui.screens.campaign_screen import CampaignScreen
from tui.screens.follower import Follower
from tui.screens.layout import DOCK_ROWS
from tui.sharing import Sharing
from tui.theme import Ascii

if TYPE_CHECKING:
    from engine.language.grammar import Verb
    from engine.session.gm import GmSession
    from tui.commands.commands import Commands

OpenReplay: TypeAlias = Callable[["Table", int], object]
"""Opens the replay of a table's campaign, at a step."""

_LONG_GAP = timedelta(hours=8)
_STEPS_A_PAGE = 10


class Table(CampaignScreen):
    def __init__(
        self, keymap: Keymap, campaign: Campaign, open_replay: OpenReplay, label: str = ""
    ) -> None:
        """`label` goes in the title, before the word that says whether all is saved."""
        self.campaign = campaign
        super().__init__(keymap, self._look(), campaign.path.stem)
        self._open_replay, self._label = open_replay, label
        self.sharing = Sharing(campaign.path)
        self._follower = Follower(self, campaign, self._look)

    # The first frame waits for neither the language nor the judge. They are loaded just after it.

    @cached_property
    def session(self) -> "GmSession":
        from engine.session.gm import GmSession

        return GmSession(self.campaign, french=in_french())

    @cached_property
    def commands(self) -> "Commands":
        from tui.commands.commands import Commands

        return Commands(self, self.session, self._is_connected)

    def on_mount(self) -> None:
        self._follower.start(also=self.sharing.poll)
        self.call_after_refresh(self._start_playing)

    def act(self, action: Callable[[], object]) -> None:
        self._start_playing()
        super().act(action)

    def _start_playing(self) -> None:
        if self.player is None:
            self.player = self.commands
            self.repaint_soon()

    def on_unmount(self) -> None:
        self.sharing.stop()

    def greet(self) -> None:
        """Asks a new campaign for its game, or offers a new session after a long gap."""
        steps = self.campaign.timeline.steps
        if not self.campaign.timeline.serial:
            self._choose_game()
        elif steps and self.session.clock() - steps[-1].time > _LONG_GAP:
            text = _("Last played on {day}. Press {key} to open a new session, or just play on.")
            facts = {"day": day(steps[-1].time), "key": self.keymap.bracketed()["session"]}
            self.message.append(Span(text.format(**facts), Tone.ACCENT))

    def catch_up(self) -> None:
        self._follower.catch_up()

    def is_behind(self) -> bool:
        return self._follower.is_behind()

    def show(self, view: View) -> None:
        newcomers = [who for who in view.people if who not in self.view.state.characters]
        news = what_is_new(self.view.state, view.state, self.keymap.bracketed())
        self.message += [Span(text, Tone.WARN) for text in news]
        super().show(view)
        if len(newcomers) == 1 and not view.state.fight:
            self.selected = newcomers[0]

    def verbs(self) -> Sequence["Verb"]:
        return self.session.verbs

    def status(self) -> Row:
        if self.player and self.player.unsaved:
            return (Span(_("not saved") + " ✗ ", Tone.HARM),)
        return self._follower.status(dotted(self._label, self.sharing.summary, _("saved") + " ✓"))

    def offered(self) -> Sequence[str]:
        if self.board.log.picked:
            return ["amend", "strike", "undone", "replay", "back", "help"]
        return [*(self.player.useful() if self.player else ()), *useful_keys(self.view.state)]

    def hints(self) -> list[Hint]:
        return super().hints() if self.player or self.dialog else self.hints_for(self.offered())

    def guidance(self, width: int) -> list[Row]:
        """The next move has a line or two of its own, for which other advice gives way."""
        if self.board.log.picked:
            text = _("↑↓ pick a step. You will see what changes before confirming.")
            return wrapped(self.message or [Span(text, Tone.DIM)], width)
        if text := no_foe_left(self.view.state, self.keymap.bracketed()):
            return wrapped([*self.message, Span(text, Tone.ACCENT)], width)
        move = wrapped(self.player.move_hint() if self.player else [], width)[: DOCK_ROWS - 2]
        if said := wrapped(self.message, width):
            return said + move[: max(0, DOCK_ROWS - 1 - len(said))]
        return move + wrapped((self.player and self.player.advice(width)) or self._advice(), width)

    def _advice(self) -> list[Span]:
        state, who = self.view.state, self.selected
        texts = [next_move(state, who, self.view.due, self.keymap.bracketed())]
        if who and who in state.fighters and state.fight and who not in state.playing:
            texts.append(place_text(state, who))
        return [Span(text, Tone.DIM) for text in texts]

    def actions(self) -> Actions:
        log = self.board.log
        actions = {
            **super().actions(),
            "log": self.pick_last_step,
            "forecast": self._forecast,
            "replay": lambda: self._open_replay(self, log.picked or self.view.step),
            "scenes": self._choose_scene,
            "game": self._choose_game,
            "share": self._share,
            "export": self._export,
        }
        if (picked := log.picked) is None:
            return actions
        moves = {"up": -1, "down": 1, "page_up": -_STEPS_A_PAGE, "page_down": _STEPS_A_PAGE}
        return {
            "amend": partial(self.commands.amend, picked, log.settled_in == picked),
            "strike": partial(self.commands.strike, picked),
            "undone": self._toggle_undone,
            **actions,
            **{id: partial(self.pick_step, picked + steps) for id, steps in moves.items()},
            "log": log.follow,
        }

    def hidden_actions(self) -> Actions:
        """With no map, the map's keys offer to lay one."""
        return (
            {}
            if self.map
            else dict.fromkeys(("swap", "paint", "put", "close_in", "area"), self._lay_map)
        )

    def pick_step(self, number: int) -> None:
        if self.view.step and not self.dialog:
            log = self.board.log
            log.picked, log.settled_in = max(1, min(number, self.view.step)), None

    def pick_last_step(self) -> None:
        self.dialog = None
        self.commands.close_prompt()
        self.pick_step(self.view.step)

    def go_to_scene(self, name: str) -> None:
        self.commands.submit(Declare(cmd.GoToScene(name=name)))

    def _is_connected(self, who: str) -> bool:
        on_phones = (link.name for link in self.sharing.links if link.connected)
        return self.view.state.name(who) in on_phones or is_seated(self.campaign.path, who)

    def _look(self) -> View:
        return gm_view(self.campaign.timeline, len(self.campaign.timeline.steps))

    def _lay_map(self) -> None:
        self.commands.begin("map")

    def _toggle_undone(self) -> None:
        log = self.board.log
        log.in_full = not log.in_full
        if log.in_full:
            self._say(_("What was undone or replaced is shown."))

    def _say(self, text: str) -> None:
        self.message = [Span(text, Tone.NOTE)]

    # These dialogs are imported when opened, so that the first frame does not wait for them.

    def _choose_game(self) -> None:
        from tui.dialogs.menu import GameQuestion

        def choose(game: Game) -> None:
            if game != self.view.state.rules.game:
                self.commands.submit(Declare(cmd.SetRules(game=game)))  # type: ignore[call-arg]

        game, key = self.view.state.rules.game, self.keymap.bracketed()["game"]
        self.open(GameQuestion(game, key, choose, self.press_at_rest, self.paste))

    def _choose_scene(self) -> None:
        from tui.dialogs.scenes import SceneList, TableHooks

        hooks = TableHooks(self.open, self.commands.play_all, self.commands.begin, self._say)
        self.open(SceneList(self.session, hooks))

    def _forecast(self) -> None:
        from tui.dialogs.forecast import ForecastPage

        self.open(ForecastPage(self.view.state, self.selected))

    def _share(self) -> None:
        from tui.dialogs.share import ShareDialog

        ascii = any(isinstance(each, Ascii) for each in self.app.get_line_filters())
        self.open(ShareDialog(self.sharing, copy=self.app.copy_to_clipboard, ascii=ascii))

    def _export(self) -> None:
        from tui.dialogs.export import ExportDialog

        self.open(ExportDialog(self.session, self.app.copy_to_clipboard, self._say))
