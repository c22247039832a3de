"""Playing move after move, until there is something to tell or to decide."""

from collections.abc import Callable, Sequence
from typing import Final, Literal, NamedTuple

from engine.history.cues import cues_of
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.requests import Go
from engine.model.state import State
from engine.queries.intentions import deed_of, is_reaction
from engine.session.gm import GmSession
from engine.tactics import Move, propose
from engine.tactics.threats import Threat, threats

_LATELY: Final = 500
"""How many steps back someone's last roll is looked for."""


class Pause(NamedTuple):
    """A stop for a player's sake. The next press goes past it."""

    cause: Literal["blow", "connected", "typed"]
    rollers: tuple[str, ...]
    """Those whose roll it is. Nobody's, at a blow."""
    occasion: object
    """What tells it from a later stop of the same kind."""


class Played(NamedTuple):
    """What one press did."""

    moments: Sequence[Moment]
    pause: Pause | None
    threats: Sequence[Threat] = ()
    """At a pause for a blow."""
    roll: cmd.Command | None = None
    """At a pause for typed dice, the command that waits for them."""


def play_on(
    session: GmSession, is_connected: Callable[[str], bool], heeded: Pause | None = None
) -> Played:
    """`heeded` is where the last press paused. Raises the Refusal that `go` meets, if at once."""
    pace = _Pace(session, is_connected, heeded)
    moments = session.play_on(pace.choose, session.meaning(Go()))
    return pace.stop._replace(moments=moments)


class _Pace:
    def __init__(
        self, session: GmSession, is_connected: Callable[[str], bool], heeded: Pause | None
    ) -> None:
        self._session, self._is_connected, self._heeded = session, is_connected, heeded
        self.stop = Played((), None)

    def choose(self, played: Sequence[Moment], state: State) -> Sequence[cmd.Command]:
        """The next move, or nothing to stop."""
        if not played:
            self.stop = Played((), None)
        elif self.stop.pause or self._is_worth_telling(played):
            return ()
        move = propose(state)
        stop = self._stop_before(state, move)
        if stop is None or (not played and stop.pause == self._heeded):
            return move.commands
        self.stop = stop
        return move.commands[:-1] if stop.roll else ()  # A form needs the walks to be made.

    def _is_worth_telling(self, played: Sequence[Moment]) -> bool:
        if cues_of(self._session.timeline, played):
            return True
        last = played[-1]
        if not _passes_the_turn(last.step):
            return False
        fight = last.before.fight
        assert fight is not None
        npcs = {who for who in fight.playing if not last.before.characters[who].sheet.player}
        unrolled = (cmd.Flee, cmd.Yield, cmd.Door)
        has_acted = bool(npcs & fight.acted) or any(
            isinstance(moment.step.command, unrolled) for moment in played
        )
        has_come_round = sum(_passes_the_turn(each.step) for each in played) >= len(fight.order)
        return (bool(npcs) and has_acted) or has_come_round

    def _stop_before(self, state: State, move: Move) -> Played | None:
        fight = state.fight
        assert fight is not None
        is_an_answer = is_reaction(deed_of(state, move.commands[0].parts[0]))
        if not is_an_answer and (found := threats(state)):
            # A reaction or a spend made meanwhile is no reason to stop twice for one blow.
            blows = [each.roll for each in state.scene.exchanges]
            return Played((), Pause("blow", (), (fight.sequence, blows)), found)
        heroes = [who for who in dict.fromkeys(move.rollers) if state.characters[who].sheet.player]
        occasion = fight.sequence, fight.tally, state.rolls
        if connected := tuple(filter(self._is_connected, heroes)):
            return Played((), Pause("connected", connected, occasion))
        if typing := tuple(filter(self._types_dice, heroes)):
            return Played((), Pause("typed", typing, occasion), roll=move.commands[-1])
        return None

    def _types_dice(self, who: str) -> bool:
        """Whether their last roll was made with real dice."""
        for step in reversed(self._session.timeline.steps[-_LATELY:]):
            if any(isinstance(e, ev.Tested | ev.Asked) and e.roll.who == who for e in step.events):
                return step.typed
        return False


def _passes_the_turn(step: Step) -> bool:
    return any(isinstance(event, ev.TurnBegan) for event in step.events)
