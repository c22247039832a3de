"""What the players know of their own characters, rolls and calls.

Each is built from a list of fields, so a new field keeps its default until it is listed here.
"""

from typing import Any, Final

from attrs import evolve

from engine.model import commands as cmd
from engine.model.character import Character, Condition
from engine.model.clock import Push
from engine.model.people import with_people
from engine.model.rolls import Blast, Blow, QuestionRoll, Roll, TestRoll
from engine.model.sheet import Sheet
from engine.players.sight import Sight
from engine.sheets.fields import FIELDS

NOBODY_KNOWN: Final = "?"
"""In place of someone who has been hidden, or has left, since an intention named them."""

# fmt: off
SHOWN: dict[type, tuple[str, ...]] = {
    Sheet: tuple(name for name, field in FIELDS.items() if field.public),
    Character: (
        "wounds", "dead", "potential_spent", "aubaines", "chosen_stance", "supplies_spent",
        "unloaded", "scene", "chosen_side", "action_reserve", "reaction_reserve", "feat",
        "archived", "lent_side",
    ),
    Condition: ("name", "mod", "turns", "skip", "hurt", "heal"),
    TestRoll: (
        "reaction", "talent", "attitude", "rank", "pool", "bonus", "difficulty", "weapon", "faces",
        "first", "successes", "bought", "exploited", "backed_by", "called_out", "range",
        "blast",
    ),
    Blow: ("direction", "distance"),
    QuestionRoll: (
        "text", "factors", "level", "risk", "defends", "folded", "faces", "result", "ands",
        "backed_by",
    ),
    cmd.Test: ("talent", "diff", "old", "mod", "free", "bonus", "terrain", "att", "exploit", "use"),
    cmd.Ask: ("text", "factors", "risk", "use"),
    cmd.Tempt: ("trait",),
}
# fmt: on


def own_character(sight: Sight, who: str, sheet: Sheet | None = None) -> Character:
    """`sheet` saves building it again, if the true one has not changed since."""
    character = sight.state.characters[who]
    return Character(
        id=sight.id(who),
        sheet=sheet or own_sheet(character.sheet, sight.name(who)),
        conditions=tuple(own_condition(sight, each) for each in character.conditions),
        group=sight.group(character.group),
        played_by=sight.id_if_seen(character.played_by),
        intends=tuple(own_intention(sight, each) for each in character.intends),
        **_shown(character),
    )


def own_sheet(sheet: Sheet, name: str) -> Sheet:
    return Sheet(name=name, **_shown(sheet))


def own_intention(sight: Sight, command: cmd.Command) -> cmd.Command:
    """It holds only a seat's options, so nothing but its people and its clocks can be a secret."""

    def public(who: str) -> str:
        return who if who == cmd.EVERY_BLOW else sight.id_if_seen(who) or NOBODY_KNOWN

    if isinstance(command, cmd.Test | cmd.Ask):
        command = evolve(command, **_clocks(sight, command))
    return with_people(command, public)


def public_blast(sight: Sight, roll: TestRoll) -> Blast | None:
    """Where an area falls. How far it was thrown would tell where an unseen attacker stands."""
    blast = roll.blast
    return blast if blast is None or sight.is_ally(roll.who) else Blast(blast.at, blast.radius)


def own_condition(sight: Sight, condition: Condition) -> Condition:
    return Condition(until=sight.id_if_seen(condition.until), **_shown(condition))


def own_test(sight: Sight, roll: TestRoll, exchange: int = 0) -> TestRoll:
    """Its blows name the targets in sight, and say nothing of their armour."""
    blows = tuple(
        Blow(sight.id(blow.target), **_shown(blow))
        for blow in roll.blows
        if sight.watches(blow.target)
    )
    return TestRoll(
        who=sight.id(roll.who),
        blows=blows,
        exchange=exchange,
        opponent=sight.id(roll.opponent)
        if roll.opponent and sight.watches(roll.opponent)
        else None,
        push=_push(sight, roll),
        **_shown(roll),
    )


def own_question(sight: Sight, roll: QuestionRoll, exchange: int = 0) -> QuestionRoll:
    exchange = exchange if roll.defends else 0
    return QuestionRoll(
        who=sight.id(roll.who),
        exchange=exchange,
        push=_push(sight, roll),
        **_aim(sight, roll),
        **_shown(roll),
    )


def own_roll(sight: Sight, roll: Roll, exchange: int = 0) -> Roll:
    """`exchange` is as the players number them: the true id would count hidden rolls."""
    if isinstance(roll, TestRoll):
        return own_test(sight, roll, exchange)
    return own_question(sight, roll, exchange)


def own_call(sight: Sight, call: cmd.CallFor) -> cmd.CallFor:
    aim: dict[str, Any] = {}
    if isinstance(call, cmd.Ask):
        aim = _aim(sight, call) | _clocks(sight, call)
    elif isinstance(call, cmd.Test):
        aim = {"target": sight.id_if_seen(call.target)} | _clocks(sight, call)
    return type(call)(who=sight.id(call.who), **aim, **_shown(call))


def _push(sight: Sight, roll: Roll) -> Push | None:
    return roll.push if roll.push and sight.sees_clock(roll.push.clock) else None


def _clocks(sight: Sight, command: cmd.Test | cmd.Ask) -> dict[str, Any]:
    """The clocks that it names, less a hidden one."""
    named = {"fills": command.fills, "empties": command.empties}
    return {key: name if name and sight.sees_clock(name) else "" for key, name in named.items()}


def _aim(sight: Sight, question: QuestionRoll | cmd.Ask) -> dict[str, Any]:
    target = sight.id_if_seen(question.target)
    return {"target": target, "win": question.win} if target else {}


def _shown(record: object) -> dict[str, Any]:
    return {name: getattr(record, name) for name in SHOWN[type(record)]}
