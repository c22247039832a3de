"""Those who are in a scene and outside its fights."""

from collections.abc import Iterable

from engine.base.refusal import Impossible, Refusal
from engine.judge import lineup
from engine.judge.draft import Draft, judges
from engine.model import commands as cmd
from engine.model import events as ev


@judges(cmd.Wait)
@judges(cmd.Yield)
def _wait(draft: Draft, command: cmd.Wait | cmd.Yield) -> None:
    named, yields = [draft.lined_up(who) for who in command.people], isinstance(command, cmd.Yield)
    npcs = [each for each in named if not each.sheet.player and (yields or not each.waiting)]
    if not npcs:
        raise Refusal(Impossible.NOBODY_TO_WAIT, people=[each.name for each in named])
    was_playing = lineup.prepare_to_leave(draft, [npc.id for npc in npcs])
    draft.emit(*(ev.Waited(npc.id, "yielded" if yields else "waits") for npc in npcs))
    draft.emit(*(ev.Grouped(npc.id) for npc in npcs if yields and npc.group))
    if was_playing:
        lineup.pass_deserted_turn(draft)


@judges(cmd.Wake)
def _wake(draft: Draft, command: cmd.Wake) -> None:
    named = [draft.lined_up(who) for who in command.people]
    if not any(character.waiting for character in named):
        raise Refusal(Impossible.NOBODY_WAITS, people=[character.name for character in named])
    wake(draft, command.people)


def wake(draft: Draft, people: Iterable[str]) -> None:
    woken = [who for who in dict.fromkeys(people) if draft.character(who).waiting]
    draft.emit(*map(ev.Woke, woken))
    lineup.enter_fight(draft, woken)


def wake_with_groups(draft: Draft, attacker: str, *targets: str) -> None:
    """They and the standing members of their groups. A prisoner who is attacked stays one."""
    state, people = draft.state, draft.state.characters

    def can_be_roused(who: str) -> bool:
        return people[who].waiting and (who == attacker or people[who].stood_down != "yielded")

    waiting = list(filter(can_be_roused, (attacker, *targets)))
    if waiting:
        groups = {people[who].group for who in waiting}
        mates = (who for who, group in state.groups.items() if group in groups)
        roused = {*waiting, *(w for w in mates if can_be_roused(w) and not state.is_out(w))}
        wake(draft, [who for who in state.lineup if who in roused])
