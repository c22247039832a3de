"""The pot, and each player's aubaines."""

from engine.model.state import State
from tui.panes.cells import padded
from tui.words.i18n import _
from tui.words.spans import Row, Span, Tone

_MOST_PIPS = 4


def uses_aubaines(state: State) -> bool:
    players = [c for c in state.characters.values() if c.sheet.player]
    return bool(state.pot) or any(c.aubaines or c.sheet.traits or not c.stance for c in players)


def aubaine_rows(state: State, width: int) -> list[Row]:
    def row(name: str, count: int, tone: Tone) -> Row:
        pips = "◆" * count if count <= _MOST_PIPS else f"◆{count}"
        return (
            Span(f" {padded(name, width - _MOST_PIPS - 3)} ", tone),
            Span(pips or "·", Tone.ACCENT if count else Tone.DIM),
        )

    holders = (c for c in state.characters.values() if c.sheet.player or c.aubaines)
    return [
        row(_("Pot"), state.pot, Tone.STRONG),
        *(row(c.name, c.aubaines, Tone.PLAIN) for c in holders),
    ]
