"""Line-ups that are prepared ahead, to be met anywhere."""

from attrs import evolve

from engine.base import limits
from engine.base.record import changed
from engine.base.refusal import Impossible, Refusal
from engine.base.text import spelt_as_known
from engine.judge.dice_source import DiceSource
from engine.judge.draft import Draft, judges
from engine.judge.fights import start_fight
from engine.judge.lineup import group_for, line_up
from engine.judge.map import checks
from engine.judge.map.figures import place_near
from engine.judge.map.layout import lay
from engine.judge.settling import settle
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.lineup import Member
from engine.model.scene import Scene
from engine.model.state import State


@judges(cmd.Prepare)
def _prepare(draft: Draft, command: cmd.Prepare) -> None:
    for member in command.members:
        draft.character(member.sheet)
    if sum(member.copies or 1 for member in command.members) > limits.COMBATANTS:
        raise Refusal(Impossible.TOO_MANY_COMBATANTS, most=limits.COMBATANTS)
    if command.grid is not None:
        _must_fit(draft.state, command)
    title = spelt_as_known(command.title, draft.state.prepared) or command.title
    draft.emit(ev.Prepared(title, command.members, command.grid, command.fog))


def _must_fit(state: State, command: cmd.Prepare) -> None:
    """Try it on an empty scene, so that it is refused now and not on the day."""
    trial = Draft(changed(state, scene=Scene(), elsewhere={}), DiceSource.seeded(), ())
    lay(trial, command.grid)
    for member in command.members:
        if member.at is not None:
            line_up(trial, evolve(member, copies=member.copies or 1))


@judges(cmd.Discard)
def _discard(draft: Draft, command: cmd.Discard) -> None:
    draft.emit(ev.Discarded(_title(draft.state, command.title)))


@judges(cmd.Launch)
def _launch(draft: Draft, command: cmd.Launch) -> None:
    title = _title(draft.state, command.title)
    if draft.state.fight is not None:
        raise Refusal(Impossible.FIGHT_RUNNING, contest=draft.state.in_contest)
    settle(draft)
    prepared, map = draft.state.prepared[title], draft.state.scene.map
    if prepared.grid is not None and not (map and prepared.grid in (map.laid, map.grid)):
        lay(draft, prepared.grid)
    if prepared.fog and not checks.map_of(draft.state).fog:
        draft.emit(ev.FogSet(on=True))
    for member in prepared.members:
        if member.copies is None and member.sheet in draft.state.lineup:
            _as_prepared(draft, member)
        else:
            line_up(draft, member)
    start_fight(draft, title, command.surprise)


def _title(state: State, typed: str) -> str:
    title = spelt_as_known(typed, state.prepared)
    if title is None:
        raise Refusal(Impossible.NOT_PREPARED, title=typed)
    return title


def _as_prepared(draft: Draft, member: Member) -> None:
    """Give someone who is already lined up what the line-up says of them."""
    who, character = member.sheet, draft.character(member.sheet)
    if member.hidden and not character.hidden:
        draft.emit(ev.Hid(who))
    if member.side and member.side != character.side:
        draft.emit(ev.SideChosen(who, member.side))
    if (group := group_for(draft, member)) and group != character.group:
        draft.emit(ev.Grouped(who, group))
    if member.waiting != character.waiting and not character.sheet.player:
        draft.emit(ev.Waited(who) if member.waiting else ev.Woke(who))
    if member.at is not None:
        place_near(draft, [who], member.at, member.face)
