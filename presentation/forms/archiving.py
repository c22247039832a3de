"""What the form for `archive` warns of."""

from collections.abc import Sequence

from engine.model.state import State
from engine.queries.gear import pooled
from presentation.base.i18n import _
from presentation.base.spans import listed
from presentation.gear import counted

_MOST_LISTED = 4


def loose_ends(state: State, people: Sequence[str]) -> str:
    """The party's gear that would go with these people, and whom they would no longer play."""
    heroes = [each for each in state.party if each.id in people]
    staying = (each for each in state.party if each.id not in people and not each.dead)
    said = []
    if things := [counted(piece.name, piece.count) for piece in pooled(heroes)]:
        text = _("Their gear goes with them: {things}.")
        said.append(text.format(things=listed(things, _MOST_LISTED)))
    if played := [each.name for each in staying if each.played_by in people]:
        text = _("Someone else will have to play {who}.")
        said.append(text.format(who=listed(played, _MOST_LISTED)))
    return " ".join(said)
