"""What the list for mending can do. Nothing here plays a step in the present."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.model import commands as cmd
from engine.model.entries import Entry
from engine.model.requests import Declare, Insert, Request
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.help.usage import verb_name
from tui.commands.commands import Commands
from tui.commands.host import Host
from tui.dialogs.picker import Item, Picker
from tui.keys import key_of

_SHORTCUTS = ("again", "all_answer", "riposte", "spend")


class PastCommands(Commands):
    def __init__(
        self, host: Host, session: GmSession, commit: Callable[[Callable[[], Entry]], object]
    ) -> None:
        """`commit` saves a correction as the table would."""
        super().__init__(host, session)
        self._tables_commit = commit
        self._after = 0
        """The step after which the latest form inserts."""
        self._verbs = [verb for verb in session.verbs if issubclass(verb.makes, cmd.Command)]
        keyed = {id: verb.name for verb in self._verbs if (id := key_of(verb.name))}
        self.keys = keyed | {id: id for id in _SHORTCUTS}
        """By the id of each key of the table that can insert, the verb or shortcut that it is."""

    def amend_step(self, number: int) -> None:
        self._corrections.amend(number)

    def insert(self, after: int, what: str, selected: Sequence[str] = ()) -> None:
        """Open the form of a verb or a shortcut, as things stood after that step."""
        self._after = after
        self.begin_after(after, what, selected)

    def insert_typed(self, after: int) -> None:
        self._corrections.type_in(after)

    def insert_chosen(self, after: int, selected: Sequence[str] = ()) -> None:
        """List every verb, since some have no key and others' keys move along the list."""
        items = [
            Item(
                verb_name(verb),
                _(verb.summary),
                partial(self.insert, after, verb.name, selected),
                keywords=",".join(verb.names),
            )
            for verb in self._verbs
        ]
        self._host.open(Picker(_("Insert after step {step}").format(step=after), items, tall=True))

    def submit(self, request: Request, meant: str | None = None) -> None:
        super().submit(Insert(self._after, request) if isinstance(request, Declare) else request)

    def commit(self, save: Callable[[], Entry]) -> None:
        self._tables_commit(save)
