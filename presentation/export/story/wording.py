"""What the story keeps of attacks, tests, questions and wounds, and its sentences for them.

People are names here, not ids, so that it serves any audience.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from attrs import define, field

from engine.model import events as ev
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.players.public import UNSEEN
from engine.players.sightings import Landed, Rolled, Sighting
from presentation.base.i18n import _, ngettext
from presentation.base.spans import clauses, dotted, labelled
from presentation.log.questions import answer_text, question_lines
from presentation.log.rolls import spend_lines, test_lines
from presentation.phrases import box_count, people, success_count, with_details


class Verdict(NamedTuple):
    target: str | None
    success: bool
    quality: int


class Injury(NamedTuple):
    who: str
    boxes: int = 0
    looks: str = ""
    """Their shape in words, for readers who may not know the boxes."""
    fall: Literal["", "out", "dead"] = ""
    causes: tuple[str, ...] = ()
    as_before: bool = False
    """Whether the story has already said that they look so."""


@define(eq=False)
class Deed:
    """A roll, with what was added to it while it was open."""

    who: str
    spends: list[str] = field(factory=list, init=False)
    notes: list[str] = field(factory=list, init=False)
    steps: list[int] = field(factory=list, init=False)
    dice: list[str] = field(factory=list, init=False)
    """The figures of this roll, of its spends and of the answers to it."""


@define(eq=False)
class Attempt(Deed):
    """A test, or an attack if it has targets or strikes an area."""

    targets: list[str]
    means: str = ""
    """The weapon or the talent, if the readers know it."""
    riposte: bool = False
    area: bool = False
    opposed_by: list[str] = field(factory=list)
    """Those whose reactions cancelled something."""
    verdicts: list[Verdict] = field(factory=list)

    @property
    def is_attack(self) -> bool:
        return self.area or bool(self.targets)

    def awaits(self, target: str | None) -> bool:
        aimed = target in self.targets if target else not self.is_attack
        return aimed and all(verdict.target != target for verdict in self.verdicts)


@define(eq=False)
class Question(Deed):
    head: str
    """`Ada asks “…”`"""
    answer: str
    defends: bool
    at_stake: list[str]
    """Those whom its answer harms."""
    earned: str = ""
    """The clause for the aubaine that it earned."""


def unseen() -> str:
    return _("someone unseen")


def sentence(*parts: str) -> str:
    """A name keeps its own case, so only ours is capitalised."""
    text = clauses(parts) + "."
    return text[0].upper() + text[1:] if text.startswith(unseen()) else text


def attacks(made: Sequence[Attempt], defences: Sequence[Question], suffered: list[Injury]) -> str:
    first = made[0]
    if len(made) == len(first.targets) == len(first.verdicts) == 1 and not (defences or first.area):
        return sentence(_blow(first, first.verdicts[0], suffered))
    attackers = [attack.who for attack in made]
    count = len(set(attackers))
    targets = people(target for attack in made for target in attack.targets)
    if not first.area:
        text = ngettext("{who} attacks {target}", "{who} attack {target}", count)
    elif targets:
        text = ngettext(
            "{who} attacks the area around {target}", "{who} attack the area around {target}", count
        )
    else:
        text = ngettext("{who} attacks an area", "{who} attack an area", count)
    head = with_details(text.format(who=people(attackers), target=targets), _means(made))
    verdicts = [verdict for attack in made for verdict in attack.verdicts]
    missed = not all(verdict.success for verdict in verdicts)
    if missed if first.area else len(verdicts) > 1:
        head = labelled(head, _score(verdicts))
    elif first.area and verdicts and not suffered:
        head = labelled(head, _("nobody is hurt"))
    earned = (defence.earned for defence in defences)
    return sentence(head, *map(_answered, defences), *_harms(suffered), *earned)


def _blow(attack: Attempt, verdict: Verdict, suffered: list[Injury]) -> str:
    who, target = attack.who, attack.targets[0]
    harm = suffered[0] if suffered else Injury(target)
    if not verdict.success and target in attack.opposed_by:
        text = _("{target} fends off {who}")
        return text.format(who=with_details(who, _means([attack])), target=target)
    if not verdict.success:
        text = _("{who} misses {target}")
    elif harm.fall:
        text = _("{who} kills {target}") if harm.fall == "dead" else _("{who} fells {target}")
    elif harm.looks:
        text = (
            _("{who} hits {target}")
            if harm.as_before
            else _("{who} hits {target}, who looks {shape}")
        )
    elif harm.boxes:
        text = _("{who} hits {target} for {boxes}")
    elif verdict.quality:
        text = _("{who} hits {target}, and does no harm")
    else:
        text = _("{who} only grazes {target}")
    target = with_details(target, _means([attack]))
    return text.format(who=who, target=target, shape=harm.looks, boxes=box_count(harm.boxes))


def _means(made: Sequence[Attempt]) -> Iterable[str]:
    ripostes = [_("riposte")] if any(attack.riposte for attack in made) else []
    spends = (spend for attack in made for spend in attack.spends)
    return dict.fromkeys([*ripostes, *(attack.means for attack in made), *spends])


def _score(verdicts: Sequence[Verdict]) -> str:
    hits = sum(verdict.success for verdict in verdicts)
    if not hits:
        return _("no blow lands")
    if hits == len(verdicts):
        return _("every blow lands")
    text = ngettext("{hits} blow of {count} lands", "{hits} blows of {count} land", hits)
    return text.format(hits=hits, count=len(verdicts))


def tests(made: Sequence[Attempt]) -> str:
    alike: dict[tuple[str, bool | None], list[Attempt]] = {}
    for test in made:
        success = test.verdicts[0].success if test.verdicts else None
        alike.setdefault((test.means, success), []).append(test)
    parts, named = [], None
    for (talent, success), group in sorted(alike.items(), key=lambda pair: not pair[0][1]):
        who = people(with_details(test.who, test.spends) for test in group)
        test_name = _("a test of {talent}").format(talent=talent) if talent else _("a test")
        if success is None:
            text = ngettext("{who} attempts {test}", "{who} attempt {test}", len(group))
        elif success:
            text = ngettext("{who} passes {test}", "{who} pass {test}", len(group))
        elif talent == named:
            text = ngettext("{who} fails", "{who} fail", len(group))
        else:
            text = ngettext("{who} fails {test}", "{who} fail {test}", len(group))
        parts.append(text.format(who=who, test=test_name))
        named = talent
    return sentence(*parts)


def question(asked: Question, suffered: list[Injury]) -> str:
    return sentence(_answered(asked), *_harms(suffered), asked.earned)


def _answered(asked: Question) -> str:
    return labelled(asked.head, with_details(asked.answer, asked.spends))


def add_dice(deed: Deed, seen: Sighting, known: State) -> None:
    """Gives it a line with the log's figures, if this is a player's roll, spend or success."""
    match seen:
        case Rolled(who, roll=TestRoll() as roll):
            name = with_details(known.name(who), [roll.weapon or roll.talent])
            head, lines = success_count(roll.successes), test_lines(roll, known)[1:]
            deed.dice.append(labelled(name, dotted(head, *(line.text for line in lines))))
        case ev.Asked(asked) if asked.faces:
            name = known.name(asked.who)
            head, lines = answer_text(asked), question_lines(asked, known)[1:]
            deed.dice.append(labelled(name, dotted(head, *(line.text for line in lines))))
        case ev.Retested() | ev.Reasked():
            lines = spend_lines(seen.spend, seen.roll, known)
            deed.dice.append(dotted(*(line.text for line in lines)))
        case Landed(success=True, who=who) if who != UNSEEN and known.characters[who].sheet.player:
            quality = _("quality {quality}").format(quality=seen.quality)
            own = deed.dice.pop() if len(deed.dice) == 1 else ""
            deed.dice.append(dotted(own, quality) if own else labelled(known.name(who), quality))


def harms(suffered: Iterable[Injury]) -> str:
    return sentence(*_harms(suffered))


def _harms(suffered: Iterable[Injury]) -> list[str]:
    """Those who suffer alike share a clause."""
    alike: dict[Injury, list[str]] = {}
    for harm in suffered:
        figures = harm._replace(who="", as_before=False)
        if harm.fall:
            figures = Injury("", fall=harm.fall, causes=harm.causes)
        alike.setdefault(figures, []).append(harm.who)
    return [with_details(_harm(harm, names), harm.causes) for harm, names in alike.items()]


def _harm(harm: Injury, names: list[str]) -> str:
    count = len(names)
    if harm.fall == "dead":
        text = ngettext("{who} is killed", "{who} are killed", count)
    elif harm.fall:
        text = ngettext("{who} goes down", "{who} go down", count)
    elif harm.looks:
        text = ngettext("{who} looks {shape}", "{who} look {shape}", count)
    else:
        text = _("{who} each lose {boxes}") if count > 1 else _("{who} loses {boxes}")
    return text.format(who=people(names), shape=harm.looks, boxes=box_count(harm.boxes))
