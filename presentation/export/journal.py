"""The journal: every step with its arithmetic, by session and by fight."""

from collections.abc import Iterator

from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import State
from presentation.base.spans import Span, Tone, day
from presentation.export.chapters import CHAPTER, Chapters, moments_of, pieces, place_of
from presentation.export.drawings import drawing
from presentation.export.parts import Heading, Item, Paragraph, Part, Table
from presentation.log.narrator import Narrator
from presentation.log.recap import luck_lines, recap_table, recap_title

_BREAKS = (Tone.HEADING, Tone.ACCENT)
"""A line in one of these tones begins a new item."""


def journal(narrator: Narrator, session: int | None, *, maps: bool = False) -> Iterator[Part]:
    writer = _Journal(narrator, session, maps)
    for moment in moments_of(narrator.timeline, session):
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
    def __init__(self, narrator: Narrator, session: int | None, maps: bool) -> None:
        self.chapters = Chapters()
        self._narrator, self._session, self._maps = narrator, session, maps

    def write(self, moment: Moment) -> None:
        if moment.before.session != moment.after.session:
            self._open_session(moment, self._narrator.tell(moment))
        elif self._wants(moment.before):
            for piece in _in_each_scene(moment):
                self._write_lines(piece, self._narrator.tell(piece))

    def _wants(self, state: State) -> bool:
        return self._session in (None, state.session)

    def _open_session(self, piece: Moment, lines: list[Span]) -> None:
        *settled, name = lines
        if settled and self._wants(piece.before):
            place = place_of(piece, public=self._narrator.public)
            self.chapters.add(place, Item([line.text for line in settled]))
        if self._wants(piece.after):
            self.chapters.begin_session(Heading(2, name.text), Paragraph(day(piece.step.time)))

    def _write_lines(self, piece: Moment, lines: list[Span]) -> None:
        state, chapters = place_of(piece, public=self._narrator.public), self.chapters
        beginning = piece.before.fight is None and has(piece.step, ev.FightBegan)
        item: list[str] = []
        for line in lines:
            if item and line.tone in _BREAKS:
                chapters.add(state, Item(item))
                item = []
            if line.tone is not Tone.HEADING:
                item.append(line.text)
            elif beginning:
                beginning = False
                chapters.begin_fight(state.current, line.text)
                self._draw(state, piece.number)
            else:
                chapters.add(state, Heading(CHAPTER + 1, line.text))
        if item:
            chapters.add(state, Item(item))
        if piece.before.fight and has(piece.step, ev.FightEnded):
            if lines:
                self._draw(state, piece.number - 1)
                chapters.add(state, *self._recap(piece.number))
            chapters.end_fight(piece.before.current)

    def _draw(self, state: State, number: int) -> None:
        if self._maps:
            self.chapters.add(state, *drawing(self._narrator, number))

    def _recap(self, number: int) -> Iterator[Part]:
        if ended := self._narrator.recap(number):
            yield Paragraph(recap_title(ended))
            yield Table(recap_table(ended))
            yield from (Item([line]) for line in luck_lines(ended))
