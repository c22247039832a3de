"""What a roll would be made of, shown before it is played."""

from collections.abc import Sequence

from engine.analysis.chances import Prospect
from engine.model.commands import Command, Exploit
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State
from engine.rules import questions
from engine.rules.pools import Term, pool_size
from presentation.base.i18n import _, ngettext
from presentation.base.spans import dotted, labelled
from presentation.log.rolls import pool_text
from presentation.odds import prospect_lines


def preview_lines(prospect: Prospect, state: State) -> list[str]:
    """The pool, then the chances."""
    pool = _pools_text(prospect.parts) if prospect.parts else pool_text(prospect.roll)
    if any(_is_emptied_by_reserve(part.roll) for part in prospect.parts or (prospect,)):
        pool = dotted(pool, _("no dice left: better take a breather"))
    return [pool, *prospect_lines(prospect, state)]


def _is_emptied_by_reserve(roll: Roll) -> bool:
    if not isinstance(roll, TestRoll) or roll.reaction:
        return False
    return Term.RESERVE in roll.pool and not pool_size(roll.pool)


def _pools_text(parts: Sequence[Prospect]) -> str:
    """In full if they are all alike, and otherwise as their sizes, in the order of `dice=`."""
    rolls = ngettext("{count} roll", "{count} rolls", len(parts)).format(count=len(parts))
    if len(texts := {pool_text(part.roll) for part in parts}) == 1:
        return labelled(rolls, texts.pop())
    sizes = [str(pool_size(part.roll.pool)) for part in parts if isinstance(part.roll, TestRoll)]
    return labelled(rolls, _("{sizes} dice").format(sizes="/".join(sizes))) if sizes else rolls


def dice_to_throw(command: Command, roll: Roll) -> int:
    if not isinstance(roll, TestRoll):
        return questions.dice_for(roll.level)
    if isinstance(command, Exploit) and command.kind != "reroll":
        return 1 if command.kind == "die" else 0
    return pool_size(roll.pool)


def rerolls_of(command: Command, prospect: Prospect) -> int:
    """The bonus dice of the first pool that the command throws. An exploit may throw none."""
    keeps_its_dice = isinstance(command, Exploit) and command.kind != "reroll"
    roll = prospect.roll
    if keeps_its_dice or not isinstance(roll, TestRoll) or not pool_size(roll.pool):
        return 0
    return roll.bonus
