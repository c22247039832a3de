"""Cues in words. They are the GM's alone."""

from engine.history.cues import Cue
from engine.model.state import State
from presentation.base.i18n import N_, _
from presentation.base.spans import labelled

_MILESTONES = {
    "reeling": N_("{who} is reeling"),
    "alone": N_("{who} is the last one standing"),
    "out": N_("{who} is out"),
}


def cue_text(cue: Cue) -> str:
    """As the GM wrote it. An attack from hiding has no text, and gets a sentence."""
    if cue.kind == "hiding":
        return _("{who} has attacked from hiding.").format(who=cue.text)
    return cue.text


def cue_line(cue: Cue, state: State) -> str:
    """Headed by where or whom it is about. It may have several lines, as it was written."""
    if cue.square is not None:
        return labelled(str(cue.square), cue.text)
    if cue.who is not None and cue.why in _MILESTONES:
        return labelled(_(_MILESTONES[cue.why]).format(who=state.name(cue.who)), cue.text)
    if cue.who is not None and cue.kind == "npc":  # They are the notes of all its copies.
        npc = state.characters.get(cue.who)
        return labelled(state.name(npc.origin if npc and npc.origin else cue.who), cue.text)
    return cue_text(cue)
