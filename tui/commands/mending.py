"""What the list for mending can do. Nothing here plays a step in the present."""

from collections.abc import Callable
from functools import partial

from engine.model import commands as cmd
from engine.model.entries import Entry
from engine.model.requests import Mend, Request
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.help.usage import verb_name
from tui.commands.commands import Commands
from tui.commands.host import Host
from tui.commands.opener import SHORTCUTS
from tui.dialogs.picker import Item, Picker
from tui.keys import key_of


class PastCommands(Commands):
    def __init__(
        self, host: Host, session: GmSession, commit: Callable[[Callable[[], Entry]], object]
    ) -> None:
        """`commit` saves a correction as the table would."""
        super().__init__(host, session)
        self._tables_commit = commit
        self._verbs = [verb for verb in session.verbs if issubclass(verb.makes, cmd.Command)]
        keyed = {id: verb.name for verb in self._verbs if (id := key_of(verb.name))}
        self.keys = keyed | {id: id for id in SHORTCUTS}
        """By the id of each key of the table that can insert, the verb or shortcut that it is."""

    def amend_step(self, number: int) -> None:
        self._corrections.amend(number)

    def insert_typed(self, after: int) -> None:
        self._corrections.type_in(after)

    def choose_verb(self, after: int, insert: Callable[[str], object]) -> None:
        """List every verb, since some have no key and others' keys move along the list."""
        items = [
            Item(
                verb_name(verb),
                _(verb.summary),
                partial(insert, verb.name),
                keywords=",".join(verb.names),
            )
            for verb in self._verbs
        ]
        self._host.open(Picker(_("Insert after step {step}").format(step=after), items, tall=True))

    def paste(self, text: str) -> None:
        """Sheets are not imported from here: the prompt is for one command, at one step."""
        self._prompt.paste(text)

    def submit(self, request: Request, meant: str | None = None) -> None:
        assert isinstance(request, Mend), "The list for mending only corrects."
        super().submit(request)

    def commit(self, save: Callable[[], Entry]) -> None:
        self._tables_commit(save)
