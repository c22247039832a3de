"""The row under the log: the pot, the aubaines of those in play, and the stash."""

from collections.abc import Sequence

from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from tui.panes.cells import fitted, padded, width_of
from tui.panes.view import View

PIPS_WIDTH = 4
_MORE_WIDTH = len(" +99")


def uses_aubaines(state: State) -> bool:
    """A campaign of Cadwallon alone shows them only once somebody has one."""
    players = [c for c in state.characters.values() if c.sheet.player]
    if state.pot or any(character.aubaines for character in players):
        return True
    asks = not state.characters or any(c.sheet.traits or not c.stance for c in players)
    return asks and state.rules.game != "cadwallon"


def holders(view: View) -> list[str]:
    """Those in play here, in an order that the turns do not change."""
    here = set(view.in_play)
    people = view.state.characters.values()
    return [c.id for c in people if c.id in here and (c.sheet.player or c.aubaines)]


def pips(count: int, width: int = PIPS_WIDTH) -> Span:
    text = "◆" * count if count <= PIPS_WIDTH else f"◆{count}"
    return Span((text or "·").ljust(width), Tone.ACCENT if count else Tone.DIM)


def pot_row(view: View, width: int) -> Row:
    """As the pane of traits has it, in a column."""
    return Span(f" {padded(_('Pot'), width - PIPS_WIDTH - 2)} ", Tone.STRONG), pips(view.state.pot)


def pot_cell(view: View) -> Row:
    return Span(f" {_('Pot')} ", Tone.STRONG), pips(view.state.pot, 0), Span(" ")


def holder_cell(view: View, who: str) -> Row:
    character = view.state.characters.get(who)
    if character is None:
        return ()
    return Span(f" {character.name} "), pips(character.aubaines, 0), Span(" ")


def stash_cell(view: View) -> Row:
    """How many kinds of thing it holds. Nothing while it is empty."""
    kinds = len(view.state.stash.counts)
    if not kinds:
        return ()
    return Span(f" {_('Stash')} ", Tone.STRONG), Span(f"{kinds} "), Span("─", Tone.DIM)


def aubaines_row(pot: Row, cells: Sequence[Row], selected: int, width: int) -> Row:
    """The pot, then as many as fit, the one at `selected` among them. The title gives way first."""
    titled = (Span(f" {_('Aubaines')} ", Tone.HEADING), *pot, *sum(cells, ()))
    if width_of(titled) <= width:
        return titled
    if width_of(titled[1:]) <= width:
        return titled[1:]
    room, shown = width - width_of(pot) - _MORE_WIDTH, list[int]()
    for at in sorted(range(len(cells)), key=lambda at: at != selected):
        room -= width_of(cells[at])
        if room >= 0:
            shown.append(at)
    more = Span(f" +{len(cells) - len(shown)} ", Tone.DIM)
    return fitted((*pot, *(span for at in sorted(shown) for span in cells[at]), more), width)


def ruled(left: Row, right: Row, width: int) -> Row:
    """A rule from edge to edge, with these two parts set into it."""
    rule = Span("─", Tone.DIM)
    between = rule._replace(text="─" * (width - width_of((*left, *right)) - 2))
    return rule, *left, between, *right, rule
