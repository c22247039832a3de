"""The ways between the table and the replay, so that neither has to know the other."""

from functools import partial
from pathlib import Path

from engine.storage.campaign import Campaign
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from tui.dialogs.picker import Item, Picker
from tui.keys import Keymap
from tui.recent import remember
from tui.screens.base_screen import BaseScreen
from tui.screens.table import Table


def table_screen(keymap: Keymap, campaign: Campaign, tour: Path | None = None) -> Table:
    """`tour` is another campaign, whose replay is offered beside this one's."""
    return Table(keymap, campaign, partial(_choose_replay, tour) if tour else _own_replay)


def replay_screen(
    keymap: Keymap, campaign: Campaign, step: int, *, from_table: bool = False, public: bool = False
) -> BaseScreen:
    from tui.screens.replay import Replay  # The table's first frame does not wait for it.

    what_if = partial(_what_if, keymap)
    return Replay(keymap, campaign, step, what_if, from_table=from_table, public=public)


def _replay(table: Table, campaign: Campaign, step: int) -> None:
    table.app.push_screen(replay_screen(table.keymap, campaign, step, from_table=True))


def _own_replay(table: Table, step: int) -> None:
    _replay(table, table.campaign, step)


def _choose_replay(tour: Path, table: Table, step: int) -> None:
    own = Item(_("This fight"), _("What has been played here"), partial(_own_replay, table, step))
    other = Item(
        _("Demo replay"),
        _("A finished campaign, step by step"),
        lambda: _replay(table, Campaign.open(tour), 1),
    )
    table.open(Picker(_("Replay"), [own, other]))


def _what_if(keymap: Keymap, path: Path) -> Table:
    """A table on a fork that the replay has just made."""
    table = Table(keymap, Campaign.open(path), _own_replay, label=_("What if"))
    remember(path)
    text = _("You are now playing in {path}. The original campaign is untouched.")
    table.message = [Span(text.format(path=path), Tone.ACCENT)]
    return table
