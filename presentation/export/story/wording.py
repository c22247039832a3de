"""The story's sentences for attacks, tests, questions and wounds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from engine.analysis.recap import Recap
from engine.model import events as ev
from engine.model.state import State
from engine.players.account import BlowEnding, Result, RollEnding
from engine.players.shape import Shape
from engine.players.sightings import Sighting
from presentation.base.i18n import _, ngettext
from presentation.base.spans import clauses, labelled
from presentation.export.story.deeds import Attempt, Deed, Injury, Question, unseen
from presentation.log.questions import answer, question_head
from presentation.phrases import box_count, clock_text, people, quoted, with_details


def sentence(*parts: str) -> str:
    """A name keeps its own case, so only ours is capitalised."""
    text = clauses(parts) + "."
    return text[0].upper() + text[1:] if text.startswith(unseen()) else text


def attacks(made: Sequence[Attempt], defences: Sequence[Question]) -> str:
    first = made[0]
    is_one_blow = len(made) == len(first.targets) == len(first.results) == 1
    if is_one_blow and not (defences or first.area):
        return sentence(_blow(first, first.results[0]), *first.sequels)
    attackers = [attack.who for attack in made]
    count = len(set(attackers))  # Two who are unseen may be one, for all that the readers know.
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
    results = [result for attack in made for result in attack.results]
    all_land = all(map(_lands, results))
    worth_counting = not all_land if first.area else len(results) > 1
    if worth_counting:
        head = labelled(head, _caught(results) if first.area else _score(results))
    elif first.area and results and not any(attack.injuries for attack in made):
        head = labelled(head, _("nobody is hurt"))
    return sentence(head, *_answers(defences), *_aftermath([*made, *defences]))


def _blow(attack: Attempt, result: Result) -> str:
    who, (target,) = attack.who, attack.targets
    harm = attack.injuries[0] if attack.injuries else Injury("", target)
    assert isinstance(result.ending, BlowEnding)
    match result.ending:
        case BlowEnding.PARRIED | BlowEnding.WARDED:
            text = _("{target} fends off {who}")
            return text.format(who=with_details(who, _means([attack])), target=target)
        case BlowEnding.MISSED:
            text = _("{who} misses {target}")
        case BlowEnding.GRAZED:
            text = _("{who} only grazes {target}")
        case BlowEnding.HIT:
            text = _hit(harm)
        case _:
            assert_never(result.ending)
    target = with_details(target, _means([attack]))
    return text.format(who=who, target=target, looks=_looks(harm, 1), boxes=box_count(harm.boxes))


def _hit(harm: Injury) -> str:
    if harm.fall:
        return _("{who} kills {target}") if harm.fall == "dead" else _("{who} fells {target}")
    if harm.looks and harm.as_before:
        return _("{who} hits {target}")
    if harm.looks:
        return _("{who} hits {target}, who {looks}")
    if harm.boxes:
        return _("{who} hits {target} for {boxes}")
    return _("{who} hits {target}, and does no harm")


def _means(made: Sequence[Attempt]) -> Iterable[str]:
    ripostes = [_("riposte")] if any(attack.riposte for attack in made) else []
    spends = (spend for attack in made for spend in attack.spends)
    return dict.fromkeys([*ripostes, *(attack.means for attack in made), *spends])


def _lands(result: Result) -> bool:
    return result.success and result.ending is not BlowEnding.WARDED


def _score(results: Sequence[Result]) -> str:
    hits = sum(map(_lands, results))
    if not hits:
        return _("no blow lands")
    if hits == len(results):
        return _("every blow lands")
    text = ngettext("{hits} blow of {count} lands", "{hits} blows of {count} land", hits)
    return text.format(hits=hits, count=len(results))


def _caught(results: Sequence[Result]) -> str:
    """An area is one attack, however many stand in it."""
    hits = sum(map(_lands, results))
    if not hits:
        return _("nobody is hurt")
    text = ngettext("{hits} target of {count} is hit", "{hits} targets of {count} are hit", hits)
    return text.format(hits=hits, count=len(results))


def opposition(attempt: Attempt, defences: Sequence[Question]) -> str:
    """Who gained ground."""
    who, (target,), means = attempt.who, attempt.targets, _means([attempt])
    if not attempt.results:
        text = _("{who} takes on {target}")
    elif attempt.results[0].ending is RollEnding.PREVAILED:
        text = _("{who} gains ground on {target}")
    elif defences:
        text = _("{who} gains no ground on {target}")
    else:
        text = _("{target} stands firm against {who}")
    head = with_details(text.format(who=who, target=target), means)
    return sentence(head, *_answers(defences), *_aftermath([attempt, *defences]))


def tests(made: Sequence[Attempt]) -> str:
    alike: dict[tuple[str, bool | None], list[Attempt]] = {}
    for test in made:
        success = test.results[0].success if test.results else None
        alike.setdefault((test.means, success), []).append(test)
    parts, named = [], None
    for (talent, success), group in sorted(alike.items(), key=lambda pair: not pair[0][1]):
        who = people(with_details(test.who, test.spends) for test in group)
        test_name = _("a test of {talent}").format(talent=talent) if talent else _("a test")
        if success is None:
            text = ngettext("{who} attempts {test}", "{who} attempt {test}", len(group))
        elif success and all(test.moved_a_clock for test in group):
            gains = ngettext("{who} gains ground", "{who} gain ground", len(group))
            parts.append(with_details(gains.format(who=who), [talent]))
            continue
        elif success:
            text = ngettext("{who} passes {test}", "{who} pass {test}", len(group))
        elif talent == named:
            text = ngettext("{who} fails", "{who} fail", len(group))
        else:
            text = ngettext("{who} fails {test}", "{who} fail {test}", len(group))
        parts.append(text.format(who=who, test=test_name))
        named = talent
    return sentence(*parts, *_aftermath(made))


def question(asked: Question) -> str:
    return sentence(*_answers([asked]), *_aftermath([asked]))


def _answers(questions: Iterable[Question]) -> list[str]:
    """Whoever defends against several blows is named once."""
    given: dict[str, list[str]] = {}
    for asked in questions:
        head = question_head(asked.roll, asked.who)
        given.setdefault(head, []).append(with_details(answer(asked.roll), asked.spends))
    return [labelled(head, " / ".join(answers)) for head, answers in given.items()]


def sequel(seen: Sighting, known: State) -> Iterator[str]:
    """The clause for what a roll led to, if that is not a wound."""
    match seen:
        case ev.ClockMoved():
            yield clock_move(seen, known)
        case ev.AubainesChanged(holder=None):
            yield _("the pot gains an aubaine")
        case ev.AubainesChanged(holder=str(holder)) if not known.characters[holder].dead:
            yield _("{who} earns an aubaine").format(who=known.name(holder))


def clock_move(move: ev.ClockMoved, known: State) -> str:
    clock = known.clocks[move.name]
    if clock.full:
        text = _("the clock {clock} is full")
    elif move.change > 0:
        text = _("the clock {clock} rises to {filled}/{size}")
    else:
        text = _("the clock {clock} falls to {filled}/{size}")
    return text.format(clock=quoted(clock.name), filled=clock.filled, size=clock.size)


def lone_clock_move(move: ev.ClockMoved, known: State) -> str:
    text = clock_move(move, known)
    return f"{text[0].upper()}{text[1:]}."


def contest_ending(recap: Recap) -> str:
    """How it ended: by the clocks that it filled or emptied, if any."""
    clocks = [tally.clock for tally in recap.clocks]
    decided = [clock for clock in clocks if clock.full or not clock.filled]
    if not clocks:
        return _("The contest is over.")
    stands = (f"{quoted(clock.name)} {clock_text(clock)}" for clock in decided or clocks)
    head = _("The contest is decided") if decided else _("The contest breaks off")
    return sentence(labelled(head, clauses(stands)))


def _aftermath(deeds: Sequence[Deed]) -> list[str]:
    injuries = (injury for deed in deeds for injury in deed.injuries)
    return [*_harms(injuries), *(clause for deed in deeds for clause in deed.sequels)]


def harms(suffered: Iterable[Injury]) -> str:
    return sentence(*_harms(suffered))


def _harms(suffered: Iterable[Injury]) -> list[str]:
    """Each victim's are summed, and those who suffer alike share a clause."""
    summed: dict[str, Injury] = {}
    for harm in suffered:
        earlier = summed.get(harm.victim)
        summed[harm.victim] = harm.after(earlier) if earlier else harm
    alike: dict[Injury, list[str]] = {}
    for harm in summed.values():
        figures = harm._replace(victim="", name="", as_before=False)
        if harm.fall:
            figures = figures._replace(boxes=0, looks=None)
        alike.setdefault(figures, []).append(harm.name)
    return [with_details(_harm(harm, names), harm.causes) for harm, names in alike.items()]


def _harm(harm: Injury, names: list[str]) -> str:
    count = len(names)
    if harm.fall == "dead":
        text = ngettext("{who} is killed", "{who} are killed", count)
    elif harm.fall:
        text = ngettext("{who} goes down", "{who} go down", count)
    elif harm.looks:
        text = "{who} {looks}"
    else:
        text = _("{who} each lose {boxes}") if count > 1 else _("{who} loses {boxes}")
    return text.format(who=people(names), looks=_looks(harm, count), boxes=box_count(harm.boxes))


def _looks(harm: Injury, count: int) -> str:
    """Of those who still stand. Each shape has a verb of its own in French."""
    match harm.looks:
        case Shape.UNHURT:
            return ngettext("looks unhurt", "look unhurt", count)
        case Shape.BRUISED:
            return ngettext("looks bruised", "look bruised", count)
        case Shape.BLOODIED:
            return ngettext("looks bloodied", "look bloodied", count)
        case Shape.REELING:
            return ngettext("is reeling", "are reeling", count)
    return ""
