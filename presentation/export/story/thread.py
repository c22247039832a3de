"""The story of one scene. Rolls that are settled together make one sentence for each kind."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Spend
from engine.model.state import State
from engine.players.account import Account, RollPlace
from engine.players.public import UNSEEN
from engine.players.shape import Shape
from engine.players.sightings import Looks, Rolled, Sighting
from presentation.base.i18n import _
from presentation.base.spans import Span
from presentation.export.parts import Bullet, Remark
from presentation.export.story import dice, wording
from presentation.export.story.deeds import Attempt, Deed, Fall, Injury, Question, name_in, unseen
from presentation.log.events import sentences_of
from presentation.log.sentences import Sentence, lines_of

ROLLS = (Rolled, ev.Asked, ev.Retested, ev.Reasked)
HARMS = (Looks, ev.Wounded, ev.Died, ev.Sprung)


class Thread:
    """What happens while a roll is open waits, and is told after the roll's own sentence."""

    def __init__(self, *, with_dice: bool) -> None:
        """`with_dice`, each sentence has the figures of the players' rolls."""
        self.step = 0
        """The one that is being told."""
        self.open_roll: Deed | None = None
        """The latest."""
        self._with_dice = with_dice
        self._deeds: dict[int, Deed] = {}
        """By their place among the open rolls. A reaction goes with what it answers."""
        self._injuries: list[Injury] = []
        """Those that no roll led to."""
        self._traps: dict[str, str] = {}
        """By name, the sentence for each that has sprung."""
        self._after: list[tuple[int, Sentence | Remark]] = []
        self._looks: dict[str, Shape] = {}

    @property
    def holds_only_sentences(self) -> bool:
        return bool(self._after) and not (self._deeds or self._injuries or self._traps)

    def add(self, *sentences: Sentence | Remark) -> None:
        self._after += [(self.step, sentence) for sentence in sentences]

    def rename(self, old: str, new: str) -> None:
        """In the open rolls, which will be told after the change."""
        for deed in self._deeds.values():
            deed.who = new if deed.who == old else deed.who
            if isinstance(deed, Attempt):
                deed.targets = [new if name == old else name for name in deed.targets]

    def see_roll(self, seen: Sighting, known: State, place: RollPlace, *, is_new: bool) -> None:
        """A roll or a spend. Unless it `is_new`, the readers have had its figures."""
        match seen:
            case Rolled(answers=None) if place.roll == place.exchange:
                if place.roll not in self._deeds:
                    self._deeds[place.roll] = self.open_roll = _attempt(seen, known, place.roll)
            case ev.Asked(question):
                asked = Question(known.name(question.who), place.exchange, question)
                self._deeds[place.roll] = self.open_roll = asked
            case ev.Retested() | ev.Reasked() if own := self._deeds.get(place.roll):
                own.spends.append(_spend(seen))
                if isinstance(own, Question) and isinstance(seen.roll, QuestionRoll):
                    own.roll = seen.roll
        if deed := self._deeds.get(place.roll) or self._deeds.get(place.exchange):
            deed.steps.append(self.step)
            if self._with_dice and is_new:
                deed.dice += dice.of_roll(seen, known)

    def see_harm(self, seen: Sighting, known: State) -> None:
        if isinstance(seen, ev.Sprung):
            self._traps[seen.name] = lines_of(sentences_of(seen, known))[0].text
        else:
            self._injuries += self._injury(seen, known)

    def settle(self, account: Account) -> None:
        if account.results:
            self._land(account)
        involved = [deed for deed in self._deeds.values() if deed.exchange == account.exchange]
        for seen, known in account.consequences:
            deed = _source(seen, known, involved)
            if deed is None:
                self._injuries += self._injury(seen, known)
                if isinstance(seen, ev.ClockMoved):
                    self.add(Span(wording.lone_clock_move(seen, known)))
                continue
            deed.injuries += self._injury(seen, known)
            deed.sequels += wording.sequel(seen, known)
            deed.moved_a_clock |= isinstance(seen, ev.ClockMoved)
            deed.steps.append(self.step)

    def _land(self, account: Account) -> None:
        """The roller and the targets may have been revealed, hidden or renamed since the roll."""
        first, place = account.results[0], account.exchange
        attempt = self._deeds.get(place)
        if not isinstance(attempt, Attempt):
            attempt = self._deeds[place] = Attempt(unseen(), place, [], is_attack=first.is_blow)
        if first.who != UNSEEN:
            attempt.who = first.known.name(first.who)
        attempt.targets = [each.known.name(each.target) for each in account.results if each.target]
        attempt.results = account.results
        attempt.steps.append(self.step)
        for result in account.results:
            if result.effect:
                attempt.injuries += self._injury(*result.effect)
            if self._with_dice:
                dice.add_quality(attempt, result)

    def _injury(self, seen: Sighting, known: State) -> Iterator[Injury]:
        match seen:
            case ev.Died(who) | Looks(who, Shape.DEAD):
                yield Injury(who, known.name(who), fall="dead")
            case Looks(who, shape, cause):
                same, self._looks[who] = self._looks.get(who) is shape, shape
                fall: Fall = "out" if shape.out else ""
                yield Injury(who, known.name(who), 0, shape, fall, (cause,), same)
            case ev.Wounded(who, boxes, out=out) if boxes:
                cause = seen.state or seen.mark or seen.why
                yield Injury(who, known.name(who), boxes, None, "out" if out else "", (cause,))

    def take(self) -> list[Bullet | Remark]:
        """All that it holds, as things stand."""
        parts: list[Bullet | Remark] = []
        if self._deeds:
            parts += _roll_bullets(list(self._deeds.values()))
        if self._injuries or self._traps:
            parts.append(self._harm_bullet())
        for step, pairs in groupby(self._after, itemgetter(0)):
            told = [sentence for _step, sentence in pairs]
            lines = lines_of(each for each in told if not isinstance(each, Remark))
            parts += (Bullet([line.text], steps=[step]) for line in lines)
            parts += (each for each in told if isinstance(each, Remark))
        self._deeds, self._injuries, self._traps, self._after = {}, [], {}, []
        self.open_roll = None
        return parts

    def _harm_bullet(self) -> Bullet:
        injuries = [
            each._replace(causes=tuple(cause for cause in each.causes if cause not in self._traps))
            for each in self._injuries
        ]
        told = [*self._traps.values(), *([wording.harms(injuries)] if injuries else [])]
        return Bullet([" ".join(told)], steps=[self.step])


