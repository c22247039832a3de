"""The story's frame: sessions, fights, sequences, notes and recaps."""

from collections import defaultdict
from collections.abc import Iterator

from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import State
from engine.players.sightings import Sighting
from presentation.base.i18n import _
from presentation.base.spans import Span, day, labelled
from presentation.export.chapters import Chapters
from presentation.export.parts import Bullet, Heading, Paragraph, Part, Remark, Subheading
from presentation.export.reading import Reading, pieces
from presentation.export.story.happenings import use_of
from presentation.export.story.sources import sightings
from presentation.export.story.thread import Thread
from presentation.log.recap import luck_lines, recap_title, tally_lines
from presentation.phrases import fight_name, people, session_name


def story(reading: Reading) -> Iterator[Part]:
    writer = _Story(reading)
    for moment in reading:
        for piece in pieces(moment, (ev.Settled, ev.Focused)):
            writer.write(piece)
        yield from writer.chapters.take()
    writer.tell_open_rolls()
    yield from writer.chapters.take(everything=True)


class _Story:
    def __init__(self, reading: Reading) -> None:
        self.chapters = Chapters()
        self._reading, self._narrator = reading, reading.narrator
        self._threads: dict[str, Thread] = defaultdict(Thread)
        self._places: dict[str, State] = {}
        """By scene, the state that last said which chapter it is in."""
        self._labels: dict[str, Subheading] = {}
        """By scene, the label that waits for something to stand over."""

    def write(self, piece: Moment) -> None:
        """`piece` happens in one scene, and any settling is at its end."""
        step = piece.step
        if not (self._reading.covers(piece.before.session) or has(step, ev.SessionOpened)):
            return
        place = self._reading.place_of(piece)
        scene = place.current
        self._places[scene] = place
        for seen, known in sightings(self._narrator, piece):
            self._see(seen, known, piece, scene)
        settled = scene == piece.before.current and has(step, ev.Settled)
        if settled or self._threads[scene].open_roll is None:
            self._tell(scene)
        if has(step, ev.FightEnded):
            self.chapters.end_fight(piece.before.current)

    def tell_open_rolls(self) -> None:
        for scene in self._places:
            self._tell(scene)

    def _see(self, seen: Sighting, known: State, piece: Moment, scene: str) -> None:
        thread = self._threads[scene]
        match seen:
            case ev.SessionOpened(number, title):
                self.tell_open_rolls()
                self._labels.clear()
                if self._reading.covers(number):
                    name = Heading(2, session_name(number, title))
                    self.chapters.begin_session(name, Paragraph(day(piece.step.time)))
            case ev.FightBegan(title):
                self._begin_fight(title, piece)
            case ev.SequenceBegan(number):
                self._tell(scene)
                self._labels[scene] = Subheading(_("Sequence {number}").format(number=number))
            case ev.FightEnded():
                self._end_fight(piece)
            case ev.Noted():
                self._note(seen, known, scene)
            case ev.Tempted(who, trait):
                text = _("{who} gives in to “{trait}”, for an aubaine.")
                thread.add(Span(text.format(who=known.name(who), trait=trait)))
            case ev.SupplyChanged() if isinstance(piece.step.command.parts[0], cmd.Use):
                thread.add(use_of(seen, known))
            case _:
                thread.see(seen, known, fighting=piece.before.fight is not None)

    def _tell(self, scene: str) -> None:
        if items := list(self._threads[scene].take()):
            self._add(scene, *items)

    def _add(self, scene: str, *parts: Part) -> None:
        place, label = self._places[scene], self._labels.pop(scene, None)
        if label and (place.fight or self.chapters.last(scene)):  # A new heading needs no label.
            parts = label, *parts
        self.chapters.add(place, *parts)

    def _note(self, note: ev.Noted, known: State, scene: str) -> None:
        """It joins the roll that is open, or else the sentence just told."""
        author = _("Secret") if note.secret else known.name(note.author) if note.author else ""
        text = labelled(author, note.text) if author else note.text
        last = None if scene in self._labels else self.chapters.last(scene)
        if roll := self._threads[scene].open_roll:
            roll.notes.append(text)
        elif isinstance(last, Bullet) and not last.remarks:
            last.remarks.append(text)
        else:
            self._add(scene, Remark(text))

    def _begin_fight(self, title: str, piece: Moment) -> None:
        scene = piece.before.current
        self._tell(scene)
        self._labels.pop(scene, None)
        self.chapters.begin_fight(scene, fight_name(title))
        if cast := _cast(self._narrator.known_at(piece.number)):
            self._add(scene, Paragraph(cast))
        self._draw(scene, piece.number)

    def _end_fight(self, piece: Moment) -> None:
        scene = piece.before.current
        self._tell(scene)
        self._labels.pop(scene, None)
        self._draw(scene, piece.number - 1)
        if ended := self._reading.recap(piece):
            lines = [*tally_lines(ended), *luck_lines(ended)]
            self._add(scene, Subheading(recap_title(ended)), *(Bullet([line]) for line in lines))
        self._labels[scene] = Subheading(_("Afterwards"))

    def _draw(self, scene: str, number: int) -> None:
        self.chapters.add(self._places[scene], *self._reading.drawing(number))


def _cast(known: State) -> str:
    """`Ada and Brakk against Garde 1–4. In hiding: Fennec.`"""
    there = sorted(
        (known.characters[who] for who in known.lineup), key=lambda c: not c.sheet.player
    )
    sides: dict[str, list[str]] = {}
    for character in there:
        if not character.concealed:
            sides.setdefault(character.side, []).append(character.name)
    hidden = people(character.name for character in there if character.concealed)
    surprised = people(sides.get(known.fight.surprised, [])) if known.fight else ""
    sentences = [
        f" {_('against')} ".join(map(people, sides.values())),
        surprised and labelled(_("Taken by surprise"), surprised),
        hidden and labelled(_("In hiding"), hidden),
    ]
    return " ".join(f"{sentence}." for sentence in sentences if sentence)
