"""The journal: every step with its arithmetic, by session and by fight."""

from collections.abc import Iterator

from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from presentation.base.spans import Span, Tone, day
from presentation.export.chapters import CHAPTER, Chapters
from presentation.export.parts import Bullet, Columns, Heading, Paragraph, Part
from presentation.export.passage import Passage, pieces
from presentation.log.recap import luck_lines, recap_table, recap_title

_BREAKS = (Tone.HEADING, Tone.ACCENT)
"""A line in one of these tones begins a new item."""


def journal(passage: Passage) -> Iterator[Part]:
    writer = _Journal(passage)
    for moment in passage:
        writer.write(moment)
        yield from writer.chapters.take()
    yield from writer.chapters.take(everything=True)


def _in_each_scene(moment: Moment) -> list[Moment]:
    """The step as seen from where it happens, which for `send` is more than one scene."""
    if isinstance(moment.step.command, cmd.GoToScene):
        return []  # The chapters' headings say it.
    if isinstance(moment.step.command, cmd.Send):
        return list(pieces(moment, (ev.Focused,)))
    if (scene := moment.step.scene) is not None:
        return [moment._replace(before=moment.before.within(scene))]
    return [moment]


class _Journal:
    def __init__(self, passage: Passage) -> None:
        self.chapters = Chapters()
        self._passage, self._narrator = passage, passage.narrator

    def write(self, moment: Moment) -> None:
        if moment.before.session != moment.after.session:
            self._open_session(moment, self._narrator.tell(moment))
        elif self._passage.covers(moment.before.session):
            for piece in _in_each_scene(moment):
                self._write_lines(piece, self._narrator.tell(piece))

    def _open_session(self, piece: Moment, lines: list[Span]) -> None:
        *settled, name = lines
        if settled and self._passage.covers(piece.before.session):
            place = self._passage.place_of(piece)
            self.chapters.add(place, Bullet([line.text for line in settled]))
        if self._passage.covers(piece.after.session):
            self.chapters.begin_session(Heading(2, name.text), Paragraph(day(piece.step.time)))

    def _write_lines(self, piece: Moment, lines: list[Span]) -> None:
        state, chapters = self._passage.place_of(piece), self.chapters
        beginning = piece.before.fight is None and has(piece.step, ev.FightBegan)
        item: list[str] = []
        for line in lines:
            if item and line.tone in _BREAKS:
                chapters.add(state, Bullet(item))
                item = []
            if line.tone is not Tone.HEADING:
                item.append(line.text)
            elif beginning:
                beginning = False
                chapters.begin_fight(state.current, line.text)
                chapters.add(state, *self._passage.drawing(piece.number))
            else:
                chapters.add(state, Heading(CHAPTER + 1, line.text))
        if item:
            chapters.add(state, Bullet(item))
        if piece.before.fight and has(piece.step, ev.FightEnded):
            if lines:
                chapters.add(state, *self._passage.drawing(piece.number - 1), *self._recap(piece))
            chapters.end_fight(piece.before.current)

    def _recap(self, ending: Moment) -> Iterator[Part]:
        if ended := self._passage.recap(ending):
            yield Paragraph(recap_title(ended))
            yield Columns(recap_table(ended))
            yield from (Bullet([line]) for line in luck_lines(ended))