def _roll_bullets(deeds: Sequence[Deed]) -> Iterator[Bullet]:
    attempts = [each for each in deeds if isinstance(each, Attempt)]
    questions = [each for each in deeds if isinstance(each, Question)]
    attacks = [each for each in attempts if each.is_attack]

    def defences_to(aimed: Iterable[Attempt]) -> list[Question]:
        exchanges = {each.exchange for each in aimed}
        return [each for each in questions if each.exchange in exchanges]

    if attacks:
        defences = defences_to(attacks)
        yield _bullet(wording.attacks(attacks, defences), [*attacks, *defences])
    for attempt in attempts:
        if attempt.is_opposed:
            defences = defences_to([attempt])
            yield _bullet(wording.opposition(attempt, defences), [attempt, *defences])
    if tests := [each for each in attempts if not (each.is_attack or each.is_opposed)]:
        yield _bullet(wording.tests(tests), tests)
    told = defences_to(each for each in attempts if each not in tests)
    for question in questions:
        if question not in told:
            yield _bullet(wording.question(question), [question])


def _bullet(text: str, deeds: Sequence[Deed]) -> Bullet:
    return Bullet(
        [text],
        [note for deed in deeds for note in deed.notes],
        sorted(step for deed in deeds for step in deed.steps),
        [line for deed in deeds for line in deed.dice],
    )


def _source(seen: Sighting, known: State, involved: Sequence[Deed]) -> Deed | None:
    """Of an exchange's rolls, the one that this follows from: an aubaine, from its earner's."""
    if isinstance(seen, ev.AubainesChanged):
        earner = known.name(seen.by or "")
        return next((d for d in involved if isinstance(d, Question) and d.who == earner), None)
    return next(iter(involved), None)


def _attempt(rolled: Rolled, known: State, exchange: int) -> Attempt:
    targets = [name_in(known, target) for target in rolled.targets]
    if (rolled.attack or rolled.opposes) and not (targets or rolled.blast):
        targets = [unseen()]
    riposte, area = rolled.reaction and rolled.attack, rolled.blast is not None
    attempt = Attempt(name_in(known, rolled.who), exchange, targets)
    attempt.is_attack, attempt.riposte, attempt.area = rolled.attack, riposte, area
    if roll := rolled.roll:
        attempt.means = roll.weapon or roll.talent
        attempt.spends += [_("exploit")] if roll.exploited else []
    return attempt


def _spend(spent: ev.Retested | ev.Reasked) -> str:
    if spent.spend in (Spend.BOOST, Spend.REROLL):
        return _("an aubaine for “{trait}”").format(trait=spent.roll.backed_by[-1])
    return _("exploit")
