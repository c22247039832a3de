"""Going to a scene, and sending people from one to another."""

from collections import defaultdict
from collections.abc import Sequence

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.judge import lineup
from engine.judge.draft import Draft, judges
from engine.judge.map.fog import update_fog
from engine.judge.settling import drop_calls
from engine.model import commands as cmd
from engine.model import events as ev


@judges(cmd.GoToScene)
def _scene(draft: Draft, command: cmd.GoToScene) -> None:
    scenes = draft.state.scenes
    known = lineup.spelt_as_known(command.name, scenes)
    if known is None and len(scenes) >= limits.SCENES:
        raise Refusal(Impossible.TOO_MANY_SCENES, most=limits.SCENES)
    draft.emit(ev.SceneOpened(command.name if known is None else known))


@judges(cmd.Send)
def _send(draft: Draft, command: cmd.Send) -> None:
    scenes = draft.state.scenes
    to = draft.state.current if command.to is None else lineup.spelt_as_known(command.to, scenes)
    if to is None:
        raise Refusal(Impossible.NO_SUCH_SCENE, scene=command.to, known=list(filter(None, scenes)))
    people = [who for who in command.people if draft.character(who).id not in scenes[to].lineup]
    if not people:
        names = [draft.state.name(who) for who in command.people]
        raise Refusal(Impossible.ALREADY_THERE, people=names, scene=to)

    leaving: dict[str, list[str]] = defaultdict(list)
    for who in people:
        if who in scenes[scene := draft.character(who).scene].lineup:
            leaving[scene].append(who)
    calls: list[cmd.CallFor] = []
    deserted = [scene for scene, gone in leaving.items() if _leave(draft, scene, gone, to, calls)]
    with draft.within(to):
        lineup.must_have_room(draft, len(people))
        sent = {who for gone in leaving.values() for who in gone}
        draft.emit(*(ev.Arrived(who) if who in sent else ev.Joined(who) for who in people))
        draft.emit(*(ev.Called(call) for call in calls if sent.issuperset(call.named)))
        lineup.enter_fight(draft, people)
        update_fog(draft)
    for scene in deserted:
        with draft.within(scene):
            lineup.pass_deserted_turn(draft)


def _leave(
    draft: Draft, scene: str, people: Sequence[str], to: str, calls: list[cmd.CallFor]
) -> bool:
    """Says whether one of them was playing. The calls that name them are moved to `calls`."""
    with draft.within(scene):
        was_playing = lineup.prepare_to_leave(draft, people)
        calls += drop_calls(draft, set(people))
        draft.emit(*(ev.Sent(who, to) for who in people))
        update_fog(draft)
    return was_playing
