"""Rolls that are settled together, gathered into one sentence for each exchange."""

from collections.abc import Iterator

from attrs import Factory, define

from presentation.export.parts import Item
from presentation.export.story import wording
from presentation.export.story.wording import Attempt, Harm, Question, Verdict


@define
class OpenRolls:
    """People are known here by name alone, so that it serves any audience."""

    attempts: list[Attempt] = Factory(list)
    questions: list[Question] = Factory(list)
    harms: dict[str, Harm] = Factory(dict)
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

    def hurt(self, harm: Harm) -> None:
        if earlier := self.harms.get(harm.who):
            causes = tuple(dict.fromkeys((*earlier.causes, *harm.causes)))
            harm = harm._replace(boxes=earlier.boxes + harm.boxes, causes=causes)
        self.harms[harm.who] = harm

    def items(self) -> Iterator[Item]:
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
            yield Item([wording.harms(harms.values())])


def _item(text: str, *rolls: Attempt | Question) -> Item:
    return Item([text], [note for roll in rolls for note in roll.notes])
