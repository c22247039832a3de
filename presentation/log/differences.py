"""What differs between two states, figure by figure."""

from engine.model.state import State
from presentation.base.i18n import N_, _
from presentation.base.spans import clauses, labelled, listed
from presentation.log.phrases import track_text, turn_text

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
        lines.append(labelled(_("Pot"), f"{before.pot} → {after.pot}"))
    if after.active is not None and before.active != after.active:
        lines.append(turn_text(after.name(after.active)) + ".")
    return lines


def _changes_to(who: str, before: State, after: State) -> list[str]:
    old, new = _figures(who, before), _figures(who, after)
    return [f"{label} {old[label]} → {new[label]}" for label in old if old[label] != new[label]]


def _figures(who: str, state: State) -> dict[str, str]:
    character = state.characters[who]
    return {
        _("name"): character.name,
        _("wounds"): _("dead") if character.dead else track_text(state.track(who)),
        **{_(label): str(getattr(character, name)) for name, label in _COUNTERS.items()},
        _("stance"): character.stance.french if character.stance else "–",
        _("states"): listed(condition.name for condition in character.conditions) or "–",
    }
