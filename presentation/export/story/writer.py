"""The story's frame: sessions, fights, sequences, notes and recaps."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from engine.base.text import match_key
from engine.history.timeline import Moment
from engine.model import events as ev
from engine.model.state import State
from engine.players.account import Piece, RollPlace, roll_places
from engine.players.sightings import Renamed, Sighting, in_full
from presentation.base.i18n import _
from presentation.base.spans import day, labelled
from presentation.export.chapters import Chapters
from presentation.export.parts import Bullet, Heading, Paragraph, Part, Recapped, Remark, Subheading
from presentation.export.passage import Passage
from presentation.export.story.happenings import Lull, Setting, happening
from presentation.export.story.thread import HARMS, ROLLS, Thread
from presentation.export.story.wording import contest_ending
from presentation.log.sentences import Sentence, lines_of
from presentation.phrases import fight_name, people, session_name

FRAME = (ev.SessionOpened, ev.FightBegan, ev.SequenceBegan, ev.FightEnded, ev.Noted)


def story(passage: Passage, *, dice: bool = False) -> Iterator[Part]:
    """With `dice`, each sentence has the figures of the players' rolls."""
    writer = StoryWriter(passage, dice=dice)
    for moment in passage:
        yield from writer.write(moment)
    yield from writer.finish()


