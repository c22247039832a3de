"""How an attacker stands to a target: before the blow, and in its explanation."""

from engine.model.rolls import Blow, TestRoll
from engine.model.sheet import Sheet, Weapon
from engine.model.state import State
from engine.queries.map import bearing
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.map.words import commas, direction_name, range_name, square_count


def aim_text(roll: TestRoll, blow: Blow, target: Sheet | None = None) -> str:
    """`medium range, 7 squares · from behind, no shield`. Empty where the map decided nothing.

    Without the target's sheet, as for players, nothing is said of a shield.
    """
    if blow.distance is None:
        return ""
    far = square_count(blow.distance) if roll.range or blow.distance > 1 else ""
    shield = shield_text(target, blow.shield > 0) if target else ""
    return dotted(
        commas(range_name(roll.range) if roll.range else "", far),
        commas(direction_name(blow.direction), shield),
    )


def shield_text(target: Sheet, shielded: bool) -> str:
    """Empty for someone who carries none."""
    if target.shield <= 0:
        return ""
    return _("on the shield") if shielded else _("no shield")


def target_note(state: State, attacker: str, target: str, weapon: Weapon | None = None) -> str:
    """What a list of targets says beside a name. Empty unless both are on the map."""
    where = bearing(state, attacker, target, weapon)
    if where is None:
        return _("out of sight") if _is_unseen(state, target) else ""
    far = square_count(where.distance)
    if not where.in_sight:
        return commas(far, _("out of sight"))
    if weapon and weapon.ranged:
        if where.range is None:
            return commas(far, _("out of range"))
        far = commas(far, range_name(where.range))
    elif not where.in_reach:
        return commas(far, _("out of reach"))
    sheet = state.characters[target].sheet
    turned_away = where.direction != "front"
    side = direction_name(where.direction) if turned_away or sheet.shield > 0 else ""
    return dotted(far, commas(side, shield_text(sheet, where.shielded)))


def target_order(
    state: State, attacker: str, target: str, weapon: Weapon | None = None
) -> tuple[int, int]:
    """Sorts targets: those who can be hit, then those in sight, then the rest; nearest first."""
    where = bearing(state, attacker, target, weapon)
    if where is None:
        return (3 if _is_unseen(state, target) else 0), 0
    if where.allows(shot=bool(weapon and weapon.ranged)):
        return 0, where.distance
    return (1 if where.in_sight else 2), where.distance


def _is_unseen(state: State, who: str) -> bool:
    return state.scene.map is not None and who in state.scene.map.unseen
