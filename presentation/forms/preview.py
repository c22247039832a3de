"""What a roll would be made of, shown before it is played."""

from collections.abc import Sequence

from engine.analysis.chances import Prospect
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State
from engine.queries.pools import own_terms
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


def is_winded(state: State, who: str) -> bool:
    """Whether the action reserve leaves this person no dice with any of their weapons."""
    character = state.characters[who]
    sheet = character.sheet
    if not character.action_reserve:
        return False
    talents = [sheet.talent(weapon.talent) for weapon in sheet.weapons] or list(sheet.talents)
    pools = [
        {Term.ATTITUDE: sheet.dice_in(t.attitude), **own_terms(state, who, t.name, reaction=False)}
        for t in talents
        if t
    ]
    return bool(pools) and not any(map(pool_size, pools))
