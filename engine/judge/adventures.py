"""Laying out the scenes of an imported adventure."""

from collections.abc import Sequence

from attrs import evolve

from engine.base.text import match_key
from engine.judge.draft import Draft
from engine.judge.scenes import lay_out
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.lineup import PreparedScene


def lay_out_adventure(draft: Draft, scenes: Sequence[PreparedScene]) -> None:
    """Once its sheets are written. A scene that the party has entered is left as it is."""
    ids = {match_key(character.name): character.id for character in draft.state.sheets}
    existing = {match_key(name): scene for name, scene in draft.state.scenes.items()}
    laid, replaced = [], []
    for scene in scenes:
        old = existing.get(match_key(scene.name))
        if old is None or not old.entered:
            members = (evolve(m, sheet=ids.get(match_key(m.sheet), m.sheet)) for m in scene.members)
            laid.append(evolve(scene, members=tuple(members)))
            replaced += [old] if old else []
    for old in replaced:
        with draft.within(old.name):
            if old.fight is not None:
                draft.judge(cmd.End())
            # All leave before any arrive, since the file may have moved one to an earlier scene.
            in_person = (who for who in draft.state.lineup if not draft.character(who).origin)
            draft.emit(*map(ev.Left, in_person))
    for scene in laid:
        lay_out(draft, scene)
