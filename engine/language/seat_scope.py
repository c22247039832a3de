"""The names that a player's seat has, in which an intention is read and written."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.base.memo import by_identity
from engine.base.refusal import Refusal
from engine.judge.intentions import IntentionFault
from engine.language.scope import Scope
from engine.model.state import State
from engine.players.sight import Sight
from engine.players.view import view_through


class SeatScope(NamedTuple):
    scope: Scope
    own_ids: Mapping[str, str]
    """By the seat's id for each person, the id in the scope that this was made from."""


def seat_scope(scope: Scope) -> SeatScope:
    """For `scope.actor`. Refused unless that is a player's character."""
    if scope.seated:
        return SeatScope(scope, {who: who for who in scope.state.characters})
    if not scope.sheet.player:
        raise Refusal(IntentionFault.NPC_INTENTION, who=scope.sheet.name)
    return _seat_scope(scope.state, scope.actor, scope.french)


@by_identity
def _seat_scope(state: State, who: str, french: bool) -> SeatScope:
    sight = Sight.of(state, who)
    scope = Scope(view_through(sight).known, sight.id(who), french, seated=True)
    return SeatScope(scope, {sight.id(each): each for each in sight.names})
