"""How things stand, in a few words: a headline, and someone's shape, names and particulars."""

from engine.model.character import Character
from engine.model.state import State
from engine.players.shape import Shape
from engine.queries.names import public_name
from presentation.base.i18n import N_, _
from presentation.base.spans import dotted
from presentation.phrases import fight_name, quoted, session_name, turn_text

SHAPES = {
    Shape.UNHURT: N_("unhurt"),
    Shape.BRUISED: N_("bruised"),
    Shape.BLOODIED: N_("bloodied"),
    Shape.REELING: N_("reeling"),
    Shape.OUT: N_("out"),
    Shape.DEAD: N_("dead"),
}


def headline(state: State) -> str:
    return dotted(*headline_parts(state))


def headline_parts(state: State) -> list[str]:
    """The scene, the fight, its sequence and whose turn it is; outside a fight, the session."""
    parts = [state.current]
    if fight := state.fight:
        parts.append(fight.title or fight_name("", fight.kind))
        parts.append(_("sequence {number}").format(number=fight.sequence))
        if state.whose_turn:
            parts.append(turn_text(state.whose_turn, group=bool(fight.group)))
    elif state.session:
        parts.append(session_name(state.session, state.session_title))
    return list(filter(None, parts))


def known_as(state: State, who: str) -> str:
    """The players' name for someone, or nothing if it is the GM's too."""
    name = public_name(state, who)
    return "" if name == state.name(who) else name


def both_names(state: State, who: str) -> str:
    """`Valmont “The Mask”`: the GM's name, then the players' if it differs."""
    other = known_as(state, who)
    return f"{state.name(who)} {quoted(other)}" if other else state.name(who)


def marks(state: State, character: Character) -> list[str]:
    """What is unusual about someone just now."""
    fight = state.fight
    aside = _("surrendered") if character.stood_down == "yielded" else _("waiting")
    return [
        *([aside] if character.waiting else []),
        *([_("hidden")] if character.hidden else []),
        *([_("in the fog")] if character.unnoticed and not character.hidden else []),
        *([_("breather")] if fight and character.id in fight.breathing else []),
        *([_("delayed")] if fight and character.id in fight.delayed else []),
    ]
