"""The campaign as a journal, by session and by fight."""

from collections.abc import Iterator

from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import events as ev
from presentation.base.spans import Tone, day
from presentation.export.markup import Markup
from presentation.log.narrator import Narrator
from presentation.log.recap import luck_lines, recap_table, recap_title


def journal(narrator: Narrator, markup: Markup, title: str, session: int | None) -> Iterator[str]:
    """Blocks of text, to be set apart by blank lines."""
    yield markup.heading(1, title)
    items: list[list[str]] = []
    for moment in narrator.timeline.moments():
        for part in _parts(narrator, markup, moment, session):
            if isinstance(part, list):
                items.append(part)
                continue
            if items:
                yield markup.items(items)
                items = []
            yield part
    if items:
        yield markup.items(items)


def _parts(
    narrator: Narrator, markup: Markup, moment: Moment, session: int | None
) -> Iterator[str | list[str]]:
    """A list's items as their lines, and anything else marked up."""
    if session not in (None, moment.before.session, moment.after.session):
        return
    lines = narrator.tell(moment)
    if has(moment.step, ev.SessionOpened):
        # What the step settled first belongs to the session before.
        *settled, name = lines
        if settled and session in (None, moment.before.session):
            yield [line.text for line in settled]
        if session in (None, moment.after.session):
            yield markup.heading(2, name.text)
            yield markup.paragraph(day(moment.step.time))
        return
    item: list[str] = []
    began = has(moment.step, ev.FightBegan)
    for line in lines:
        if item and line.tone in (Tone.HEADING, Tone.ACCENT):
            yield item
            item = []
        if line.tone is Tone.HEADING:
            yield markup.heading(3 if began else 4, line.text)
            began = False
        else:
            item.append(line.text)
    if item:
        yield item
    if ended := narrator.recap(moment.number):
        yield markup.paragraph(recap_title(ended))
        yield markup.table(recap_table(ended))
        yield from ([line] for line in luck_lines(ended))
