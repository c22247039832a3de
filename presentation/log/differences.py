"""What differs between two states, figure by figure."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from engine.model.state import State
from presentation.base.i18n import N_, _, pgettext
from presentation.base.spans import clauses, labelled, listed
from presentation.log.sheet_changes import sheet_changes
from presentation.map.words import facing_name
from presentation.phrases import people, quoted, scene_name, track_text, turn_text

_COUNTERS = {
    "action_reserve": N_("action reserve"),
    "reaction_reserve": N_("reaction reserve"),
    "aubaines": N_("aubaines"),
    "potential": N_("potential"),
}


def differences(before: State, after: State) -> list[str]:
    lines = []
    for who in {**before.characters, **after.characters}:
        if who not in after.characters:
            lines.append(labelled(before.name(who), _("no longer there")))
        elif who not in before.characters:
            lines.append(labelled(after.name(who), _("now there")))
        elif changes := _changes_to(who, before, after):
            lines.append(labelled(after.name(who), clauses(changes)))
    if before.pot != after.pot:
        lines.append(labelled(_("Pot"), _change(before.pot, after.pot)))
    if changes := _changes(_clocks(before), _clocks(after)):
        lines.append(labelled(_("Clocks"), clauses(changes)))
    if before.stash != after.stash:
        old, new = ({quoted(k): str(n) for k, n in s.stash.counts.items()} for s in (before, after))
        if changes := _changes(old, new):
            lines.append(labelled(_("Stash"), clauses(changes)))
    if before.current != after.current:
        lines.append(
            labelled(_("Scene"), _change(*map(scene_name, (before.current, after.current))))
        )
    for name in after.scenes:
        scene = before.within(name) if name in before.scenes else State()
        where = "" if name == after.current else f"[{name or _('first scene')}] "
        lines += [where + line for line in _in_a_scene(scene, after.within(name))]
    return lines


def _clocks(state: State) -> dict[str, str]:
    return {quoted(name): f"{each.filled}/{each.size}" for name, each in state.clocks.items()}


def _change(old: object, new: object) -> str:
    return f"{old} → {new}"


def _in_a_scene(before: State, after: State) -> Iterator[str]:
    if before.scene.calls != after.scene.calls:
        callers = (
            people(s.name(call.who) for call in s.scene.calls) or "–" for s in (before, after)
        )
        yield labelled(_("Calls waiting"), _change(*callers))
    old, new = (state.scene.map and state.scene.map.grid for state in (before, after))
    if old != new:
        yield _("The map changes.") if new else _("There is no map.")
    if after.whose_turn and before.whose_turn != after.whose_turn:
        yield turn_text(after.whose_turn) + "."


def _changes_to(who: str, before: State, after: State) -> list[str]:
    was, now = (state.characters[who].sheet for state in (before, after))
    # Gear is among the figures, with the supplies.
    on_the_sheet = [] if was is now else sheet_changes(evolve(was, gear=now.gear), now)
    return on_the_sheet + _changes(_figures(who, before), _figures(who, after))


def _changes(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    pairs = ((label, old.get(label, "–"), new.get(label, "–")) for label in {**old, **new})
    return [f"{label} {_change(was, now)}" for label, was, now in pairs if was != now]


def _figures(who: str, state: State) -> dict[str, str]:
    character = state.characters[who]
    scene = state.scenes.get(character.scene, state.scene)
    figure = scene.map.figures.get(who) if scene.map else None
    return {
        _("wounds"): _("dead") if character.dead else track_text(state.track(who)),
        **{_(label): str(getattr(character, name)) for name, label in _COUNTERS.items()},
        _("stance"): character.stance.french if character.stance else "–",
        _("states"): listed(condition.name for condition in character.conditions) or "–",
        pgettext("figure", "lined up"): _("yes") if who in scene.lineup else _("no"),
        pgettext("figure", "archived"): _("yes") if character.archived else _("no"),
        _("group"): character.group or "–",
        _("scene"): scene_name(character.scene),
        _("square"): f"{figure.at} {facing_name(figure.facing)}" if figure else "–",
        _("to reload"): listed(character.unloaded) or "–",
        **{quoted(name): str(left) for name, left in character.supplies.items()},
        **{quoted(name): str(count) for name, count in character.gear.items()},
    }
