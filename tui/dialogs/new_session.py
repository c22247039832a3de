"""Opening a session for a party that could do with a rest."""

from collections.abc import Callable, Sequence

from engine.model import commands as cmd
from engine.model.state import State
from engine.session.protocol import Standpoint
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, listed
from tui.dialogs.editor import Editor
from tui.dialogs.menu import Menu
from tui.dialogs.picker import Item
from tui.keys import Press


def needs_rest(state: State) -> bool:
    """Whether a night's sleep or a healer would change anything for the party."""
    party = [each for each in state.party if not each.dead]
    weary = (each.wounds or each.potential_spent for each in party)
    short = (c.left_of(supply) < supply.most for c in party for supply in c.sheet.supplies)
    fighting = any(scene.fight for scene in state.scenes.values())
    return not fighting and (any(weary) or any(short))


class NewSession(Menu):
    """Letters go to the title, and the arrows choose how the party starts."""

    def __init__(self, session: Standpoint, play: Callable[..., object]) -> None:
        """`play` takes commands, which one undo takes back."""
        self._session, self._play, self._title = session, play, Editor()
        super().__init__(_("New session"), self._starts())
        self.height += 1

    def refreshed(self) -> None:
        """If nobody is left to heal, the choice passes to the night's sleep."""
        chosen, former = self._items[self._at].name, len(self._items)
        self._items = self._starts()
        self.height += len(self._items) - former
        names = [item.name for item in self._items]
        self._at = names.index(chosen) if chosen in names else len(names) - 1

    def _starts(self) -> list[Item]:
        def starting(*first: cmd.Command) -> Callable[[], object]:
            return lambda: self._play(cmd.Session(title=self._title.entered()), *first)

        state, items = self._session.scope().state, [Item(_("As they are"), "", starting())]
        if hurt := _hurt(state):
            healing = starting(cmd.Sleep(), cmd.Heal(people=tuple(hurt), boxes="all"))
            items.append(Item(_("Rested and healed"), listed(map(state.name, hurt), 5), healing))
        night = _("Potential and daily supplies come back")
        return [*items, Item(_("After a night's sleep"), night, starting(cmd.Sleep()))]

    def rows(self, width: int, height: int) -> list[Row]:
        title = self._title.row(width - 3, _("a title, if you like"))
        return [(Span(" › ", Tone.ACCENT), *title), *super().rows(width, height)]

    def press(self, press: Press) -> None:
        if press.key in ("up", "down", "enter"):
            super().press(press)
        else:
            self._title.press(press)

    def paste(self, text: str) -> None:
        self._title.insert(text)


def _hurt(state: State) -> Sequence[str]:
    return [each.id for each in state.party if each.wounds and not each.dead]
