"""What is worth saying beside a name in the queue, the most pressing first."""

from collections import Counter

from rich.cells import cell_len

from engine.model.character import Character, LongFeat
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from presentation.sheet import fear_text
from presentation.standing import marks
from tui.panes.cells import padded
from tui.panes.queue import Kind, Line
from tui.panes.view import View


def remark(view: View, line: Line, room: int) -> Span:
    """For a group, what holds for only some of its members comes with their count."""
    state = view.state
    people = [state.characters[who] for who in line.people if not view.is_out(who)]
    if line.kind is Kind.FALLEN or not people:
        return Span("")
    if state.lineup and people[0].id not in state.lineup:
        return Span(_("sits out"), Tone.DIM)
    counts = Counter(text for character in people for text in _notable(state, character, room))
    if counts:
        texts = (text if n == len(people) else f"{n} {text}" for text, n in counts.items())
        return Span(", ".join(texts), Tone.NOTE)
    return Span(_usual(people, room), Tone.DIM)


def feat_name(feat: LongFeat) -> str:
    return _("reloading") if feat.reloads else feat.name


def feat_progress(feat: LongFeat) -> str:
    """The turn that it is at, out of those that it takes."""
    return f"{feat.cost - feat.turns + 1}/{feat.cost}"


def _notable(state: State, character: Character, room: int) -> list[str]:
    notable = []
    if feat := character.feat:
        notable.append(_ending_in(feat_name(feat), feat_progress(feat), room))
    elif character.unloaded:
        notable.append(_("unloaded"))
    notable += marks(state, character)
    map = state.scene.map
    if map and map.figures and character.id in state.lineup and character.id not in map.figures:
        notable.append(_("out of sight") if character.id in map.unseen else _("off the map"))
    notable += [f"{c.name} {c.turns}" if c.turns else c.name for c in character.conditions]
    return notable + [f"{name} 0" for name, left in character.supplies.items() if not left]


def _usual(people: list[Character], room: int) -> str:
    """The first supply, at its lowest in a group; or else the potential, or fear."""
    first, sheet = people[0], people[0].sheet
    if sheet.supplies:
        supply = sheet.supplies[0]
        left = min(character.supplies.get(supply.name, supply.most) for character in people)
        return _ending_in(supply.name, str(left), room)
    if sheet.potential:
        return f"POT {first.potential}/{sheet.potential}"
    return fear_text(sheet) if sheet.fearsome else ""


def _ending_in(name: str, figures: str, room: int) -> str:
    """The name is cut, rather than the figures after it."""
    width = min(cell_len(name), max(4, room - len(figures) - 1))
    return f"{padded(name, width).rstrip()} {figures}"
