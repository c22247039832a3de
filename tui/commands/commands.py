"""Everything that plays from a screen: the verbs' keys, their forms, the prompt and corrections.

Its parts are imported when first needed, so that the first frame does not wait for them.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from engine.base.refusal import Refusal
from engine.language.grammar import Verb
from engine.language.verbs import VERBS
from engine.model.entries import Entry
from engine.model.requests import Amend, Request, Strike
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
from tui.panes.cells import wrapped

if TYPE_CHECKING:
    from engine.session.seat import Seat
    from tui.commands.corrections import Corrections
    from tui.commands.opener import Opener
    from tui.commands.prompt import Prompt

_PAST_THE_PROMPT = ("help", "rules", "palette", "undo", "redo", "page_up", "page_down")
"""Those of their keys that are not letters still work while the prompt is open."""


class Commands:
    def __init__(self, host: Host, session: "GmSession | Seat") -> None:
        self._host, self.session = host, session
        self.unsaved = False
        """Whether the last attempt to play failed on the file."""
        self._odds = OddsPreview(session, host.repaint_soon)
        self._suggestions = Suggestions(host, session, self._odds)

    # What the screen asks

    def actions(self) -> Mapping[str, Callable[[], object]]:
        """By key id."""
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
        if not self.session.public:
            actions["unmask"] = lambda: self._opener.unmask()
        return actions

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
        if self.typing:
            return self._prompt.rows(width)
        return wrapped(self._host.message or self._suggestions.lines(width), width)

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
    def aim(self) -> tuple[str, tuple[str, ...]] | None:
        """The attacker and the targets of the open attack form."""
        return self._opener.aim() if self._host.dialog else None

    def refreshed(self) -> None:
        """The campaign has changed."""
        if self._host.dialog:
            self._host.dialog.refreshed()
        if self.session.public:
            self._opener.show_call(busy=self.typing and bool(self._prompt.editor.text))

    # Playing

    def begin(self, verb: Verb | str, /, **chosen: str | Sequence[str]) -> None:
        """Open the verb's form with `chosen` filled in, by field name; or play it at once."""
        self._opener.begin(VERBS[verb] if isinstance(verb, str) else verb, **chosen)

    def play(self, line: str) -> None:
        """Raises Refusal."""
        self.submit(self.session.read(line, self._host.selected))

    def submit(self, request: Request, meant: str | None = None) -> None:
        """Raises Refusal. A correction opens its preview instead."""
        if isinstance(request, Amend | Strike):
            self._corrections.preview(request)
        else:
            meant = meant or self.session.meaning(request)
            self._commit(partial(self.session.submit, request, meant))

    def amend(self, number: int, settled: bool = False) -> None:
        """With `settled`, amend the attack or test that this step settled."""
        self._corrections.amend(number, settled=settled)

    def strike(self, number: int) -> None:
        self.submit(Strike(number))

    def _open_prompt(self) -> None:
        self._prompt.open = True

    def _play_typed(self, line: str, meant: str | None) -> bool:
        """A correction waits, with its line, until the GM has seen what it changes."""
        selected = self._host.selected
        request = self.session.read(line, selected)
        if isinstance(request, Amend | Strike):
            self._corrections.preview(request, then=self._prompt.taken)
            return False
        self._commit(partial(self.session.play, line, selected, meant))
        return True

    def _commit(self, save: Callable[[], Entry]) -> None:
        """The panes move only once the entry is on disk."""
        host, session = self._host, self.session
        try:
            entry, self.unsaved = save(), False
            told = tell_entry(entry, session.timeline) if isinstance(session, GmSession) else []
            host.message = [Span(text, Tone.NOTE) for text in told]
            host.follow_log()
        except Refusal as refusal:
            self.unsaved = isinstance(refusal.code, FileFault)
            raise
        finally:
            host.catch_up()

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

        return Opener(self._host, self.session, self._odds, self.submit)

    @cached_property
    def _corrections(self) -> "Corrections":
        from tui.commands.corrections import Corrections

        assert isinstance(self.session, GmSession), "A seat reads no correction."
        return Corrections(self._host, self.session, self._prompt, self._commit)