class StoryWriter:
    """Takes a passage's moments in turn, and gives each part once nothing can precede it."""

    def __init__(self, passage: Passage, *, dice: bool = False) -> None:
        self._passage, self._narrator = passage, passage.narrator
        self._chapters = Chapters()
        self._threads: dict[int, Thread] = defaultdict(partial(Thread, with_dice=dice))
        self._places: dict[int, State] = {}
        """By scene, the state that last said which chapter it is in."""
        self._labels: dict[int, Subheading] = {}
        """By scene, the one that waits for something to stand over."""
        self._lulls: dict[int, tuple[int, list[Sentence]]] = {}
        """By scene, those still untold, with the step of the first."""

    def write(self, moment: Moment) -> Iterator[Part]:
        for piece in self._narrator.read(moment).pieces:
            if self._passage.covers(piece.before.session) or piece.has(ev.SessionOpened):
                self._write(piece, moment)
        return self._chapters.take()

    def finish(self) -> Iterator[Part]:
        self._tell_all()
        return self._chapters.take(everything=True)

    def _write(self, piece: Piece, moment: Moment) -> None:
        place = self._passage.place_of(piece)
        scene = place.scene.number
        self._places[scene] = place
        thread = self._threads[scene]
        thread.step = piece.number
        is_new = piece.number > self._passage.since
        rolls: dict[int, RollPlace] = {}
        for at, (seen, known) in piece.told:
            seen = self._in_its_terms(seen, piece, known)
            if isinstance(seen, ROLLS):
                rolls = rolls or roll_places(moment)
                thread.see_roll(seen, known, rolls[at], is_new=is_new)
            elif isinstance(seen, HARMS):
                if thread.holds_only_sentences:
                    self._tell(scene)  # Such as the door that opens on someone wounded.
                if not _dies_again(seen, piece.before):
                    thread.see_harm(seen, known)
            elif is_new and isinstance(seen, FRAME):
                self._frame(seen, known, piece, moment)
            elif is_new:
                self._happen(seen, Setting(known, piece.before.fight, moment.step.command), scene)
        for account in piece.accounts:
            thread.settle(account)
        if (piece.settles and scene == piece.scene) or thread.open_roll is None:
            self._tell(scene)
        if piece.has(ev.FightEnded):
            self._chapters.end_fight(piece.scene)

    def _in_its_terms(self, seen: Sighting, piece: Piece, known: State) -> Sighting:
        """The story has one wording for both audiences, in the terms of the players' log."""
        if self._narrator.public or not isinstance(seen, ev.Event):
            return seen
        return in_full(seen, piece.before, known)

    def _frame(self, seen: Sighting, known: State, piece: Piece, moment: Moment) -> None:
        scene = self._passage.place_of(piece).scene.number
        match seen:
            case ev.SessionOpened(number, title):
                self._tell_all()
                self._labels.clear()
                if self._passage.covers(number):
                    date = Paragraph(day(moment.step.time), piece.number)
                    self._chapters.begin_session(Heading(2, session_name(number, title)), date)
            case ev.FightBegan(title, kind=kind):
                self._begin_fight(fight_name(title, kind), piece)
            case ev.SequenceBegan(number):
                self._tell(scene)
                self._tell_lulls(scene)
                self._labels[scene] = Subheading(_("Sequence {number}").format(number=number))
            case ev.FightEnded():
                self._end_fight(piece)
            case ev.Noted():
                self._note(seen, known, scene)

    def _happen(self, seen: Sighting, setting: Setting, scene: int) -> None:
        thread = self._threads[scene]
        told = list(happening(seen, setting))
        sentences = [each for each in told if not isinstance(each, Lull)]
        if lulls := [each.sentence for each in told if isinstance(each, Lull)]:
            self._tell_lulls_elsewhere(scene)
            self._lulls.setdefault(scene, (thread.step, []))[1].extend(lulls)
        if isinstance(seen, ev.Unmasked | Renamed):
            self._tell_lulls(scene)  # They have the old name.
            if thread.open_roll:
                # The roll will land under the new name, so that must be told first.
                former = seen.alias if isinstance(seen, ev.Unmasked) else seen.was
                thread.rename(former, setting.known.name(seen.who))
                self._add(scene, Bullet([lines_of(sentences)[0].text], steps=[thread.step]))
                return
        thread.add(*sentences)
        if isinstance(seen, ev.CameToBlows) and not thread.open_roll:
            self._tell(scene)  # Ahead of the attack that its step goes on to make.

    def _tell_all(self) -> None:
        for scene in self._places:
            self._tell(scene)
            self._tell_lulls(scene)

    def _tell(self, scene: int) -> None:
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

    def _repeat(self, scene: int, bullet: Bullet) -> bool:
        """Counts it in with the last sentence, if that said the very same."""
        last = self._last(scene)
        if not isinstance(last, Bullet) or last.remarks or last.lines != bullet.lines:
            return False
        if ";" in bullet.lines[0]:  # The count would seem to be of its last clause alone.
            return False
        last.times, last.remarks = last.times + 1, bullet.remarks
        last.steps, last.dice = [*last.steps, *bullet.steps], [*last.dice, *bullet.dice]
        return True

    def _last(self, scene: int) -> Part | None:
        """What the next part would follow directly."""
        return None if scene in self._labels else self._chapters.last(scene)

    def _tell_lulls(self, scene: int) -> None:
        """In a fight, they wait for the end of the sequence."""
        step, lulls = self._lulls.pop(scene, (0, []))
        if text := " ".join(line.text for line in lines_of(lulls)):
            self._add(scene, Bullet([text], steps=[step]))

    def _tell_lulls_elsewhere(self, scene: int) -> None:
        """Outside a fight, they are told before the story leaves their scene."""
        for other in [each for each in self._lulls if each != scene]:
            if not self._places[other].fight:
                self._tell_lulls(other)

    def _add(self, scene: int, *parts: Part) -> None:
        if parts:
            self._tell_lulls_elsewhere(scene)
            place, label = self._places[scene], self._labels.pop(scene, None)
            if label and (place.fight or self._chapters.last(scene)):  # Not under a new heading.
                parts = label, *parts
            self._chapters.add(place, *parts)

    def _note(self, note: ev.Noted, known: State, scene: int) -> None:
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

    def _begin_fight(self, name: str, piece: Piece) -> None:
        scene = piece.scene
        self._tell(scene)
        self._tell_lulls(scene)
        self._tell_lulls_elsewhere(scene)
        self._labels.pop(scene, None)
        self._chapters.begin_fight(piece.before, name)
        if cast := _cast(self._narrator.known_at(piece.number)):
            self._add(scene, Paragraph(cast, piece.number))
        self._draw(scene, piece.number)

    def _end_fight(self, piece: Piece) -> None:
        scene = piece.scene
        self._tell(scene)
        self._labels.pop(scene, None)
        self._lulls.pop(scene, None)  # They would come after the last blow, and led to nothing.
        self._draw(scene, piece.number - 1)
        if ended := self._passage.recap(piece):
            if ended.kind == "contest":
                self._add(scene, Bullet([contest_ending(ended)], steps=[piece.number]))
            self._add(scene, Recapped(ended, piece.number))
        self._labels[scene] = Subheading(_("Afterwards"))

    def _draw(self, scene: int, number: int) -> None:
        self._chapters.add(self._places[scene], *self._passage.drawing(number))


def _dies_again(seen: Sighting, before: State) -> bool:
    victim = before.characters.get(seen.who) if isinstance(seen, ev.Died) else None
    return victim is not None and victim.dead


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
