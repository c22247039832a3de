"""The story of one scene. Rolls that are settled together make one sentence for each exchange."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from attrs import Factory, define

from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Spend
from engine.model.state import State
from engine.players.public import UNSEEN, Shape
from engine.players.sightings import Landed, Looks, Rolled, Sighting
from engine.rules.questions import NO_AND, is_yes
from presentation.base.i18n import _
from presentation.export.parts import Bullet, Remark
from presentation.export.story import wording
from presentation.export.story.wording import Attempt, Deed, Injury, Question, Verdict
from presentation.log.events import sentences_of
from presentation.log.questions import answer, question_head
from presentation.log.sentences import Sentence, lines_of
from presentation.standing import SHAPES


@define
class _OpenRolls:
    attempts: list[Attempt] = Factory(list)
    questions: list[Question] = Factory(list)
    harms: dict[str, Injury] = Factory(dict)
    traps: dict[str, str] = Factory(dict)
    """By name, the sentence for each that has sprung."""

    def react(self, who: str, attacker: str, successes: int) -> Attempt | None:
        others = [each for each in self.attempts if each.who != who]
        answered = [each for each in others if each.who == attacker] or others
        if answered and successes:
            answered[0].opposed_by.append(who)
        return next(iter(answered), None)

    def attempt_of(self, who: str) -> Attempt | None:
        """Their own, or else the one that they reacted to."""
        made = (each for each in reversed(self.attempts) if each.who == who)
        return next(made, None) or next((a for a in self.attempts if who in a.targets), None)

    def question_of(self, who: str) -> Question | None:
        return next((each for each in reversed(self.questions) if each.who == who), None)

    def resolve(self, who: str, verdict: Verdict) -> Attempt:
        """The roller may have been revealed, or hidden, since the roll."""
        waiting = [each for each in self.attempts if each.awaits(verdict.target)]
        attempt = next((each for each in waiting if each.who == who), None) or next(
            (each for each in waiting if wording.unseen() in (each.who, who)), None
        )
        if attempt is None:
            attempt = Attempt(who, [verdict.target] if verdict.target else [])
            self.attempts.append(attempt)
        if who != wording.unseen():
            attempt.who = who
        attempt.verdicts.append(verdict)
        return attempt

    def hurt(self, harm: Injury) -> None:
        if earlier := self.harms.get(harm.who):
            harm = harm._replace(
                boxes=earlier.boxes + harm.boxes,
                causes=tuple(dict.fromkeys((*earlier.causes, *harm.causes))),
                as_before=earlier.as_before and harm.as_before,
            )
        self.harms[harm.who] = harm

    def bullets(self, step: int) -> Iterator[Bullet]:
        """`step` is the latest, to which any harm belongs."""
        harms = dict(self.harms)
        attacks = [each for each in self.attempts if each.is_attack]
        defences = [each for each in self.questions if each.defends and attacks]
        if attacks:
            targets = (target for attack in attacks for target in attack.targets)
            suffered = [harms.pop(target) for target in targets if target in harms]
            yield _bullet(wording.attacks(attacks, defences, suffered), [*attacks, *defences])
        if tests := [each for each in self.attempts if not each.is_attack]:
            yield _bullet(wording.tests(tests), tests)
        for question in self.questions:
            if question not in defences:
                suffered = [harms.pop(who) for who in question.at_stake if who in harms]
                question.steps += [step] if suffered or question.earned else []
                yield _bullet(wording.question(question, suffered), [question])
        others = [
            harm._replace(causes=tuple(cause for cause in harm.causes if cause not in self.traps))
            for harm in harms.values()
        ]
        if told := [*self.traps.values(), *([wording.harms(others)] if others else [])]:
            yield Bullet([" ".join(told)], steps=[step])


def _bullet(text: str, deeds: Sequence[Deed]) -> Bullet:
    return Bullet(
        [text],
        [note for deed in deeds for note in deed.notes],
        sorted(step for deed in deeds for step in deed.steps),
        [line for deed in deeds for line in deed.dice],
    )


class Thread:
    """What happens while a roll is open waits, and is told after the roll's own sentence."""

    def __init__(self) -> None:
        self.step = 0
        """The one that is being told."""
        self.open_roll: Deed | None = None
        """The latest."""
        self._rolls = _OpenRolls()
        self._after: list[tuple[int, Sentence | Remark]] = []
        self._looks: dict[str, Shape] = {}

    def add(self, *sentences: Sentence | Remark) -> None:
        self._after += [(self.step, sentence) for sentence in sentences]

    def rename(self, old: str, new: str) -> None:
        for attempt in self._rolls.attempts:
            attempt.who = new if attempt.who == old else attempt.who
            for names in (attempt.targets, attempt.opposed_by):
                names[:] = [new if name == old else name for name in names]

    def take(self) -> Iterator[Bullet | Remark]:
        """All that it holds, as things stand."""
        rolls, after = self._rolls, self._after
        self._rolls, self._after, self.open_roll = _OpenRolls(), [], None
        yield from rolls.bullets(self.step)
        for step, pairs in groupby(after, itemgetter(0)):
            told = [sentence for _step, sentence in pairs]
            lines = lines_of(each for each in told if not isinstance(each, Remark))
            yield from (Bullet([line.text], steps=[step]) for line in lines)
            yield from (each for each in told if isinstance(each, Remark))

    def see(self, seen: Sighting, known: State, *, dice: bool = False) -> None:
        """Takes in rolls, verdicts, traps and wounds, and with `dice` the players' figures."""
        deed: Deed | None = None
        match seen:
            case Rolled():
                deed = self._roll(seen, known)
            case ev.Asked(question):
                deed = self.open_roll = _question(question, known)
                self._rolls.questions.append(deed)
            case ev.Retested() | ev.Reasked():
                deed = self._spend(seen, known)
            case Landed(target, success, quality, by):
                verdict = Verdict(target and _name(target, known), success, quality)
                deed = self._rolls.resolve(_name(by, known), verdict)
            case Looks() | ev.Wounded() | ev.Died():
                if harm := self._injury(seen, known):
                    self._rolls.hurt(harm)
            case ev.Sprung(name):
                self._rolls.traps[name] = lines_of(sentences_of(seen, known))[0].text
            case ev.AubainesChanged(cause="no_and", by=str(by)):
                if asked := self._rolls.question_of(known.name(by)):
                    asked.earned = _earned(seen, known)
        if deed:
            deed.steps.append(self.step)
            if dice:
                wording.add_dice(deed, seen, known)

    def _roll(self, rolled: Rolled, known: State) -> Attempt | None:
        who, roll = _name(rolled.who, known), rolled.roll
        if rolled.answers:
            return self._rolls.react(who, _name(rolled.answers, known), rolled.successes)
        targets = [_name(target, known) for target in rolled.targets]
        if rolled.attack and not (targets or rolled.blast):
            targets = [wording.unseen()]
        riposte = rolled.reaction and rolled.attack
        attempt = self.open_roll = Attempt(who, targets, riposte=riposte, area=bool(rolled.blast))
        if roll:
            attempt.means = roll.weapon or roll.talent
            attempt.spends += [_("exploit")] if roll.exploited else []
        self._rolls.attempts.append(attempt)
        return attempt

    def _spend(self, spent: ev.Retested | ev.Reasked, known: State) -> Deed | None:
        roll, who = spent.roll, known.name(spent.roll.who)
        text = _("exploit")
        if spent.spend in (Spend.BOOST, Spend.REROLL):
            text = _("an aubaine for “{trait}”").format(trait=roll.backed_by[-1])
        deed: Deed | None
        if not isinstance(roll, QuestionRoll):
            deed = self._rolls.attempt_of(who)
        elif deed := self._rolls.question_of(who):
            now = _question(roll, known)
            deed.answer, deed.at_stake = now.answer, now.at_stake
        if deed and deed.who == who:
            deed.spends.append(text)
        return deed

    def _injury(self, seen: Looks | ev.Wounded | ev.Died, known: State) -> Injury | None:
        who = known.name(seen.who)
        match seen:
            case ev.Died() | Looks(shape=Shape.DEAD):
                return Injury(who, fall="dead")
            case Looks(shape=shape, state=cause):
                same, self._looks[who] = self._looks.get(who) is shape, shape
                return Injury(who, 0, _(SHAPES[shape]), "out" if shape.out else "", (cause,), same)
            case ev.Wounded(boxes=boxes, out=out) if boxes:
                cause = seen.state or seen.mark or seen.why
                return Injury(who, boxes, "", "out" if out else "", (cause,))
        return None


def _name(who: str, known: State) -> str:
    return wording.unseen() if who == UNSEEN else known.name(who)


def _question(roll: QuestionRoll, known: State) -> Question:
    at_stake = [roll.who] if roll.result == NO_AND else [roll.target] * is_yes(roll.result)
    names = [known.name(who) for who in at_stake if who]
    head = question_head(roll, known)
    return Question(known.name(roll.who), head, answer(roll), roll.defends, names)


def _earned(event: ev.AubainesChanged, known: State) -> str:
    if event.holder is None:
        return _("the pot gains an aubaine")
    holder = known.characters[event.holder]
    return "" if holder.dead else _("{who} earns an aubaine").format(who=holder.name)
