"""The story of one scene, from its sightings as they come."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Spend
from engine.model.state import State
from engine.players.public import UNSEEN, Shape
from engine.players.sightings import Landed, Looks, Rolled, Sighting
from engine.rules.questions import NO_AND, is_yes
from presentation.base.i18n import _
from presentation.export.parts import Item
from presentation.export.story import wording
from presentation.export.story.exchange import OpenRolls
from presentation.export.story.happenings import happening
from presentation.export.story.wording import Attempt, Harm, Question, Verdict
from presentation.log.questions import answer, question_head
from presentation.log.sentences import Sentence, lines_of
from presentation.standing import SHAPES


class Thread:
    """What happens while a roll is open waits, and is told after the roll's own sentence."""

    def __init__(self) -> None:
        self._rolls = OpenRolls()
        self._after: list[Sentence] = []

    @property
    def open_roll(self) -> Attempt | Question | None:
        return self._rolls.latest

    def add(self, sentence: Sentence) -> None:
        self._after.append(sentence)

    def take(self) -> Iterator[Item]:
        """All that it holds, as things stand."""
        rolls, self._rolls = self._rolls, OpenRolls()
        after, self._after = self._after, []
        yield from rolls.items()
        yield from (Item([line.text]) for line in lines_of(after))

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


def _harm(seen: Looks | ev.Wounded | ev.Died, known: State) -> Harm | None:
    who = known.name(seen.who)
    match seen:
        case ev.Died() | Looks(shape=Shape.DEAD):
            return Harm(who, fall="dead")
        case Looks(shape=shape, state=cause):
            return Harm(who, 0, _(SHAPES[shape]), "out" if shape.out else "", (cause,))
        case ev.Wounded(boxes=boxes, out=out) if boxes:
            return Harm(who, boxes, "", "out" if out else "", (seen.state or seen.why,))
    return None


def _earned(event: ev.AubainesChanged, known: State) -> str:
    if event.holder is None:
        return _("the pot gains an aubaine")
    holder = known.characters[event.holder]
    return "" if holder.dead else _("{who} earns an aubaine").format(who=holder.name)
