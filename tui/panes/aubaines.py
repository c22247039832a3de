"""The pot, and each player's aubaines."""

from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from tui.panes.cells import padded
from tui.panes.view import View

_MOST_PIPS = 4


def uses_aubaines(state: State) -> bool:
    players = [c for c in state.characters.values() if c.sheet.player]
    return bool(state.pot) or any(c.aubaines or c.sheet.traits or not c.stance for c in players)


def holders(state: State) -> list[str]:
    return [c.id for c in state.characters.values() if c.sheet.player or c.aubaines]


def pot_row(view: View, width: int) -> Row:
    return _row(_("Pot"), view.state.pot, Tone.STRONG, width)


def holder_row(view: View, who: str, width: int) -> Row:
    character = view.state.characters[who]
    return _row(character.name, character.aubaines, Tone.PLAIN, width)


def _row(name: str, count: int, tone: Tone, width: int) -> Row:
    pips = "◆" * count if count <= _MOST_PIPS else f"◆{count}"
    return (
        Span(f" {padded(name, width - _MOST_PIPS - 3)} ", tone),
        Span(pips or "·", Tone.ACCENT if count else Tone.DIM),
    )
