"""What the players' log is made of."""

from typing import NamedTuple, TypeAlias

from engine.base.record import record
from engine.model import events as ev
from engine.model.events import Event
from engine.model.rolls import Blast, TestRoll
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.players.shape import Shape


@record
class Rolled:
    """A test. An NPC's shows only how many successes there are to beat."""

    who: str
    reaction: bool
    targets: tuple[str, ...]
    successes: int
    roll: TestRoll | None
    attack: bool
    """True even if no target is in sight."""
    answers: str | None
    """Whose action it answers."""
    among_several: bool
    """Whether other actions are open, so that it must say which it answers."""
    blast: Blast | None = None
    opposes: bool = False
    """Whether it is an opposed test, even if the opponent is not in sight."""


@record
class Landed:
    """How a test came out, against one target or none."""

    target: str | None
    success: bool
    quality: int
    who: str
    among_several: bool
    """Whether other tests were open beside it, so that it must say whose it is."""


@record
class Looks:
    """An NPC's wounds have changed."""

    who: str
    shape: Shape
    state: str = ""
    """The cause, if that is a public state or a visible mark."""


@record
class Renamed:
    who: str
    was: str


@record
class Advanced:
    """A player's character has gained in attitudes, talents or trades."""

    who: str
    gains: tuple[tuple[str, int, int], ...]
    """Each by name, with its old and new values."""


Sighting: TypeAlias = Event | Rolled | Landed | Looks | Advanced | Renamed
"""An event among these is built anew, with opaque ids and only the fields that may be shown."""


class Told(NamedTuple):
    sighting: Sighting
    known: State
    """The people whom it names, as the players knew them at that point."""


def in_full(event: Event, before: State, after: State) -> Sighting:
    """An event in the terms of the players' log, with true ids and nothing left out."""
    match event:
        case ev.Tested(roll):
            return rolled(roll, after)
        case ev.SheetWritten(who) if is_renaming(event, before):
            return Renamed(who, before.name(who))
        case ev.SheetWritten(who) if gains := gains_of(event, before):
            return Advanced(who, gains)
    return event


def rolled(roll: TestRoll, state: State) -> Rolled:
    opener = state.rolls[roll.exchange].who
    answers = opener if not roll.is_action and opener != roll.who else None
    figures = (roll.who, roll.reaction, roll.targets, roll.successes, roll, roll.is_attack)
    opposes = roll.opponent is not None
    return Rolled(*figures, answers, among_several=False, blast=roll.blast, opposes=opposes)


def is_renaming(event: ev.SheetWritten, before: State) -> bool:
    return event.who in before.characters and before.name(event.who) != event.sheet.name


def gains_of(event: ev.SheetWritten, before: State) -> tuple[tuple[str, int, int], ...]:
    """What a player's sheet has gained. A sheet that is only being made has gained nothing."""
    old = before.characters.get(event.who)
    if old is None or not (old.sheet.player and event.sheet.player):
        return ()
    then = _ratings(old.sheet)
    now = _ratings(event.sheet).items()
    return tuple((name, then.get(name, 0), new) for name, new in now if new > then.get(name, 0))


def _ratings(sheet: Sheet) -> dict[str, int]:
    attitudes = {attitude.french: dice for attitude, dice in sheet.attitudes.items()}
    return {**attitudes, **{talent.name: talent.rank for talent in sheet.talents}, **sheet.trades}
