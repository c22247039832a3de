"""The journal: every step with its arithmetic, by session and by fight."""

from collections.abc import Iterator

from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.players.account import Piece
from presentation.base.spans import Span, Tone, day
from presentation.export.chapters import CHAPTER, Chapters
from presentation.export.parts import Bullet, Columns, Heading, Paragraph, Part
from presentation.export.passage import Passage
from presentation.log.recap import recap_notes, recap_table, recap_title
from presentation.log.steps import settled_line

_BREAKS = (Tone.HEADING, Tone.ACCENT)
"""A line in one of these tones begins a new item."""


def journal(passage: Passage) -> Iterator[Part]:
    writer = _Journal(passage)
    for moment in passage:
        writer.write(moment)
        yield from writer.chapters.take()
    yield from writer.chapters.take(everything=True)


class _Journal:
    def __init__(self, passage: Passage) -> None:
        self.chapters = Chapters()
        self._passage, self._narrator = passage, passage.narrator
        self._settled = settled_line()

    def write(self, moment: Moment) -> None:
        narrator, command = self._narrator, moment.step.command
        pieces = narrator.read(moment).pieces
        if moment.before.session != moment.after.session:
            self._open_session(moment, pieces[0])
        elif isinstance(command, cmd.GoToScene) or not self._passage.covers(moment.before.session):
            pass  # A change of scene is said by the chapters' headings.
        elif isinstance(command, cmd.Send):  # It happens in more than one scene.
            for piece in pieces:
                self._write_lines(piece, narrator.word(piece.told))
        else:
            if (scene := moment.step.scene) is not None:
                moment = moment._replace(before=moment.before.within(scene))
            lines = narrator.lines(moment)
            whole = Piece(moment.number, moment.before, moment.after, moment.step.events, [])
            self._write_lines(whole, [] if lines == [self._settled] else lines)

    def _open_session(self, moment: Moment, first: Piece) -> None:
        *landed, name = self._narrator.lines(moment)
        if landed and self._passage.covers(moment.before.session):
            place = self._passage.place_of(first)
            self.chapters.add(place, Bullet([line.text for line in landed]))
        if self._passage.covers(moment.after.session):
            self.chapters.begin_session(Heading(2, name.text), Paragraph(day(moment.step.time)))

    def _write_lines(self, piece: Piece, lines: list[Span]) -> None:
        state, chapters = self._passage.place_of(piece), self.chapters
        beginning = piece.before.fight is None and piece.has(ev.FightBegan)
        item: list[str] = []
        for line in lines:
            if item and line.tone in _BREAKS:
                chapters.add(state, Bullet(item))
                item = []
            if line.tone is not Tone.HEADING:
                item.append(line.text)
            elif beginning:
                beginning = False
                chapters.begin_fight(state, line.text)
                chapters.add(state, *self._passage.drawing(piece.number))
            else:
                chapters.add(state, Heading(CHAPTER + 1, line.text))
        if item:
            chapters.add(state, Bullet(item))
        if piece.before.fight and piece.has(ev.FightEnded):
            if lines:
                chapters.add(state, *self._passage.drawing(piece.number - 1), *self._recap(piece))
            chapters.end_fight(piece.scene)

    def _recap(self, ending: Piece) -> Iterator[Part]:
        if ended := self._passage.recap(ending):
            yield Paragraph(recap_title(ended))
            if table := recap_table(ended):
                yield Columns(table)
            yield from (Bullet([line]) for line in recap_notes(ended))
