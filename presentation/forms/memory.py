"""What each attacker did last time. It is read from the log, so undo and restarts keep it true."""

from collections.abc import Iterator

from engine.model import commands as cmd
from engine.model.sheet import Weapon
from engine.rules.pools import Range
from engine.session.protocol import Session
from presentation.forms.situation import Situation


def last_attack(session: Session, who: str) -> cmd.Attack | None:
    return next(_attacks(session, who), None)


def last_range(situation: Situation, who: str, weapon: Weapon) -> Range | None:
    """That of the last shot with this weapon, even if they have used another since."""
    if situation.correcting:
        return None
    first = situation.state.characters[who].sheet.weapons[0].name
    shots = (a for a in _attacks(situation.session, who) if (a.weapon or first) == weapon.name)
    return next((shot.range for shot in shots if not shot.talent), None)


def remembered(situation: Situation, who: str) -> cmd.Attack | None:
    return None if situation.correcting else last_attack(situation.session, who)


def weapon_in_hand(situation: Situation, who: str) -> Weapon | None:
    """The one chosen, or else the one used last, or else the first. None for bare hands."""
    sheet, given = situation.state.characters[who].sheet, situation.given
    if name := "".join(given.get("weapon", ())):
        return sheet.weapon(name)
    if given.get("talent"):
        return None
    last = None if "weapon" in given else remembered(situation, situation.actors[0])
    used = sheet.weapon(last.weapon) if last and last.weapon else None
    return used or next(iter(sheet.weapons), None)


def _attacks(session: Session, who: str) -> Iterator[cmd.Attack]:
    """The newest first, and on their own turn: a riposte says little about the next blow."""
    attacks = (command for command in session.past(who) if isinstance(command, cmd.Attack))
    return (attack for attack in attacks if attack.made_as == "action")
