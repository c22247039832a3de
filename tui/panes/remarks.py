"""What is worth saying of someone: beside their name in the queue, and under the panes."""

from collections import Counter
from typing import NamedTuple

from rich.cells import cell_len

from engine.model.character import Character, LongFeat
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, clauses, dotted, labelled
from presentation.base.width import shortened
from presentation.log.typed import intention_text
from presentation.phrases import condition_text, quoted
from presentation.sheet import fear_text, sheet_summary
from presentation.standing import both_names, known_as, marks
from tui.panes.queue import Line, Queue
from tui.panes.view import View

_MORE = " +"
_LEAST_NAME = 3


class _Item(NamedTuple):
    name: str
    figures: str = ""
    """They stay when the name is cut."""


def remark(view: View, line: Line, room: int) -> Span:
    """For a group, what holds for only some of its members comes after their count."""
    state = view.state
    people = [state.characters[w] for w in line.people if not line.apart and not view.is_out(w)]
    if not people:
        return Span("")
    if state.lineup and people[0].id not in state.lineup and people[0].sheet.player:
        return Span(_("sits out"), Tone.DIM)
    counts = Counter(item for character in people for item in _notable(state, character))
    items = [
        item if count == len(people) else item._replace(name=f"{count} {item.name}")
        for item, count in counts.items()
    ]
    other_name = "" if line.several or view.narrator.public else known_as(state, people[0].id)
    items += [_Item(quoted(other_name))] if other_name else []
    return Span(_fit(items or _usual(people), room), Tone.NOTE if items else Tone.DIM)


def feat_name(feat: LongFeat) -> str:
    return _("reloading") if feat.reloads else feat.name


def feat_progress(feat: LongFeat) -> str:
    """The turn that it is at, out of those that it takes."""
    return f"{feat.cost - feat.turns + 1}/{feat.cost}"


def _notable(state: State, character: Character) -> list[_Item]:
    items = []
    if feat := character.feat:
        items.append(_Item(feat_name(feat), feat_progress(feat)))
    elif character.unloaded:
        items.append(_Item(_("unloaded")))
    if character.intends:
        items.append(_Item(_("intends"), str(len(character.intends))))
    items += map(_Item, marks(state, character))
    items += [_Item(each.name, str(each.turns or "")) for each in character.conditions]
    items += [_Item(name, "0") for name, left in character.supplies.items() if not left]
    board = state.scene.map
    if (
        board
        and board.figures
        and character.id in state.lineup
        and character.id not in board.figures
    ):
        items.append(_Item(_("unseen") if character.id in board.unseen else _("off map")))
    return items


def _usual(people: list[Character]) -> list[_Item]:
    """The first supply, at its lowest in a group; or else the potential, or fear."""
    first, sheet = people[0], people[0].sheet
    if sheet.supplies:
        supply = sheet.supplies[0]
        left = min(character.supplies.get(supply.name, supply.most) for character in people)
        return [_Item(supply.name, str(left))]
    if sheet.potential:
        return [_Item("POT", f"{first.potential}/{sheet.potential}")]
    return [_Item(fear_text(sheet))] if sheet.fearsome else []


def _fit(items: list[_Item], room: int) -> str:
    """As many whole items as fit, then `+` if any is left out. Only the first is ever cut."""
    texts = [" ".join(filter(None, item)) for item in items]
    for count in range(len(texts), 0, -1):
        text = ", ".join(texts[:count]) + (_MORE if count < len(texts) else "")
        if cell_len(text) <= room:
            return text
    if not items or cell_len(texts[0]) <= room:
        return "".join(texts[:1])
    name, figures = items[0]
    ending = figures and f" {figures}"
    return shortened(name, max(_LEAST_NAME, room - len(ending))) + ending


def summary_row(view: View, queue: Queue) -> Row:
    """What has happened to them comes before the sheet's figures, which give way."""
    if queue.selected is None:
        return ()
    character, count = view.state.characters[queue.selected], len(queue.selection)
    name = character.name if view.narrator.public else both_names(view.state, character.id)
    news = _news(view.state, character)
    if count > 1 and queue.cursor:
        name, news = f"{queue.cursor.group} ×{count}", ""
    figures = "" if character.id in view.shapes else sheet_summary(character.sheet)
    return (
        Span(f" {name}  ", Tone.STRONG),
        Span(news and news + "  ", Tone.NOTE),
        Span(figures, Tone.DIM),
    )


def _intentions(state: State, character: Character) -> str:
    lines = clauses(intention_text(command, state) for command in character.intends)
    return labelled(_("intends"), lines) if lines else ""


def _news(state: State, character: Character) -> str:
    feat, supplies = character.feat, character.sheet.supplies
    return dotted(
        _intentions(state, character),
        f"{quoted(feat_name(feat))} {feat_progress(feat)}" if feat else "",
        *(_("{weapon} unloaded").format(weapon=weapon) for weapon in character.unloaded),
        *(condition_text(condition, state) for condition in character.conditions),
        *(f"{supply.name} {character.left_of(supply)}/{supply.most}" for supply in supplies),
    )
