"""Everything that plays from a screen: the verbs' keys, their forms, the prompt and corrections.

Its parts are imported when first needed, so that the first frame does not wait for them.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from engine.base.refusal import Refusal
from engine.language.grammar import Verb
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.entries import Entry
from engine.model.requests import Declare, Mend, Redo, Request, Undo
from engine.session.gm import GmSession
from engine.storage.faults import FileFault
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.log.undos import tell_entry
from tui.commands.host import Host
from tui.commands.suggestions import Suggestions
from tui.dialogs.dialog import Hint
from tui.dialogs.odds_preview import OddsPreview
from tui.keys import Press, key_of

if TYPE_CHECKING:
    from engine.session.seat import Seat
    from engine.tactics import Move
    from tui.commands.corrections import Corrections
    from tui.commands.moves import Moves
    from tui.commands.opener import Opener
    from tui.commands.prompt import Prompt
    from tui.forms.real_dice import DiceWanted

_PAST_THE_PROMPT = ("help", "rules", "palette", "undo", "redo", "page_up", "page_down")
"""Those of their keys that are not letters still work while the prompt is open."""


class Commands:
    def __init__(
        self,
        host: Host,
        session: "GmSession | Seat",
        is_connected: Callable[[str], bool] = lambda _who: False,
    ) -> None:
        """`is_connected` says whether that character's phone or seat is."""
        self._host, self.session, self._is_connected = host, session, is_connected
        self.unsaved = False
        """Whether the last attempt to play failed on the file."""
        self._saved = False
        """Set while the screen takes in its own step: the dialog that made it is about to close."""
        self._odds = OddsPreview(session, host.repaint_soon)
        self._suggestions = Suggestions(host, session, self._odds)

    # What the screen asks

    def actions(self) -> Mapping[str, Callable[[], object]]:
        """By key id."""
        return self._actions

    @cached_property
    def _actions(self) -> Mapping[str, Callable[[], object]]:
        actions: dict[str, Callable[[], object]] = {
            id: partial(self.begin, verb)
            for verb in self.session.verbs
            if (id := key_of(verb.name))
        }
        actions |= {
            "again": lambda: self._opener.again(),
            "all_answer": lambda: self._opener.all_answer(),
            "riposte": lambda: self._opener.riposte(),
            "spend": lambda: self._opener.spend(),
            "palette": lambda: self._opener.palette(),
            "prompt": self._open_prompt,
        }
        if self.session.public:
            return actions
        return actions | {
            "undo": partial(self._take_back, Undo),
            "redo": partial(self._take_back, Redo),
            "unmask": lambda: self._opener.unmask(),
            "play_move": lambda: self._moves.play(),
            "change_move": lambda: self._moves.change(),
            "fight": self._fight,
            **{kind.verb: partial(self._answer, kind) for kind in (cmd.React, cmd.Defend)},
            "session": self._new_session,
            "yield": lambda: self._opener.give_up(),
        }

    def press(self, press: Press) -> bool:
        """Whether the prompt took the key."""
        if not self.typing:
            return False
        if not press.letter and self._host.keymap.find(press.key, _PAST_THE_PROMPT):
            return False
        self._prompt.press(press)
        return True

    def paste(self, text: str) -> None:
        if self._prompt.editor.text or not self._opener.import_pasted(text):
            self._prompt.paste(text)

    def dock_rows(self, width: int) -> list[Row]:
        return self._prompt.rows(width) if self.typing else []

    def advice(self, width: int) -> list[Span]:
        """What is worth doing about the open rolls, or before the next attack."""
        return self._suggestions.lines(width)

    def move_hint(self) -> list[Span]:
        return self._moves.hint() if self.move else []

    @property
    def move(self) -> "Move | None":
        """What `go` would play, once it is known."""
        return (
            self._moves.move
            if self.session.scope().state.fight and not self.session.public
            else None
        )

    def hints(self) -> list[Hint]:
        keys = {"enter": _("Do it"), "tab": _("Complete"), "up": _("Recall"), "f1": _("Help")}
        return [*map(Hint, keys, keys.values()), Hint("escape", _("Close"))] if self.typing else []

    def useful(self) -> list[str]:
        """The ids of the keys worth showing first just now."""
        return self._suggestions.keys()

    @property
    def typing(self) -> bool:
        return "_prompt" in vars(self) and self._prompt.open

    def close_prompt(self) -> None:
        self._prompt.close()

    @property
    def aim(self) -> cmd.Attack | None:
        """What the open attack form would play."""
        return self._opener.aim() if self._host.dialog else None

    def refreshed(self) -> None:
        """The campaign has changed."""
        if self._host.dialog and not self._saved:
            self._host.dialog.refreshed()
        if self.session.public:
            self._opener.show_call(busy=self.typing and bool(self._prompt.editor.text))

    # Playing

    def begin(self, verb: Verb | str, /, **chosen: str | Sequence[str]) -> None:
        """Open the verb's form with `chosen` filled in, by field name; or play it at once."""
        self._opener.begin(VERBS[verb] if isinstance(verb, str) else verb, **chosen)

    def begin_after(self, step: int, key: str, selected: Sequence[str] = ()) -> None:
        """The same as things stood after that step, to be inserted there."""
        self._opener.begin_after(step, key, selected)

    def play(self, line: str) -> None:
        """Raises Refusal."""
        self.submit(self.session.read(line, self._host.selected))

    def submit(self, request: Request, meant: str | None = None) -> None:
        """Raises Refusal. A correction opens its preview instead."""
        if isinstance(request, Mend):
            self._corrections.preview(request)
        elif meant:
            self.commit(partial(self.session.submit, request, meant))
        else:
            self.commit(partial(self.session.submit_as_shown, request))
        if isinstance(request, Declare) and isinstance(request.command, cmd.New):
            self._host.view_sheet(self.session.scope().state.sheets[-1].id)

    def play_all(self, *requests: cmd.Command | Request) -> None:
        """Plays each in turn. The undo key then takes back all their steps together."""
        session, count = self.session, 0
        try:
            for request in requests:
                self.submit(Declare(request) if isinstance(request, cmd.Command) else request)
                count += session.steps_played if isinstance(session, GmSession) else 0
        finally:
            if isinstance(session, GmSession):
                session.presses.join(session.timeline, count)

    def open_command(self, command: cmd.Command) -> None:
        self._opener.open_command(command)

    def ask_for_dice(self, command: cmd.Command, wanted: "DiceWanted") -> None:
        self._opener.ask_for_dice(command, wanted)

    def _take_back(self, kind: type[Undo | Redo]) -> None:
        """One step, or all those that one key played."""
        assert isinstance(self.session, GmSession), "A seat takes nothing back."
        presses, timeline = self.session.presses, self.session.timeline
        self.submit(kind(presses.last(timeline) if kind is Undo else presses.next(timeline)))

    def _answer(self, kind: type[cmd.React | cmd.Defend]) -> None:
        """Where Space has stopped before a blow, the form is that of the answer it offers."""
        offered = self._moves.offered_answer if "_moves" in vars(self) else None
        if isinstance(offered, kind):
            self.open_command(offered)
        else:
            self.begin(kind.verb)

    def _fight(self) -> None:
        from tui.commands.fights import start_fight

        start_fight(self.session.scope().state, self, self._host.open)

    def _new_session(self) -> None:
        from tui.dialogs.new_session import NewSession, needs_rest

        if needs_rest(self.session.scope().state):
            self._host.open(NewSession(self.session, self.play_all))
        else:
            self.begin(cmd.Session.verb)

    def _open_prompt(self) -> None:
        self._prompt.open = True

    def _play_typed(self, line: str, meant: str | None) -> bool:
        """A correction waits, with its line, until the GM has seen what it changes."""
        selected = self._host.selected
        request = self.session.read(line, selected)
        if isinstance(request, Mend):
            self._corrections.preview(request, then=self._prompt.taken)
            return False
        self.commit(partial(self.session.play, line, selected, meant))
        return True

    def commit(self, save: Callable[[], Entry]) -> None:
        session = self.session

        def play() -> list[str]:
            entry = save()
            return tell_entry(entry, session.timeline) if isinstance(session, GmSession) else []

        self._save(play)

    def play_press(self, play: Callable[[], object]) -> None:
        """`play` saves through the GM's session, maybe nothing. The screen then catches up."""

        def untold() -> list[str]:
            play()
            return []

        self._save(untold)

    def _save(self, play: Callable[[], list[str]]) -> None:
        """The panes move only once the entry is on disk. `play` gives what to say of it."""
        host = self._host
        try:
            told, self.unsaved = play(), False
            host.message = [Span(text, Tone.NOTE) for text in told]
            host.played()
            self._saved = True
        except Refusal as refusal:
            self.unsaved = isinstance(refusal.code, FileFault)
            raise
        finally:
            host.catch_up()
            self._saved = False

    @cached_property
    def _prompt(self) -> "Prompt":
        from tui.commands.history import History
        from tui.commands.prompt import Prompt

        session = self.session
        history = History(
            session.campaign.path, "" if isinstance(session, GmSession) else session.key
        )
        return Prompt(self._host, session, self._odds, history, self._play_typed)

    @cached_property
    def _opener(self) -> "Opener":
        from tui.commands.opener import Opener

        return Opener(self._host, self.session, self._odds, self)

    @cached_property
    def _moves(self) -> "Moves":
        from tui.commands.moves import Moves

        return Moves(self._host, self, self._is_connected)

    @cached_property
    def _corrections(self) -> "Corrections":
        from tui.commands.corrections import Corrections

        assert isinstance(self.session, GmSession), "A seat reads no correction."
        return Corrections(self._host, self.session, self._prompt, self.commit)
