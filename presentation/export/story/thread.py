"""The story of one scene. Rolls that are settled together make one sentence for each exchange."""

from collections.abc import Iterator

from attrs import Factory, define

from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Spend
from engine.model.state import State
from engine.players.public import UNSEEN, Shape
from engine.players.sightings import Landed, Looks, Rolled, Sighting
from engine.rules.questions import NO_AND, is_yes
from presentation.base.i18n import _
from presentation.export.parts import Bullet
from presentation.export.story import wording
from presentation.export.story.happenings import happening
from presentation.export.story.wording import Attempt, Injury, Question, Verdict
from presentation.log.questions import answer, question_head
from presentation.log.sentences import Sentence, lines_of
from presentation.standing import SHAPES


@define
class _OpenRolls:
    attempts: list[Attempt] = Factory(list)
    questions: list[Question] = Factory(list)
    harms: dict[str, Injury] = Factory(dict)
    latest: Attempt | Question | None = None
    """What a note made now is about."""

    def begin(self, roll: Attempt | Question) -> None:
        if isinstance(roll, Attempt):
            self.attempts.append(roll)
        else:
            self.questions.append(roll)
        self.latest = roll

    def react(self, who: str, attacker: str, successes: int) -> None:
        others = [each for each in self.attempts if each.who != who]
        answered = [each for each in others if each.who == attacker] or others
        if answered and successes:
            answered[0].opposed_by.append(who)

    def attempt_of(self, who: str) -> Attempt | None:
        return next((each for each in reversed(self.attempts) if each.who == who), None)

    def question_of(self, who: str) -> Question | None:
        return next((each for each in reversed(self.questions) if each.who == who), None)

    def resolve(self, who: str, verdict: Verdict) -> None:
        """The roller may have been revealed, or hidden, since the roll."""
        waiting = [each for each in self.attempts if each.awaits(verdict.target)]
        attempt = next((each for each in waiting if each.who == who), None) or next(
            (each for each in waiting if wording.unseen() in (each.who, who)), None
        )
        if attempt is None:
            attempt = Attempt(who, [verdict.target] if verdict.target else [])
            self.begin(attempt)
        if who != wording.unseen():
            attempt.who = who
        attempt.verdicts.append(verdict)

    def hurt(self, harm: Injury) -> None:
        if earlier := self.harms.get(harm.who):
            causes = tuple(dict.fromkeys((*earlier.causes, *harm.causes)))
            harm = harm._replace(boxes=earlier.boxes + harm.boxes, causes=causes)
        self.harms[harm.who] = harm

    def items(self) -> Iterator[Bullet]:
        harms = dict(self.harms)
        attacks = [each for each in self.attempts if each.targets]
        defences = [each for each in self.questions if each.defends and attacks]
        if attacks:
            targets = (target for attack in attacks for target in attack.targets)
            suffered = [harms.pop(target) for target in targets if target in harms]
            text = wording.attacks(attacks, defences, suffered)
            yield _item(text, *attacks, *defences)
        if tests := [each for each in self.attempts if not each.targets]:
            yield _item(wording.tests(tests), *tests)
        for question in self.questions:
            if question not in defences:
                suffered = [harms.pop(who) for who in question.at_stake if who in harms]
                yield _item(wording.question(question, suffered), question)
        if harms:
            yield Bullet([wording.harms(harms.values())])


def _item(text: str, *rolls: Attempt | Question) -> Bullet:
    return Bullet([text], [note for roll in rolls for note in roll.notes])


class Thread:
    """What happens while a roll is open waits, and is told after the roll's own sentence."""

    def __init__(self) -> None:
        self._rolls = _OpenRolls()
        self._after: list[Sentence] = []

    @property
    def open_roll(self) -> Attempt | Question | None:
        return self._rolls.latest

    def add(self, sentence: Sentence) -> None:
        self._after.append(sentence)

    def take(self) -> Iterator[Bullet]:
        """All that it holds, as things stand."""
        rolls, self._rolls = self._rolls, _OpenRolls()
        after, self._after = self._after, []
        yield from rolls.items()
        yield from (Bullet([line.text]) for line in lines_of(after))

    def see(self, seen: Sighting, known: State, *, fighting: bool) -> None:
        match seen:
            case Rolled():
                self._roll(seen, known)
            case ev.Asked(question):
                self._rolls.begin(_question(question, known))
            case ev.Retested() | ev.Reasked():
                self._spend(seen, known)
            case Landed(target, success, quality, by):
                verdict = Verdict(target and _name(target, known), success, quality)
                self._rolls.resolve(_name(by, known), verdict)
            case Looks() | ev.Wounded() | ev.Died():
                if harm := _harm(seen, known):
                    self._rolls.hurt(harm)
            case ev.AubainesChanged(cause="no_and", by=str(by)):
                if asked := self._rolls.question_of(known.name(by)):
                    asked.earned = _earned(seen, known)
            case ev.Event():
                self._after += happening(seen, known, fighting=fighting)

    def _roll(self, rolled: Rolled, known: State) -> None:
        who, roll = _name(rolled.who, known), rolled.roll
        if rolled.answers:
            self._rolls.react(who, _name(rolled.answers, known), rolled.successes)
            return
        targets = [_name(target, known) for target in rolled.targets]
        if rolled.attack and not targets:
            targets = [wording.unseen()]
        attempt = Attempt(who, targets, riposte=rolled.reaction and rolled.attack)
        if roll:
            attempt.means = roll.weapon or roll.talent
            attempt.spends += [_("exploit")] if roll.exploited else []
        self._rolls.begin(attempt)

    def _spend(self, spent: ev.Retested | ev.Reasked, known: State) -> None:
        roll, who = spent.roll, known.name(spent.roll.who)
        text = _("exploit")
        if spent.spend in (Spend.BOOST, Spend.REROLL):
            text = _("an aubaine for “{trait}”").format(trait=roll.backed_by[-1])
        if isinstance(roll, QuestionRoll):
            if asked := self._rolls.question_of(who):
                now = _question(roll, known)
                asked.answer, asked.at_stake = now.answer, now.at_stake
                asked.spends.append(text)
        elif attempt := self._rolls.attempt_of(who):
            attempt.spends.append(text)


def _name(who: str, known: State) -> str:
    return wording.unseen() if who == UNSEEN else known.name(who)


def _question(roll: QuestionRoll, known: State) -> Question:
    at_stake = [roll.who] if roll.result == NO_AND else [roll.target] * is_yes(roll.result)
    names = [known.name(who) for who in at_stake if who]
    head = question_head(roll, known)
    return Question(known.name(roll.who), head, answer(roll), roll.defends, names)


def _harm(seen: Looks | ev.Wounded | ev.Died, known: State) -> Injury | None:
    who = known.name(seen.who)
    match seen:
        case ev.Died() | Looks(shape=Shape.DEAD):
            return Injury(who, fall="dead")
        case Looks(shape=shape, state=cause):
            return Injury(who, 0, _(SHAPES[shape]), "out" if shape.out else "", (cause,))
        case ev.Wounded(boxes=boxes, out=out) if boxes:
            return Injury(who, boxes, "", "out" if out else "", (seen.state or seen.why,))
    return None


def _earned(event: ev.AubainesChanged, known: State) -> str:
    if event.holder is None:
        return _("the pot gains an aubaine")
    holder = known.characters[event.holder]
    return "" if holder.dead else _("{who} earns an aubaine").format(who=holder.name)
