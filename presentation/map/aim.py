"""How an attacker stands to a target: before the blow, and in its explanation."""

from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.model.rolls import Blow, TestRoll
from engine.model.sheet import Sheet, Weapon
from engine.model.state import State
from engine.queries.blasts import aim_point, caught, radius_of
from engine.queries.eligibility import are_allies
from engine.queries.map import bearing
from engine.queries.striking import weapon_of
from presentation.base.i18n import _
from presentation.base.spans import dotted, labelled, listed
from presentation.map.words import commas, direction_name, range_name, square_count
from presentation.phrases import people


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


def caught_text(state: State, command: cmd.Command) -> str:
    """Whom an area attack would catch, allies first. Empty for any other command."""
    attack = command.parts[0]
    if not isinstance(attack, cmd.Attack) or (victims := _caught(state, attack)) is None:
        return ""
    if not victims:
        return _("The area catches nobody.")
    allies = [state.name(who) for who in victims if are_allies(state, attack.who, who)]
    others = [state.name(who) for who in victims if not are_allies(state, attack.who, who)]
    return dotted(
        labelled(_("Allies in the area"), listed(allies)) if allies else "",
        labelled(_("Foes in the area"), people(others)) if others else "",
    )


def _caught(state: State, attack: cmd.Attack) -> list[str] | None:
    try:
        radius = radius_of(attack, weapon_of(state.characters[attack.who].sheet, attack))
    except Refusal:
        return None
    square = attack.at or (
        aim_point(state, attack.who, attack.targets[0]) if attack.targets else None
    )
    return None if radius is None or square is None else caught(state, attack.who, square, radius)


def _is_unseen(state: State, who: str) -> bool:
    return state.scene.map is not None and who in state.scene.map.unseen
