"""The line under the panes, which sums up whoever is selected."""

from engine.model.character import Character
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.phrases import condition_text, quoted
from presentation.sheet import sheet_summary
from tui.panes.queue import Queue
from tui.panes.remarks import feat_name, feat_progress
from tui.panes.view import View


def summary_row(view: View, queue: Queue) -> Row:
    """What has happened to them comes before the sheet's figures, which give way."""
    if queue.selected is None:
        return ()
    character, count = view.state.characters[queue.selected], len(queue.selection)
    name, news = character.name, _news(view.state, character)
    if count > 1 and queue.cursor:
        name, news = f"{queue.cursor.group} ×{count}", ""
    figures = "" if character.id in view.shapes else sheet_summary(character.sheet)
    return (
        Span(f" {name}  ", Tone.STRONG),
        Span(news and news + "  ", Tone.NOTE),
        Span(figures, Tone.DIM),
    )


def _news(state: State, character: Character) -> str:
    feat, supplies = character.feat, character.sheet.supplies
    return dotted(
        f"{quoted(feat_name(feat))} {feat_progress(feat)}" if feat else "",
        *(_("{weapon} unloaded").format(weapon=weapon) for weapon in character.unloaded),
        *(condition_text(condition, state) for condition in character.conditions),
        *(f"{supply.name} {character.left_of(supply)}/{supply.most}" for supply in supplies),
    )
