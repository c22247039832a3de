"""How each figure is drawn: its letter, with the way that it faces."""

from typing import Final, NamedTuple

from engine.base.memo import by_identity
from engine.model.state import State
from engine.queries.letters import letters
from engine.rules.geometry.squares import Facing

ARROWS: Final[dict[Facing, str]] = {"north": "↑", "east": "→", "south": "↓", "west": "←"}
_FALLEN: Final = "×"


class Token(NamedTuple):
    letter: str
    side: int
    """In order of arrival, but the players' is always 0."""
    fallen: bool

    def text(self, facing: Facing | None) -> str:
        """Two cells. From the third side on, the arrow comes first.

        A large figure has an arrow on its front squares only.
        """
        mark = _FALLEN if self.fallen else ARROWS[facing] if facing else " "
        return mark + self.letter if self.side > 1 else self.letter + mark


@by_identity
def tokens(state: State) -> dict[str, Token]:
    """For everyone lined up, so that a letter stays the same when its figure comes and goes."""
    dealt = letters(state)
    return {
        each.id: Token(
            dealt.people[each.name], dealt.sides[each.side_key], state.track(each.id).out
        )
        for each in map(state.characters.__getitem__, state.lineup)
    }
