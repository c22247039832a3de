"""The attack form: it remembers each attacker's last choices, and ranks the targets."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from attrs import evolve

from engine.analysis.chances import Slow
from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.model.character import Character
from engine.model.requests import Declare
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.queries.eligibility import are_allies, targets_for
from engine.queries.map import bearing
from engine.session.protocol import Session
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.forms.fields import YES, Field, Option
from presentation.forms.people import expanded, plural_options
from presentation.forms.situation import Situation
from presentation.map.aim import target_note, target_order
from presentation.odds import percent


def last_attack(session: Session, who: str) -> cmd.Attack | None:
    """On their own turn: a riposte says little about the next blow."""
    parts = (part for command in session.past(who) for part in command.parts)
    attacks = (part for part in parts if isinstance(part, cmd.Attack) and part.who == who)
    return next((attack for attack in attacks if attack.made_as == "action"), None)


def is_foe(state: State, attacker: str, who: str) -> bool:
    """Whether this is a standing opponent in the line-up."""
    return who in state.lineup and not state.track(who).out and not are_allies(state, attacker, who)


def _remembered(situation: Situation) -> cmd.Attack | None:
    if situation.correcting or not situation.actors:
        return None
    return last_attack(situation.session, situation.actors[0])


def _weapon_in_hand(situation: Situation) -> Weapon | None:
    """The one chosen, or else the one used last, or else the first. None for bare hands."""
    sheet, given, last = situation.scope.sheet, situation.given, _remembered(situation)
    if name := "".join(given.get("weapon", ())):
        return sheet.weapon(name)
    if given.get("talent"):
        return None
    if last and last.weapon and "weapon" not in given and (used := sheet.weapon(last.weapon)):
        return used
    return next(iter(sheet.weapons), None)


def _targets(field: Field, situation: Situation) -> Field:
    state, actors = situation.state, situation.actors
    if not actors:
        return field
    attacker, weapon = actors[0], _weapon_in_hand(situation)
    people = [who for who in targets_for(state, attacker) if who not in actors]
    foes = [who for who in people if is_foe(state, attacker, who)]
    foes.sort(key=lambda w: (state.characters[w].concealed, not state.characters[w].sheet.player))
    # With several attackers there is no one distance to give.
    placed = state.scene.map is not None and len(actors) == 1
    if placed:
        foes.sort(key=partial(_remoteness, state, attacker, weapon))
    given = [who for who in situation.given.get(field.name, ()) if who in state.characters]
    notes = _notes(situation, foes, weapon) if placed else {}
    options = [
        Option(who, state.name(who), notes.get(who, ""))
        for who in dict.fromkeys([*foes, *people, *given])
    ]
    plurals = plural_options(situation.scope)
    options += [plural for plural, ids in plurals.items() if ids.isdisjoint(actors)]
    attainable = [who for who in foes if _can_attain(state, attacker, who, weapon) or not placed]
    return evolve(field, options=tuple(options), value=_likely(situation, attainable or foes))


def _remoteness(state: State, attacker: str, weapon: Weapon | None, who: str) -> tuple[int, ...]:
    """Someone who is not on the map can be hit, but is less likely meant than a figure in reach."""
    rank, distance = target_order(state, attacker, who, weapon)
    return rank, bearing(state, attacker, who) is None, distance


def _likely(situation: Situation, foes: list[str]) -> tuple[str, ...]:
    """The selected foe, or else those attacked last time, or else the first."""
    if len(situation.selected) == 1 and situation.selected[0] in foes:
        return situation.selected
    lasts = (
        []
        if situation.correcting
        else [last_attack(situation.session, w) for w in situation.actors]
    )
    before = dict.fromkeys(who for last in lasts if last for who in last.targets if who in foes)
    return tuple(before) or tuple(foes[:1])


def _can_attain(state: State, attacker: str, target: str, weapon: Weapon | None) -> bool:
    found = bearing(state, attacker, target, weapon)
    return found is None or found.allows(shot=bool(weapon and weapon.ranged))


def _notes(situation: Situation, foes: list[str], weapon: Weapon | None) -> dict[str, str]:
    """Distance, range and the chance to hit, which is worked out once for each range and size."""
    state, attacker = situation.state, situation.actors[0]
    chances: dict[object, str] = {}
    notes = {}
    for who in foes:
        chance, found = "", bearing(state, attacker, who, weapon)
        if weapon and not situation.correcting and _can_attain(state, attacker, who, weapon):
            alike = (found and found.range, state.characters[who].sheet.size)
            if alike not in chances:
                attack = cmd.Attack(who=attacker, targets=(who,), weapon=weapon.name)
                chances[alike] = _chance(situation.session, attack)
            chance = chances[alike]
        notes[who] = dotted(target_note(state, attacker, who, weapon), chance)
    return notes


def _chance(session: Session, attack: cmd.Attack) -> str:
    with suppress(Refusal, Slow):
        if prospect := session.foresee(Declare(attack), hurried=True):
            return percent(prospect.success)
    return ""


def _weapon(field: Field, situation: Situation) -> Field | None:
    """The first goes without saying, which leaves each of several attackers their own."""
    if not situation.scope.sheet.weapons:
        return None
    character, in_hand = situation.state.characters[situation.actors[0]], _weapon_in_hand(situation)
    first, said = character.sheet.weapons[0], situation.given.get(field.name, ())
    options = tuple(
        Option("" if w is first and w.name not in said else w.name, w.name, _load(character, w))
        for w in character.sheet.weapons
    )
    value = (in_hand.name,) if in_hand and in_hand is not first else ()
    return evolve(
        field, options=options, value=value, folded=len(options) < 2 and not options[0].note
    )


def _load(character: Character, weapon: Weapon) -> str:
    left = character.supplies.get(weapon.uses)
    unloaded = _("unloaded") if weapon.name in character.unloaded else ""
    return dotted(unloaded, "" if left is None else f"{weapon.uses} {left}")


def _range(field: Field, situation: Situation) -> Field:
    """Asked of a shot, unless the map decides it."""
    state, weapon, last = situation.state, _weapon_in_hand(situation), _remembered(situation)
    targets = expanded(situation.earlier.get("targets", ()), situation.scope)
    mapped = bool(situation.actors and targets and bearing(state, situation.actors[0], targets[0]))
    if mapped or weapon is None or not weapon.ranged:
        return evolve(field, folded=True)
    return evolve(field, folded=False, value=(last.range,) if last and last.range else ())


def _talent(field: Field, situation: Situation) -> Field:
    sheet, last = situation.scope.sheet, _remembered(situation)
    if sheet.weapons:
        return evolve(field, folded=True)
    guesses = (
        last.talent if last else "",
        sheet.mastery,
        *(talent.name for talent in sheet.talents),
    )
    value = tuple(filter(None, guesses))[: not situation.correcting]
    return evolve(field, folded=False, value=value)


def _spread(field: Field, situation: Situation) -> Field | None:
    """Several attackers usually share several targets out."""
    targets = expanded(situation.earlier.get("targets", ()), situation.scope)
    if len(situation.actors) < 2 or len(targets) < 2:
        return None
    return evolve(field, folded=False, value=() if situation.correcting else (YES,))


TAILORS: Mapping[str, Callable[[Field, Situation], Field | None]] = {
    "targets": _targets,
    "weapon": _weapon,
    "range": _range,
    "talent": _talent,
    "spread": _spread,
}
