"""The pot, and each player's aubaines."""

from rich.cells import cell_len

from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from tui.panes.cells import padded
from tui.panes.view import View

PIPS_WIDTH = 4


def uses_aubaines(state: State) -> bool:
    """A campaign of Cadwallon alone shows them only once somebody has one."""
    players = [c for c in state.characters.values() if c.sheet.player]
    if state.pot or any(character.aubaines for character in players):
        return True
    asks = not state.characters or any(c.sheet.traits or not c.stance for c in players)
    return asks and state.rules.game != "cadwallon"


def holders(state: State) -> list[str]:
    return [c.id for c in state.characters.values() if c.sheet.player or c.aubaines]


def room_wanted(state: State) -> tuple[int, int]:
    """The width and the height in which no name is cut or left out."""
    names = [_("Pot"), *map(state.name, holders(state))]
    return max(map(cell_len, names)) + PIPS_WIDTH + 2, len(names)


def pips(count: int) -> Span:
    text = "◆" * count if count <= PIPS_WIDTH else f"◆{count}"
    return Span((text or "·").ljust(PIPS_WIDTH), Tone.ACCENT if count else Tone.DIM)


def pot_row(view: View, width: int) -> Row:
    return _name(_("Pot"), Tone.STRONG, width), pips(view.state.pot)


def holder_row(view: View, who: str, width: int) -> Row:
    character = view.state.characters.get(who)
    return (_name(character.name, Tone.PLAIN, width), pips(character.aubaines)) if character else ()


def _name(name: str, tone: Tone, width: int) -> Span:
    return Span(f" {padded(name, width - PIPS_WIDTH - 2)} ", tone)
