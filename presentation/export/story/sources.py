"""What a story is made from: the players' sightings, or the GM's events in the same terms."""

from collections.abc import Iterable, Iterator

from engine.history.timeline import Moment
from engine.model import events as ev
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.players.sightings import Landed, Rolled, Sighting
from presentation.log.narrator import Narrator
from presentation.log.steps import happenings
from presentation.players.narrator import PublicNarrator


def sightings(narrator: Narrator, moment: Moment) -> Iterable[tuple[Sighting, State]]:
    """Each with a state to name its people by."""
    if isinstance(narrator, PublicNarrator):
        return narrator.log.told(moment)
    return _of_the_gm(moment)


def _of_the_gm(moment: Moment) -> Iterator[tuple[Sighting, State]]:
    for event, state in happenings(moment):
        match event:
            case ev.Tested(roll):
                yield _rolled(roll, state), state
            case ev.Resolved(outcome):
                by = state.rolls[outcome.exchange].who
                yield Landed(outcome.target, outcome.success, outcome.quality, by, False), state
            case _:
                yield event, state


def _rolled(roll: TestRoll, state: State) -> Rolled:
    opener = state.rolls[roll.exchange]
    return Rolled(
        who=roll.who,
        reaction=roll.reaction,
        targets=roll.targets,
        successes=roll.successes,
        roll=roll,
        attack=bool(roll.blows),
        answers=None if opener is roll else opener.who,
        among_several=False,
    )
