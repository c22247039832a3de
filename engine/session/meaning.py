"""What a request means, as a digest: a screen is out of date only once that has changed."""

from collections.abc import Iterator, Sequence

from engine.base.refusal import Impossible, Refusal
from engine.history.timeline import Timeline
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.requests import Amend, Insert, Redo, Request, Strike, Undo
from engine.model.rolls import Blast, Roll, TestRoll
from engine.model.state import State
from engine.queries.intentions import deed_of

_ROLLING = (ev.Tested, ev.Asked, ev.Retested, ev.Reasked)


def digest(*parts: object) -> str:
    from hashlib import blake2b  # Not needed for the first frame.

    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()


def require_meaning(meant: str, now: str) -> None:
    if meant != now:
        raise Refusal(Impossible.STALE)


def command_meaning(state: State, command: cmd.Command, events: Sequence[ev.Event]) -> list[object]:
    """Its people, its pools, its doors, the turn that it ends, and what it answers or settles.

    `events` are those that it would have, with any dice. A refused command has none.
    """
    proceeding, command = isinstance(command, cmd.Proceed), deed_of(state, command)
    people = command.named
    kinds = {type(event) for event in events}
    pools = [_pool(event.roll) for event in events if isinstance(event, _ROLLING)]
    parts: list[object] = [
        command if proceeding else command.verb,
        state.current,
        people,
        [who in state.characters for who in people],
        pools,
        [event.open for event in events if isinstance(event, ev.DoorMoved)],
    ]
    if state.fight and (isinstance(command, cmd.Next) or ev.TurnBegan in kinds):
        parts.append((state.fight.title, state.fight.sequence, state.fight.playing))
    if ev.CallClosed in kinds:
        parts += [
            next((call for call in state.scene.calls if call.who == who), None) for who in people
        ]
    if ev.Settled in kinds:
        parts.append(state.rolls)
    elif pools:
        parts += _bearing_on(people, state.rolls)
    return parts


def unnamed_people(events: Sequence[ev.Event]) -> Iterator[str]:
    """Those whom a command reaches without naming them: in an area, a march or a waking."""
    for event in events:
        match event:
            case ev.Tested(TestRoll(blast=Blast()) as roll):
                yield from roll.targets
            case ev.Moved(who, march=str()) | ev.Woke(who):
                yield who


def revision_meaning(timeline: Timeline, request: Request) -> object:
    """What it would take back, bring back, replace, follow or mark as posted."""
    match request:
        case Undo(count):
            return timeline.past[-count:]
        case Redo(count):
            return timeline.future[-count:]
        case Amend(step) | Strike(step):
            return timeline.steps[step - 1 : step]
        case Insert(step):
            return timeline.steps[max(0, step - 1) : step]
    return timeline.serial


def _pool(roll: Roll) -> object:
    return (roll.pool, roll.rank) if isinstance(roll, TestRoll) else roll.level


def _bearing_on(people: Sequence[str], rolls: Sequence[Roll]) -> Iterator[Roll]:
    """Their own open rolls, and the attacks on them. Others may roll beside them freely."""
    for roll in rolls:
        if roll.who in people or (isinstance(roll, TestRoll) and set(roll.targets) & set(people)):
            yield roll
