"""The form that Space opens for a hero who rolls real dice."""

from collections.abc import Callable
from typing import NamedTuple

from engine.model.requests import Request
from presentation.base.i18n import _
from presentation.base.spans import Span
from tui.dialogs.dialog import Hint
from tui.forms.dialog import FormDialog
from tui.forms.filling import Filling
from tui.keys import Press


class DiceWanted(NamedTuple):
    heading: str
    key: str
    """The one that opened the form."""
    roll_instead: Callable[[], object]


class RealDiceForm(FormDialog):
    """Until anything else is pressed, the key that opened it has the app roll instead."""

    def __init__(
        self,
        filling: Filling,
        outlook: Callable[[Request], list[Span]],
        submit: Callable[[Request, str | None], object],
        wanted: DiceWanted,
    ) -> None:
        super().__init__(filling, outlook, submit)
        self.heading, self._wanted, self._untouched = wanted.heading, wanted, True

    def hints(self) -> list[Hint]:
        confirm, *others = super().hints()
        if not self._untouched:
            return [confirm, *others]
        key = self._wanted.key
        return [confirm, Hint(key, _("Roll for them")), *(h for h in others if h.key != key)]

    def press(self, press: Press) -> None:
        if self._untouched and press.key == self._wanted.key:
            self.done = True
            self._wanted.roll_instead()
        else:
            self._untouched = False
            super().press(press)
