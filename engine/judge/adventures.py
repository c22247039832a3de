"""Laying out the scenes and the clocks of an imported adventure."""

from attrs import evolve

from engine.base.refusal import Rule
from engine.base.text import match_key, spelt_as_known
from engine.judge.clocks import move_clock
from engine.judge.draft import Draft
from engine.judge.scenes import lay_out
from engine.model import commands as cmd
from engine.model import events as ev


def bring_in_adventure(draft: Draft, command: cmd.Import) -> None:
    """Once its sheets are written. A clock that the campaign has is left as play has made it."""
    _lay_out_scenes(draft, command)
    for clock in command.clocks:
        if spelt_as_known(clock.name, draft.state.clocks) is None:
            draft.judge(cmd.SetClock(name=clock.name, size=clock.size, hidden=clock.hidden))
            move_clock(draft, clock.name, clock.filled)


def _lay_out_scenes(draft: Draft, command: cmd.Import) -> None:
    """One that the party has entered is left as it is."""
    ids = {match_key(character.name): character.id for character in draft.state.sheets}
    existing = {match_key(name): scene for name, scene in draft.state.scenes.items()}
    laid, replaced = [], []
    for scene in command.scenes:
        old = existing.get(match_key(scene.name))
        if old is None or not old.entered:
            members = (evolve(m, sheet=ids.get(match_key(m.sheet), m.sheet)) for m in scene.members)
            laid.append(evolve(scene, members=tuple(members)))
            if old is not None:
                replaced.append(old)
    for old in replaced:
        # An import stored before format 4 replaced any scene, and keeps that meaning.
        is_spared = not old.imported and not command.whole
        draft.forbid(is_spared, Rule.SCENE_HAND_MADE, scene=old.name)
        with draft.within(old.name):
            if old.fight is not None:
                draft.judge(cmd.End())
            # All leave before any arrive, since the file may have moved one to an earlier scene.
            in_person = (who for who in draft.state.lineup if not draft.character(who).origin)
            draft.emit(*map(ev.Left, in_person))
    for scene in laid:
        lay_out(draft, scene, imported=True)
