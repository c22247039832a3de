"""Laying out the scenes of an imported adventure."""

from collections.abc import Sequence

from attrs import evolve

from engine.base.refusal import Rule
from engine.base.text import match_key, spelt_as_known
from engine.judge.clocks import move_clock
from engine.judge.draft import Draft
from engine.judge.scenes import lay_out
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.clock import Clock
from engine.model.lineup import PreparedScene


def bring_in_adventure(draft: Draft, command: cmd.Import) -> None:
    """Its scenes and its clocks, once its sheets are written."""
    lay_out_adventure(draft, command.scenes, asks=not command.whole)
    set_clocks(draft, command.clocks)


def set_clocks(draft: Draft, clocks: Sequence[Clock]) -> None:
    """One that the campaign already has is left as play has made it."""
    for clock in clocks:
        if spelt_as_known(clock.name, draft.state.clocks) is None:
            draft.judge(cmd.SetClock(name=clock.name, size=clock.size, hidden=clock.hidden))
            move_clock(draft, clock.name, clock.filled)


def lay_out_adventure(draft: Draft, scenes: Sequence[PreparedScene], *, asks: bool = True) -> None:
    """Once its sheets are written. A scene that the party has entered is left as it is.

    Without `asks`, as before format 4, one that was made by hand is replaced like any other.
    """
    ids = {match_key(character.name): character.id for character in draft.state.sheets}
    existing = {match_key(name): scene for name, scene in draft.state.scenes.items()}
    laid, replaced = [], []
    for scene in scenes:
        old = existing.get(match_key(scene.name))
        if old is None or not old.entered:
            members = (evolve(m, sheet=ids.get(match_key(m.sheet), m.sheet)) for m in scene.members)
            laid.append(evolve(scene, members=tuple(members)))
            if old is not None:
                draft.forbid(asks and not old.imported, Rule.SCENE_HAND_MADE, scene=old.name)
                replaced.append(old)
    for old in replaced:
        with draft.within(old.name):
            if old.fight is not None:
                draft.judge(cmd.End())
            # All leave before any arrive, since the file may have moved one to an earlier scene.
            in_person = (who for who in draft.state.lineup if not draft.character(who).origin)
            draft.emit(*map(ev.Left, in_person))
    for scene in laid:
        lay_out(draft, scene, imported=True)
