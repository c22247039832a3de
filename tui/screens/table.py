"""The GM's table."""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeAlias

from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.queries.party import players_of
from engine.rules.geometry.squares import Square
from engine.rules.house import Game
from engine.storage.campaign import Campaign
from presentation.base.i18n import _, in_french
from presentation.base.spans import Row, Span, Tone, day, dotted, listed
from presentation.help.guidance import next_move, no_foe_left, useful_keys, what_is_new
from presentation.sheet import place_text
from tui.dialogs.dialog import Hint
from tui.keys import Keymap, Press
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
    from presentation.scene_page import Entry
    from tui.commands.commands import Commands
    from tui.panes.cues import CueBox
    from tui.panes.scene import ScenePane

OpenReplay: TypeAlias = Callable[["Table", int], object]
"""Opens the replay of a table's campaign, at a step."""

_LONG_GAP = timedelta(hours=8)


class Table(CampaignScreen):
    def __init__(
        self, keymap: Keymap, campaign: Campaign, open_replay: OpenReplay, label: str = ""
    ) -> None:
        """`label` goes in the title, before the word that says whether all is saved."""
        self.campaign = campaign
        super().__init__(keymap, self._look(), campaign.path.stem)
        self._open_replay, self._label = open_replay, label
        self.sharing = Sharing(campaign.path)
        self._cues: CueBox | None = None
        self.pane("page", self._paint_page, self._scroll_page, self._page_inputs)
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
        if self._cues and not self.dialog:
            self._cues.mark_seen()
        super().act(action)

    def _start_playing(self) -> None:
        if self.player is None:
            from tui.panes.cues import CueBox

            self.player, self._cues = self.commands, CueBox(self.campaign.timeline, self.keymap)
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

    def played(self) -> None:
        super().played()
        if self._cues:
            self._cues.drop_seen()
            self._cues.follow(self.campaign.timeline, lambda: self.session.cues)

    def show(self, view: View) -> None:
        if self._cues:
            self._cues.follow(self.campaign.timeline)
        newcomers = [who for who in view.people if who not in self.view.state.characters]
        news = what_is_new(self.view.state, view.state, self.keymap.bracketed())
        self.message += [Span(text, Tone.WARN) for text in news]
        super().show(view)
        if len(newcomers) == 1 and not view.state.fight:
            self.selected = newcomers[0]
            if view.step and isinstance(self.campaign.timeline.steps[-1].command, cmd.New):
                self.board.queue.show_selected()

    def verbs(self) -> Sequence["Verb"]:
        return self.session.verbs

    def status(self) -> Row:
        if self.player and self.player.unsaved:
            return (Span(_("not saved") + " ✗ ", Tone.HARM),)
        return self._follower.status(dotted(self._label, self.sharing.summary, _("saved") + " ✓"))

    def offered(self) -> Sequence[str]:
        return [*(self.player.useful() if self.player else ()), *useful_keys(self.view.state)]

    def hints(self) -> list[Hint]:
        return super().hints() if self.player or self.dialog else self.hints_for(self.offered())

    def guidance(self, width: int) -> list[Row]:
        """The next move has a line or two of its own, for which other advice gives way."""
        if text := no_foe_left(self.view.state, self.keymap.bracketed()):
            refused = any(line.tone is Tone.HARM for line in self.message)
            advice = [] if refused else [Span(text, Tone.ACCENT)]
            return wrapped([*self.message, *advice], width)
        move = wrapped(self.player.move_hint() if self.player else [], width)[: DOCK_ROWS - 2]
        said, rolls = wrapped(self.message, width), self.view.state.rolls
        advice = self.player.advice(width) if self.player and (rolls or not said) else []
        if said and advice:  # Space stops before a blow lands, so that these odds are seen.
            return said + wrapped(advice, width)[: max(1, DOCK_ROWS - 1 - len(said))]
        if said:
            return said + move[: max(0, DOCK_ROWS - 1 - len(said))]
        return move + wrapped(advice or self._advice(), width)

    def _spoils(self) -> Mapping[str, int]:
        """What the fallen foes carried, while the recap of their fight is shown."""
        if not self.view.recap:
            return {}
        from engine.queries.gear import spoils

        return {each.name: each.count for each in spoils(self.view.state)}

    def _advice(self) -> list[Span]:
        if spoils := self._spoils():
            from presentation.gear import counted

            text = _("The fallen carried {things}. {key} puts it all in the stash.")
            things = listed(counted(*each) for each in spoils.items())
            return [Span(text.format(things=things, key=self.keymap.bracketed()["ok"]), Tone.GOOD)]
        state, who = self.view.state, self.selected
        texts = [next_move(state, who, self.view.due, self.keymap.bracketed())]
        if who and who in state.fighters and state.fight and who not in state.playing:
            texts.append(place_text(state, who))
        return [Span(text, Tone.DIM) for text in texts]

    def actions(self) -> Actions:
        state = self.view.state
        actions = {
            **super().actions(),
            "log": self.pick_last_step,
            "forecast": self._forecast,
            "replay": lambda: self._open_replay(self, self.view.step),
            "scenes": self._choose_scene,
            "page": self._open_page,
            "back": self._back,
            "game": self._choose_game,
            "share": self._share,
            "export": self._export,
        }
        if self._spoils():
            actions["ok"] = partial(self.play, cmd.Loot())
        if self._cues and (hidden := self._cues.unrevealed(state)):
            reveal = cmd.Reveal(person=hidden[0], others=tuple(hidden[1:]))
            actions["unmask"] = partial(self.play, reveal)
        elif self._would_unmask():
            actions["unmask"] = lambda: self.commands.begin(cmd.Unmask.verb)
        elif not any(state.characters[who].concealed for who in state.lineup):
            actions["unmask"] = partial(self._say, _("Nobody here is hidden or masked."))
        if not state.clocks:
            actions["tick"] = lambda: self.commands.begin(cmd.SetClock.verb)
        return actions

    def _would_unmask(self) -> bool:
        """Whether someone in sight has an alias, and nobody hidden is attacking or selected."""
        state = self.view.state
        in_sight = [who for who in state.lineup if not state.characters[who].concealed]
        if not any(state.characters[who].alias for who in in_sight):
            return False
        meant = {self.selected, *(roll.who for roll in state.rolls)}.intersection(state.lineup)
        return meant <= set(in_sight)

    def hidden_actions(self) -> Actions:
        """With no map, the map's keys offer to lay one."""
        return (
            {}
            if self.map
            else dict.fromkeys(("swap", "paint", "put", "close_in", "area"), self._lay_map)
        )

    def pick_step(self, number: int | None) -> None:
        """Opens the list for mending, on that step or on the last thing done."""
        from tui.screens.mending import Mending

        if self.view.step and not self.dialog:
            self.app.push_screen(Mending(self.keymap, self.session, self.commands.commit, number))

    def pick_last_step(self) -> None:
        self.dialog = None
        self.commands.close_prompt()
        self.pick_step(None)

    def go_to_scene(self, name: str) -> None:
        self.play(cmd.GoToScene(name=name))

    def play(self, command: cmd.Command) -> None:
        self.commands.submit(Declare(command))

    def _back(self) -> None:
        self.board.log.follow()
        if self._cues:
            self._cues.drop_seen()

    # What was prepared

    def cue_rows(self, width: int, most: int) -> list[Row]:
        return self._cues.rows(self.view.state, width, most) if self._cues else []

    def has_page(self) -> bool:
        """An NPC's notes are not enough: those of the bestiary would bring it to any fight."""
        scene = self.view.state.scene
        if scene.text or scene.map is None:
            return bool(scene.text)
        return bool(scene.map.grid.labels) or any(mark.hidden for mark in scene.map.marks)

    def point_at(self, entry: "Entry") -> None:
        """Selects those of a page's entry, and puts the map's cursor on its square."""
        if entry.people:
            self.selected = entry.people[0]
        self.look_at(entry.square)

    def look_at(self, square: Square | None) -> None:
        """None takes the map's cursor away."""
        if self.map and square:
            self.map.look_at(square)
        elif self.map:
            self.map.press(Press("escape"))

    @cached_property
    def _page(self) -> "ScenePane":
        from tui.panes.scene import ScenePane

        return ScenePane(self._click_page)

    def _click_page(self, entry: "Entry") -> None:
        if self.dialog is None:
            self.point_at(entry)

    def _scroll_page(self, rows: int) -> None:
        self._page.scroll(rows)

    def _page_inputs(self) -> object:
        return self.view, self._page.first

    def _paint_page(self, width: int, height: int) -> list[Row]:
        rows, more = self._page.rows(self.view, width, height)
        title = f"{self.keymap.label('page')} [{self.keymap.shown('page')}]"
        self.panes["page"].label(title, "↓" if more else "")
        return rows

    def _open_page(self) -> None:
        from tui.dialogs.scene_page import ScenePage

        cues = self._cues.cues if self._cues else []
        cursor = self.map.cursor if self.map else None
        self.open(ScenePage(self, cursor, start=cues[0].square if cues else None))

    def _is_connected(self, who: str) -> bool:
        state = self.view.state
        on_phones = [link.name for link in self.sharing.links if link.connected]
        return any(
            state.name(seat) in on_phones or is_seated(self.campaign.path, seat)
            for seat in players_of(state, who)
        )

    def _look(self) -> View:
        return gm_view(self.campaign.timeline, len(self.campaign.timeline.steps))

    def _lay_map(self) -> None:
        self.commands.begin("map")

    def _say(self, text: str) -> None:
        self.message = [Span(text, Tone.NOTE)]

    # These dialogs are imported when opened, so that the first frame does not wait for them.

    def _choose_game(self) -> None:
        from tui.dialogs.menu import GameQuestion

        def choose(game: Game) -> None:
            if game != self.view.state.rules.game:
                self.play(cmd.SetRules(game=game))  # type: ignore[call-arg]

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
