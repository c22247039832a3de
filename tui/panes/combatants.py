"""One person's row in each of the three top panes."""

from rich.cells import cell_len

from engine.model.state import Character
from engine.rules.wounds import Track
from presentation.base.i18n import _, pgettext
from presentation.base.spans import Row, Span, Tone, signed
from presentation.sheet import fear_text
from presentation.standing import SHAPES, marks
from tui.panes.cells import padded, spread
from tui.panes.view import View

_MOST_PIPS = 3
_STATUS_WIDTH = 7


def name_width(view: View, pane_width: int) -> int:
    longest = max((cell_len(view.state.name(who)) for who in view.people), default=0)
    return min(longest, max(8, pane_width - 18))


def initiative_row(view: View, who: str, width: int, *, selected: bool) -> Row:
    """`width` is that of the names."""
    state, character = view.state, view.state.characters[who]
    tone = Tone.STRONG if character.sheet.player else Tone.PLAIN
    if who == state.active:
        tone = Tone.ACCENT
    elif _is_out(view, who) or (state.lineup and who not in state.lineup):
        tone = Tone.DIM
    stance = character.stance
    return (
        Span("▶" if who == state.active else " ", Tone.ACCENT),
        Span(f" {_name(character, width)} ", Tone.PICKED if selected else tone),
        Span(f"{stance.short} {character.sheet.dice_in(stance)} " if stance else " " * 6, Tone.DIM),
        _remark(view, character),
    )


def _name(character: Character, width: int) -> str:
    """A long name gives way in the middle rather than lose the number that tells it apart."""
    stem, _space, number = character.name.rpartition(" ")
    if cell_len(character.name) > width and number.isdigit() and len(number) < 4:
        return padded(stem, width - len(number)) + number
    return padded(character.name, width)


def _remark(view: View, character: Character) -> Span:
    notable = marks(view.state, character)
    notable += [f"{c.name} {c.turns}" if c.turns else c.name for c in character.conditions]
    if character.feat:
        notable.append(f"{_('feat')} {character.feat.turns}")
    if view.state.lineup and character.id not in view.state.lineup:
        return Span(_("sits out"), Tone.DIM)
    if notable:
        return Span(", ".join(notable), Tone.NOTE)
    sheet = character.sheet
    if sheet.potential:
        return Span(f"POT {character.potential}/{sheet.potential}", Tone.DIM)
    return Span(fear_text(sheet) if sheet.fearsome else "", Tone.DIM)


def reserves_row(view: View, who: str, width: int) -> Row:
    character = view.state.characters[who]
    if character.stance is None or who not in view.state.lineup or _is_out(view, who):
        return ()
    action, reaction = pgettext("reserve", "act"), pgettext("reserve", "re")
    if width < len(action + reaction) + 2 * _MOST_PIPS + 4:
        action, reaction = action[0], reaction[0]
    return (
        Span(f" {action} ", Tone.DIM),
        _pips(character.action_reserve),
        Span(f" {reaction} ", Tone.DIM),
        _pips(character.reaction_reserve),
    )


def _pips(count: int) -> Span:
    text = "●" * count if count <= _MOST_PIPS else f"●{count}"
    return Span((text or "·").ljust(_MOST_PIPS), Tone.WARN if count else Tone.DIM)


def wounds_row(view: View, who: str, width: int) -> Row:
    if shape := view.shapes.get(who):
        return (Span(" " + _(SHAPES[shape]), Tone.DIM if shape.out else Tone.PLAIN),)
    track, due = view.state.track(who), view.due.get(who, 0)
    status = _status(track, due, dead=view.state.characters[who].dead)
    boxes = _boxes(track, due, width - 1 - _STATUS_WIDTH)
    return spread((Span(" "), *boxes), (status,), width)


def _status(track: Track, due: int, *, dead: bool) -> Span:
    if track.out:
        return Span((_("dead") if dead else _("out")) + " ", Tone.HARM)
    if due:
        return Span(_("{count} due").format(count=due) + " ", Tone.WARN)
    return Span(f"{signed(-track.penalty)}D " if track.penalty else "", Tone.HARM)


def _boxes(track: Track, due: int, room: int) -> list[Span]:
    """Level by level if that fits, else end to end, else as a gauge with its figures."""
    cells, figures = track.total, ""
    if cells > room:
        figures = f" {track.ticked}/{track.total}"
        cells = max(1, room - len(f" {track.total}/{track.total}"))
    ticked, coming = (-(-n * cells // track.total) for n in (track.ticked, track.ticked + due))
    spaced = not figures and cells + len(track.levels) - 1 <= room
    spans = []
    for at in range(cells):
        gap = " " if spaced and at and at % track.boxes == 0 else ""
        if at < ticked:
            spans.append(Span(gap + "■", Tone.HARM))
        else:
            spans.append(Span(gap + "▣", Tone.WARN) if at < coming else Span(gap + "□", Tone.DIM))
    return [*spans, Span(figures, Tone.DIM)]


def _is_out(view: View, who: str) -> bool:
    return view.shapes[who].out if who in view.shapes else view.state.track(who).out
