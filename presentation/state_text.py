"""The whole state in plain sentences, which a screen reader can speak."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from engine.model.clock import Clock
from engine.model.state import State
from engine.players.shape import Shape
from engine.queries.queue import queue
from presentation.base.i18n import _, ngettext
from presentation.base.spans import clauses, dotted, labelled
from presentation.log.events.calls import call_text
from presentation.log.typed import intention_text
from presentation.map.text import map_lines, whereabouts
from presentation.phrases import condition_text, quoted, track_text
from presentation.standing import SHAPES, both_names, headline, marks


def standing_lines(state: State, shapes: Mapping[str, Shape]) -> list[str]:
    """`shapes` stands in for the figures of those whom the players may not know."""
    lines = [headline(state) or _("No fight is under way.")]
    if state.fighters:
        lines += [_("Initiative"), *_people_lines(state, queue(state), shapes)]
    if aside := _waiting(state):
        lines += [_("Standing aside"), *_people_lines(state, aside, shapes)]
    if state.clocks:
        lines += [_("Clocks"), *map(_clock_line, state.clocks.values())]
    if state.scene.calls:
        lines += [_("Calls waiting"), *_call_lines(state)]
    if drawn := map_lines(state):
        lines += [_("Map"), *drawn, *whereabouts(state)]
    others = [name for name in state.scenes if name != state.current]
    for scene in (state.within(name) for name in others):
        if scene.lineup or scene.scene.calls:
            where = headline(scene) if scene.fight else scene.current
            lines.append(
                labelled(_("Elsewhere"), dotted("" if scene.current else _("first scene"), where))
            )
            everyone = [*queue(scene), *_waiting(scene)]
            lines += [*_people_lines(scene, everyone, shapes), *_call_lines(scene)]
    lined_up = {who for scene in state.scenes.values() for who in scene.lineup}
    at_hand = (character.id for character in state.characters.values() if not character.archived)
    if resting := [who for who in at_hand if who not in lined_up]:
        lines += [
            _("Not lined up") if lined_up else _("Characters"),
            *_people_lines(state, resting, shapes),
        ]
    if stash := state.stash.counts:
        lines.append(labelled(_("Stash"), clauses(_counted(stash))))
    return [*lines, labelled(_("Pot"), str(state.pot))]


def _clock_line(clock: Clock) -> str:
    hidden = _("hidden from the players") if clock.hidden else ""
    return "  " + labelled(clock.name, dotted(f"{clock.filled}/{clock.size}", hidden))


def _counted(gear: Mapping[str, int]) -> list[str]:
    return [name if count == 1 else f"{name} ×{count}" for name, count in gear.items()]


def _waiting(state: State) -> list[str]:
    return [who for who in state.lineup if state.characters[who].waiting]


def _people_lines(state: State, ids: Iterable[str], shapes: Mapping[str, Shape]) -> list[str]:
    """A group's members come under its name."""
    groups, lines = state.fight.groups if state.fight else state.groups, []
    for group, run in groupby(ids, groups.get):
        members = list(run)
        if group:
            standing = sum(not (shapes.get(who) or state.track(who)).out for who in members)
            text = _("{group} (group, {standing} of {count} standing)")
            head = text.format(group=group, standing=standing, count=len(members))
            lines.append(_cursor(state.active in members) + head)
        for who in members:
            figures = _looks(state, who, shapes[who]) if who in shapes else _figures(state, who)
            margin = "    " if group else _cursor(who == state.active)
            lines.append(margin + labelled(both_names(state, who), figures))
    return lines


def _cursor(here: bool) -> str:
    return "> " if here else "  "


def _call_lines(state: State) -> list[str]:
    calls = state.scene.calls
    return ["  " + labelled(state.name(call.who), call_text(call, state)) for call in calls]


def _looks(state: State, who: str, shape: Shape) -> str:
    return clauses([_(SHAPES[shape]), *(each.name for each in state.characters[who].conditions)])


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
    if sheet.traits and not stance:  # They are all that such a character plays with.
        parts.append(f"{_('traits')} {', '.join(sheet.traits)}")
    parts += [f"{each.name} {character.left_of(each)}/{each.most}" for each in sheet.supplies]
    parts += _counted(character.gear)
    parts += [_("{weapon} to reload").format(weapon=weapon) for weapon in character.unloaded]
    parts += marks(state, character)
    parts += [condition_text(condition, state) for condition in character.conditions]
    if feat := character.feat:
        left = ngettext("{count} turn left", "{count} turns left", feat.turns)
        label = _("reloading") if feat.reloads else _("feat")
        parts.append(f"{label} {quoted(feat.name)} ({left.format(count=feat.turns)})")
    parts += [labelled(_("intends"), intention_text(each, state)) for each in character.intends]
    return clauses(parts)
