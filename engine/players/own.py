"""What the players know of their own characters and rolls.

Each is built from a list of fields, so a new field keeps its default until it is listed here.
"""

from typing import Any

from engine.model.rolls import Blow, QuestionRoll, Roll, TestRoll
from engine.model.sheet import Sheet
from engine.model.state import Character
from engine.players.sight import Sight

# fmt: off
SHOWN: dict[type, tuple[str, ...]] = {
    Sheet: (
        "player", "side", "size", "move", "power", "boxes", "fearsome", "stance", "attitudes",
        "talents", "trades", "mastery", "defence", "defence_bonus", "load", "armour", "shield",
        "shield_side", "weapons", "traits", "aubaines", "motivation",
    ),
    Character: (
        "wounds", "dead", "potential_spent", "aubaines", "conditions", "chosen_stance",
        "chosen_side", "action_reserve", "reaction_reserve", "feat",
    ),
    TestRoll: (
        "reaction", "talent", "attitude", "rank", "pool", "bonus", "difficulty", "weapon", "faces",
        "first", "successes", "bought", "exploited", "backed_by",
    ),
    QuestionRoll: (
        "text", "factors", "level", "risk", "defends", "folded", "faces", "result", "ands",
        "backed_by",
    ),
}
# fmt: on


def own_character(sight: Sight, who: str) -> Character:
    character = sight.state.characters[who]
    sheet = Sheet(name=sight.names[who], **_shown(character.sheet))
    return Character(id=sight.id(who), sheet=sheet, **_shown(character))


def own_test(sight: Sight, roll: TestRoll) -> TestRoll:
    """Its blows name the targets in sight, and say nothing of their armour."""
    blows = tuple(map(Blow, sight.ids(roll.targets)))
    return TestRoll(who=sight.id(roll.who), blows=blows, **_shown(roll))


def own_question(sight: Sight, roll: QuestionRoll) -> QuestionRoll:
    target = sight.id_if_seen(roll.target)
    win = roll.win if target else None
    return QuestionRoll(who=sight.id(roll.who), target=target, win=win, **_shown(roll))


def own_roll(sight: Sight, roll: Roll) -> Roll:
    return own_test(sight, roll) if isinstance(roll, TestRoll) else own_question(sight, roll)


def _shown(record: object) -> dict[str, Any]:
    return {name: getattr(record, name) for name in SHOWN[type(record)]}
