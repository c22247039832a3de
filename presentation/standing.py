"""How things stand, in plain sentences that a screen reader can speak."""

from collections.abc import Mapping

from engine.model.state import Character, State
from engine.players.public import Shape
from engine.queries.queue import queue
from presentation.base.i18n import N_, _
from presentation.base.spans import clauses, dotted, labelled
from presentation.log.phrases import condition_text, quoted, session_name, track_text, turn_text

SHAPES = {
    Shape.UNHURT: N_("unhurt"),
    Shape.BRUISED: N_("bruised"),
    Shape.BLOODIED: N_("bloodied"),
    Shape.REELING: N_("reeling"),
    Shape.OUT: N_("out"),
    Shape.DEAD: N_("dead"),
}


def headline(state: State) -> str:
    """The fight, its sequence and whose turn it is; outside a fight, the session."""
    fight = state.fight
    if fight is None:
        return session_name(state.session, state.session_title) if state.session else ""
    return dotted(
        fight.title or _("Fight"),
        _("sequence {number}").format(number=fight.sequence),
        turn_text(state.name(fight.active)) if fight.active else "",
    )


def standing_lines(state: State, shapes: Mapping[str, Shape]) -> list[str]:
    """`shapes` stands in for the figures of those whom the players may not know."""

    def line(who: str) -> str:
        figures = _(SHAPES[shapes[who]]) if who in shapes else _figures(state, who)
        return ("> " if who == state.active else "  ") + labelled(state.name(who), figures)

    lines = [headline(state) or _("No fight is under way.")]
    if state.lineup:
        lines += [_("Initiative"), *map(line, queue(state))]
    if others := [who for who in state.characters if who not in state.lineup]:
        lines += [_("Not lined up"), *map(line, others)]
    return [*lines, labelled(_("Pot"), str(state.pot))]


def marks(state: State, character: Character) -> list[str]:
    """What is unusual about someone just now."""
    fight = state.fight
    return [
        *([_("hidden")] if character.hidden else []),
        *([_("breather")] if fight and character.id in fight.breathing else []),
        *([_("delayed")] if fight and character.id in fight.delayed else []),
    ]


def _figures(state: State, who: str) -> str:
    character = state.characters[who]
    sheet, stance = character.sheet, character.stance
    parts = [f"{stance.french} {sheet.dice_in(stance)}"] if stance else []
    if stance and state.is_fighting(who):
        parts.append(f"{_('action reserve')} {character.action_reserve}")
        parts.append(f"{_('reaction reserve')} {character.reaction_reserve}")
    parts.append(_("dead") if character.dead else f"{_('wounds')} {track_text(state.track(who))}")
    if sheet.potential:
        parts.append(f"{_('potential')} {character.potential}/{sheet.potential}")
    if sheet.player or character.aubaines:
        parts.append(f"{_('aubaines')} {character.aubaines}")
    parts += [*marks(state, character), *map(condition_text, character.conditions)]
    if character.feat:
        parts.append(f"{_('feat')} {quoted(character.feat.name)}")
    return clauses(parts)
