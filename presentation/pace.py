"""What one press of Space did, and why it stopped, in a few words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from engine.analysis.chances import Prospect
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.rules.wounds import WoundLevel
from engine.tactics.threats import Answer, Threat
from presentation.base.i18n import _, ngettext, pgettext
from presentation.base.spans import clauses, dotted, labelled, signed
from presentation.odds import damage_change, percent
from presentation.phrases import box_count, people, wound_level_name
from presentation.tactics import plain_sentence

_KINDS = ("attack", "test", "flee", "yield", "door", "walk", "reload", "breathe", "react", "pass")
"""Of what one person does in a press, only the first of these is told."""
_MINOR = frozenset({"walk", "reload", "breathe", "react", "pass"})


def deeds_text(moments: Sequence[Moment], *, brief: bool = False) -> str:
    """`Thug 1–3 attack Ada · Archer reloads`, in the order of play. `brief` keeps the gist."""
    deeds = [
        (moment.before, who, kind, aimed)
        for moment in moments
        for who, kind, aimed in _deeds(moment)
    ]
    kinds: dict[str, str] = {}
    for _state, who, kind, _aimed in deeds:
        kinds[who] = min(kinds.get(who, kind), kind, key=_KINDS.index)
    told = set(kinds.values())
    if brief and told - _MINOR:
        told -= _MINOR
    elif told - {"react", "pass"}:
        told.discard("react")
    names: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    targets: dict[tuple[str, str], list[str]] = defaultdict(list)
    for state, who, kind, aimed in deeds:
        if kind == kinds[who] and kind in told:
            phrase = kind, state.characters[who].side_key
            names[phrase][state.name(who)] = None
            targets[phrase] += map(state.name, aimed)
    return dotted(
        *(
            _sentence(kind, len(actors), has_target=bool(targets[kind, side])).format(
                who=people(actors), target=people(targets[kind, side])
            )
            for (kind, side), actors in names.items()
        )
    )


def results_text(moments: Sequence[Moment], *, more_to_come: bool) -> str:
    """`Ada: 3 boxes (light) · 1 of 2 attacks hurts`, and the clocks that moved."""
    boxes, clocks = Counter[str](), Counter[str]()
    last: dict[str, State] = {}
    blows: list[int] = []
    for moment in moments:
        for event in moment.step.events:
            if isinstance(event, ev.Wounded | ev.Died) and event.boxes:
                boxes[event.who] += event.boxes
                last[event.who] = moment.after
            elif isinstance(event, ev.ClockMoved):
                clocks[event.name] += event.change
            elif isinstance(event, ev.Resolved) and _is_a_blow(moment.before, event):
                blows.append(event.outcome.damage)
    fallen_first = sorted(boxes, key=lambda who: not _is_out(last[who], who))
    wounds = [_wound_text(last[who], who, boxes[who]) for who in fallen_first]
    moved = [f"{name} {signed(change)}" for name, change in clocks.items()]
    return dotted(*wounds, *moved, "" if more_to_come else _blows_text(blows))


def threat_text(threats: Sequence[Threat], state: State) -> str:
    """`Ada is about to fall; Bo and Cy → light`"""
    falling = [state.name(threat.who) for threat in threats if threat.after.out]
    by_level: dict[str, list[str]] = defaultdict(list)
    for threat in threats:
        if threat.after.worst and not threat.after.out:
            by_level[_level_word(threat.after.worst)].append(state.name(threat.who))
    texts = [f"{people(names)} → {level}" for level, names in by_level.items()]
    if falling:
        text = ngettext("{hero} is about to fall", "{hero} are about to fall", len(falling))
        texts.insert(0, text.format(hero=people(falling)))
    return clauses(texts)


def answer_odds(answer: Answer, seen: Prospect) -> str:
    """The chance that one more reaction stops the blow or, with none, how much it softens it."""
    aim = next((aim for aim in seen.aims if aim.target == answer.command.who), None)
    if seen.success or aim is None:
        return _("{chance} to stop it").format(chance=percent(seen.success))
    return damage_change(answer.damage, aim.harm.damage)


def _level_word(level: WoundLevel) -> str:
    """Without the noun that French puts before it, since a row may have several."""
    words = {
        "léger": pgettext("a wound level, in one word", "light"),
        "grave": pgettext("a wound level, in one word", "serious"),
        "critique": pgettext("a wound level, in one word", "critical"),
    }
    return words.get(level.name) or wound_level_name(level)


def _deeds(moment: Moment) -> Iterator[tuple[str, str, Sequence[str]]]:
    """Who did it, its kind, and whom it was aimed at."""
    for event in moment.step.events:
        match event:
            case ev.Tested(TestRoll() as roll) if roll.is_action:
                yield roll.who, "attack" if roll.is_attack else "test", roll.targets
            case ev.Asked(roll) if roll.target:
                yield roll.who, "attack", (roll.target,)
            case ev.Asked(roll) if not roll.defends:
                yield roll.who, "test", ()
            case ev.Tested(roll) | ev.Asked(roll):
                yield roll.who, "react", ()
            case ev.Moved(who) | ev.Walked(who):
                yield who, "walk", ()
            case ev.Breathed(who):
                yield who, "breathe", ()
    for part in moment.step.command.parts:
        if isinstance(part, cmd.Flee | cmd.Yield):
            yield from ((who, part.verb, ()) for who in part.people)
        elif isinstance(part, cmd.Door | cmd.Reload) and part.who:
            yield part.who, part.verb, ()
        elif isinstance(part, cmd.Next) and (fight := moment.before.fight):
            idle = (who for who in fight.playing if who not in fight.acted)
            yield from ((who, "pass", ()) for who in idle if moment.before.is_free(who))


def _sentence(kind: str, count: int, *, has_target: bool) -> str:
    match kind:
        case "attack" if has_target:
            return ngettext("{who} attacks {target}", "{who} attack {target}", count)
        case "attack":
            return ngettext("{who} attacks", "{who} attack", count)
        case "test":
            return ngettext("{who} makes a test", "{who} make a test", count)
        case "walk":
            return ngettext("{who} moves", "{who} move", count)
    return plain_sentence(kind, count)


def _is_a_blow(state: State, event: ev.Resolved) -> bool:
    at = event.outcome.exchange
    roll = state.rolls[at] if at < len(state.rolls) else None
    return isinstance(roll, TestRoll) and roll.is_attack


def _blows_text(damages: Sequence[int]) -> str:
    hurting = sum(1 for damage in damages if damage)
    if not damages:
        return ""
    if not hurting:
        return _("no harm done")
    if hurting == len(damages):
        return ""
    text = ngettext("{count} of {total} attacks hurts", "{count} of {total} attacks hurt", hurting)
    return text.format(count=hurting, total=len(damages))


def _is_out(state: State, who: str) -> bool:
    return who in state.characters and state.track(who).out


def _wound_text(state: State, who: str, boxes: int) -> str:
    if _is_out(state, who):
        return _("{who} falls").format(who=state.name(who))
    level = state.track(who).worst if who in state.characters else None
    text = box_count(boxes) + (f" ({_level_word(level)})" if level else "")
    return labelled(state.name(who), text)
