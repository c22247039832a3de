"""How things stand, in a few words: a headline, a shape, and what is unusual about someone."""

from engine.model.character import Character
from engine.model.state import State
from engine.players.public import Shape
from presentation.base.i18n import N_, _
from presentation.base.spans import dotted
from presentation.phrases import session_name, turn_text

SHAPES = {
    Shape.UNHURT: N_("unhurt"),
    Shape.BRUISED: N_("bruised"),
    Shape.BLOODIED: N_("bloodied"),
    Shape.REELING: N_("reeling"),
    Shape.OUT: N_("out"),
    Shape.DEAD: N_("dead"),
}


def headline(state: State) -> str:
    """The scene, the fight, its sequence and whose turn it is; outside a fight, the session."""
    fight = state.fight
    if fight is None:
        session = session_name(state.session, state.session_title) if state.session else ""
        return dotted(state.current, session)
    return dotted(
        state.current,
        fight.title or _("Fight"),
        _("sequence {number}").format(number=fight.sequence),
        turn_text(state.whose_turn) if state.whose_turn else "",
    )


def marks(state: State, character: Character) -> list[str]:
    """What is unusual about someone just now."""
    fight = state.fight
    return [
        *([_("hidden")] if character.hidden else []),
        *([_("in the fog")] if character.unnoticed and not character.hidden else []),
        *([_("breather")] if fight and character.id in fight.breathing else []),
        *([_("delayed")] if fight and character.id in fight.delayed else []),
    ]
