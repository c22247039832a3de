"""The attack form's own fields, filled as each attacker last chose."""

from collections.abc import Callable, Mapping

from attrs import evolve

from engine.model.character import Character
from engine.model.sheet import Weapon
from engine.queries.map import bearing
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.forms.fields import YES, Field, Option
from presentation.forms.people import expanded
from presentation.forms.situation import Situation
from presentation.forms.targets import target_field


def _weapon(field: Field, situation: Situation) -> Field | None:
    """The first goes without saying, which leaves each of several attackers their own."""
    if not situation.scope.sheet.weapons:
        return None
    character = situation.state.characters[situation.actors[0]]
    in_hand = situation.weapon(character.id)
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
    left = f"{weapon.uses} {character.count_of(weapon.uses)}" if weapon.uses else ""
    unloaded = _("unloaded") if weapon.name in character.unloaded else ""
    return dotted(unloaded, left)


def _range(field: Field, situation: Situation) -> Field:
    """Asked of a shot, unless the map decides it. It begins as the last one with that weapon."""
    attacker = situation.actors[0]
    weapon = situation.weapon(attacker)
    targets = expanded(situation.earlier.get("targets", ()), situation.scope)
    mapped = situation.text("at") or (targets and bearing(situation.state, attacker, targets[0]))
    if mapped or weapon is None or not weapon.ranged:
        return evolve(field, folded=True)
    first = situation.scope.sheet.weapons[0].name
    shots = (a for a in situation.attacks(attacker) if (a.weapon or first) == weapon.name)
    last = next((shot.range for shot in shots if not shot.talent), None)
    return evolve(field, folded=False, value=(last,) if last else ())


def _talent(field: Field, situation: Situation) -> Field:
    sheet, last = situation.scope.sheet, next(situation.attacks(situation.actors[0]), None)
    if sheet.weapons:
        return evolve(field, folded=True)
    guesses = (
        last.talent if last else "",
        sheet.mastery,
        *(talent.name for talent in sheet.talents),
    )
    value = () if situation.correcting else tuple(filter(None, guesses))[:1]
    return evolve(field, folded=False, value=value)


def _spread(field: Field, situation: Situation) -> Field | None:
    """Several attackers usually share several targets out."""
    targets = expanded(situation.earlier.get("targets", ()), situation.scope)
    if len(situation.actors) < 2 or len(targets) < 2:
        return None
    return evolve(field, folded=False, value=() if situation.correcting else (YES,))


def _targets(field: Field, situation: Situation) -> Field | None:
    return None if situation.text("at") else target_field(field, situation)


def _square(field: Field, situation: Situation) -> Field | None:
    """Shown for a weapon that strikes an area. A seat has no other use for it."""
    weapon = situation.weapon(situation.actors[0])
    if weapon and weapon.radius is not None:
        return evolve(field, folded=False)
    return None if situation.scope.seated and not situation.text("at") else field


def _radius(field: Field, situation: Situation) -> Field:
    """Asked of an area, unless its weapon has one."""
    weapon = situation.weapon(situation.actors[0])
    if weapon and weapon.radius is not None:
        return evolve(field, example=str(weapon.radius))
    asked = situation.text("at") and not situation.correcting
    return evolve(field, folded=False, value=("1",)) if asked else field


TAILORS: Mapping[str, Callable[[Field, Situation], Field | None]] = {
    "targets": _targets,
    "at": _square,
    "radius": _radius,
    "weapon": _weapon,
    "range": _range,
    "talent": _talent,
    "spread": _spread,
}
