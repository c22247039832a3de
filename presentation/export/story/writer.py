"""The story's frame: sessions, fights, sequences, notes and recaps."""

from collections import defaultdict
from collections.abc import Iterator

from engine.base.text import match_key
from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import State
from engine.players.sightings import Sighting
from presentation.base.i18n import _
from presentation.base.spans import day, labelled
from presentation.export.chapters import Chapters
from presentation.export.parts import Bullet, Heading, Paragraph, Part, Recapped, Remark, Subheading
from presentation.export.passage import Passage, pieces
from presentation.export.story.happenings import happening, lull, use_of
from presentation.export.story.thread import Thread
from presentation.log.sentences import Sentence, lines_of
from presentation.phrases import fight_name, people, session_name


def story(passage: Passage, *, dice: bool = False) -> Iterator[Part]:
    """With `dice`, each sentence has the figures of the players' rolls."""
    writer = StoryWriter(passage, dice=dice)
    for moment in passage:
        yield from writer.write(moment)
    yield from writer.finish()


class StoryWriter:
    """Takes a passage's moments in turn, and gives each part once nothing can precede it."""

    def __init__(self, passage: Passage, *, dice: bool = False) -> None:
        self._passage, self._narrator, self._dice = passage, passage.narrator, dice
        self._chapters = Chapters()
        self._threads: dict[str, Thread] = defaultdict(Thread)
        self._places: dict[str, State] = {}
        """By scene, the state that last said which chapter it is in."""
        self._labels: dict[str, Subheading] = {}
        """By scene, the one that waits for something to stand over."""
        self._lulls: dict[str, tuple[int, list[Sentence]]] = {}
        """By scene, those still untold, with the step of the first."""

    def write(self, moment: Moment) -> Iterator[Part]:
        for piece in pieces(moment, (ev.Settled, ev.Focused)):
            if self._passage.covers(piece.before.session) or has(piece.step, ev.SessionOpened):
                self._write(piece)
        return self._chapters.take()

    def finish(self) -> Iterator[Part]:
        self._tell_all()
        return self._chapters.take(everything=True)

    def _write(self, piece: Moment) -> None:
        """`piece` happens in one scene, and any settling is at its end."""
        place = self._passage.place_of(piece)
        scene = place.current
        self._places[scene] = place
        thread = self._threads[scene]
        thread.step = piece.number
        for seen, known in self._passage.sightings(piece):
            if piece.number > self._passage.since:
                self._see(seen, known, piece, scene)
            else:
                thread.see(seen, known)
        settled = scene == piece.before.current and has(piece.step, ev.Settled)
        if settled or thread.open_roll is None:
            self._tell(scene)
        if has(piece.step, ev.FightEnded):
            self._chapters.end_fight(piece.before.current)

    def _see(self, seen: Sighting, known: State, piece: Moment, scene: str) -> None:
        thread, fighting = self._threads[scene], piece.before.fight is not None
        match seen:
            case ev.SessionOpened(number, title):
                self._tell_all()
                self._labels.clear()
                if self._passage.covers(number):
                    date = Paragraph(day(piece.step.time), piece.number)
                    self._chapters.begin_session(Heading(2, session_name(number, title)), date)
            case ev.FightBegan(title):
                self._begin_fight(title, piece)
            case ev.SequenceBegan(number):
                self._tell(scene)
                self._tell_lulls(scene)
                self._labels[scene] = Subheading(_("Sequence {number}").format(number=number))
            case ev.FightEnded():
                self._end_fight(piece)
            case ev.Noted():
                self._note(seen, known, scene)
            case ev.Unmasked(who, alias) if thread.open_roll:
                # The roll will land under the true name, so that must be told first.
                thread.rename(alias, known.name(who))
                lines = lines_of(happening(seen, known, fighting=fighting))
                self._add(scene, Bullet([lines[0].text], steps=[piece.number]))
            case ev.SupplyChanged() if isinstance(piece.step.command.parts[0], cmd.Use):
                thread.add(use_of(seen, known))
            case _ if slight := lull(seen, known, fighting=fighting):
                self._lulls.setdefault(scene, (piece.number, []))[1].extend(slight)
            case _:
                thread.see(seen, known, dice=self._dice)
                thread.add(*happening(seen, known, fighting=fighting))

    def _tell_all(self) -> None:
        for scene in self._places:
            self._tell(scene)
            self._tell_lulls(scene)

    def _tell(self, scene: str) -> None:
        """Of what was open when the passage began, only what has gone on since."""
        since = self._passage.since
        parts = [
            part
            for part in self._threads[scene].take()
            if isinstance(part, Remark) or part.steps[-1] > since
        ]
        if parts and not self._places[scene].fight:
            self._tell_lulls(scene)
        for part in parts:
            if not (isinstance(part, Bullet) and self._repeat(scene, part)):
                self._add(scene, part)

    def _repeat(self, scene: str, bullet: Bullet) -> bool:
        """Counts it in with the last sentence, if that said the very same."""
        last = self._last(scene)
        if not isinstance(last, Bullet) or last.remarks or last.lines != bullet.lines:
            return False
        last.times, last.remarks = last.times + 1, bullet.remarks
        last.steps, last.dice = [*last.steps, *bullet.steps], [*last.dice, *bullet.dice]
        return True

    def _last(self, scene: str) -> Part | None:
        """What the next part would follow directly."""
        return None if scene in self._labels else self._chapters.last(scene)

    def _tell_lulls(self, scene: str) -> None:
        """In a fight, they wait for the end of the sequence."""
        step, lulls = self._lulls.pop(scene, (0, []))
        if text := " ".join(line.text for line in lines_of(lulls)):
            self._add(scene, Bullet([text], steps=[step]))

    def _add(self, scene: str, *parts: Part) -> None:
        if parts:
            place, label = self._places[scene], self._labels.pop(scene, None)
            if label and (place.fight or self._chapters.last(scene)):  # Not under a new heading.
                parts = label, *parts
            self._chapters.add(place, *parts)

    def _note(self, note: ev.Noted, known: State, scene: str) -> None:
        """The GM's joins the roll that is open, or else the sentence just told.

        A player's joins only a roll of their own: otherwise it leads up to what they do next.
        """
        author = known.name(note.author) if note.author else ""
        label = _("Secret") if note.secret else author
        text = labelled(label, note.text) if label else note.text
        thread = self._threads[scene]
        roll = thread.open_roll
        if roll is None and not self._places[scene].fight:
            self._tell_lulls(scene)
        last = None if roll or author else self._last(scene)
        if roll and author in ("", roll.who):
            roll.notes.append(text)
            roll.steps.append(thread.step)
        elif isinstance(last, Bullet) and not last.remarks:
            last.remarks.append(text)
        else:
            thread.add(Remark(text, thread.step))

    def _begin_fight(self, title: str, piece: Moment) -> None:
        scene = piece.before.current
        self._tell(scene)
        self._tell_lulls(scene)
        self._labels.pop(scene, None)
        self._chapters.begin_fight(scene, fight_name(title))
        if cast := _cast(self._narrator.known_at(piece.number)):
            self._add(scene, Paragraph(cast, piece.number))
        self._draw(scene, piece.number)

    def _end_fight(self, piece: Moment) -> None:
        scene = piece.before.current
        self._tell(scene)
        self._labels.pop(scene, None)
        self._lulls.pop(scene, None)  # They would come after the last blow, and led to nothing.
        self._draw(scene, piece.number - 1)
        if ended := self._passage.recap(piece):
            self._add(scene, Recapped(ended, piece.number))
        self._labels[scene] = Subheading(_("Afterwards"))

    def _draw(self, scene: str, number: int) -> None:
        self._chapters.add(self._places[scene], *self._passage.drawing(number))


def _cast(known: State) -> str:
    """`Ada and Brakk against Garde 1–4. In hiding: Fennec.`"""
    there = sorted(
        (known.characters[who] for who in known.fighters), key=lambda c: not c.sheet.player
    )
    sides: dict[str, list[str]] = {}
    for character in there:
        if not character.concealed:
            sides.setdefault(character.side_key, []).append(character.name)
    hidden = people(character.name for character in there if character.concealed)
    surprised = people(sides.get(match_key(known.fight.surprised), [])) if known.fight else ""
    cast = f" {_('against')} ".join(map(people, sides.values()))
    sentences = [
        labelled(_("Present"), cast) if len(sides) == 1 else cast,
        surprised and labelled(_("Taken by surprise"), surprised),
        hidden and labelled(_("In hiding"), hidden),
    ]
    return " ".join(f"{sentence}." for sentence in sentences if sentence)
