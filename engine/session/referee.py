"""Judging a seat's commands on the true state, with answers that tell no more than its view."""

from functools import lru_cache

from attrs import evolve

from engine.analysis.chances import Offer, Prospect, offers, prospect
from engine.base.record import changed
from engine.base.refusal import Impossible, Refusal
from engine.judge import Decision, decide
from engine.judge.dice_source import DiceSource
from engine.judge.intentions import from_a_seat
from engine.model import events as ev
from engine.model.commands import EVERY_BLOW, Command
from engine.model.people import with_people
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State
from engine.players.own import own_roll
from engine.players.public import UNSEEN
from engine.players.sight import Sight
from engine.players.view import noticed_rolls
from engine.queries.exchange import blows_waiting
from engine.queries.intentions import Answering, deed_of, is_reaction
from engine.queries.map_fog import players_map
from engine.session.powers import require_free_to_settle

_REMEMBERED = 64


class Referee:
    """For one state. It takes vetted commands, with opaque ids."""

    def __init__(self, sight: Sight, gm_scene: str) -> None:
        self._sight = sight
        self._true_ids = {sight.id(who): who for who in sight.names} | {EVERY_BLOW: EVERY_BLOW}
        self._named = _under_public_names(sight.state, sight)
        self._apparent = _under_public_names(_as_it_appears(sight), sight)
        self._gm_scene = gm_scene
        # A page asks about the same few commands for each of its buttons and forms.
        self.rehearse = lru_cache(_REMEMBERED)(self._rehearse)
        self.prospect = lru_cache(_REMEMBERED)(self._prospect)

    def _rehearse(self, command: Command) -> tuple[ev.Event, ...]:
        """What would follow, with any dice, if things were as they appear. Not for players."""
        try:
            return self._judged(self._apparent, command, DiceSource.seeded()).events
        except Refusal as refusal:
            if refusal.code is Impossible.TOTAL_NEEDED:  # That comes with the dice.
                return ()
            raise

    def decide(self, command: Command, dice: DiceSource) -> Decision:
        if self._apparent.scene != self._named.scene:
            self.rehearse(command)
        return self._judged(self._named.within(self._gm_scene), command, dice)

    def _prospect(self, command: Command, *, hurried: bool) -> Prospect | None:
        self.rehearse(command)
        deed = deed_of(self._apparent, self._true(command))
        seen = prospect(self._apparent, deed, hurried=hurried)
        return seen and self._public(seen)

    def offers(self, *, hurried: bool) -> list[Offer]:
        return [
            Offer(
                offer.spend,
                with_people(offer.command, self._sight.roller),
                self._public(offer.now),
                self._public(offer.then),
                offer.asks_total,
            )
            for offer in offers(self._apparent, hurried=hurried)
            if offer.command.who == self._sight.viewer
        ]

    def _true(self, command: Command) -> Command:
        def true_id(who: str) -> str:
            return self._true_ids.get(who) or self._unseen_attacker(command)

        true = from_a_seat(with_people(command, true_id))
        if isinstance(true, Answering) and UNSEEN not in command.named:
            # Trying names must not tell who struck from the dark.
            names = self._sight.names
            if true.to and true.to in names and not self._sight.watches(true.to):
                facts = {"who": names[true.who], "attacker": names[true.to]}
                raise Refusal(Impossible.NO_BLOW_TO_ANSWER, **facts)
        return true

    def _unseen_attacker(self, command: Command) -> str:
        """The first whose blow the seat has still to answer or, for a spend, the last answered."""
        state, me = self._apparent, self._sight.viewer
        if is_reaction(command):
            blows = [blow.exchange for blow in blows_waiting(state, me)]
        else:
            answered = state.scene.exchanges
            blows = [each for each in answered if me in [roll.who for roll in each.answers]][::-1]
        for blow in blows if UNSEEN in command.named else ():
            if not self._sight.watches(blow.roll.who):
                return blow.roll.who
        raise Refusal(Impossible.STALE)

    def _judged(self, state: State, command: Command, dice: DiceSource) -> Decision:
        decision = decide(state, self._true(command), dice, seated=True)
        here = state.within(self._named.current)
        require_free_to_settle(here, self._sight.viewer, decision.events)
        return decision

    def _public(self, seen: Prospect) -> Prospect:
        """It has no aims, since expected damage would give away armour and wounds."""
        return Prospect(
            roll=own_roll(self._sight, seen.roll, seen.roll.exchange),
            success=seen.success,
            answers=seen.answers,
            quality=seen.quality,
            results=seen.results,
            clock=seen.clock if seen.clock and not seen.clock.clock.hidden else None,
            parts=tuple(map(self._public, seen.parts)),
        )


def _as_it_appears(sight: Sight) -> State:
    """Without the rolls, figures or part in the turn of those whom the players do not see."""
    state = sight.apparent
    fight, map = state.fight, state.scene.map
    if fight is not None:
        playing = tuple(filter(sight.watches, fight.playing))
        fight = changed(fight, playing=playing, group=sight.group(fight.group) if playing else "")
    if map is not None and (known := players_map(sight.state, sight.viewer)):
        map = changed(map, figures=known.figures, unseen=known.unseen)
    rolls = tuple(_without_the_unseen(roll, sight) for roll in noticed_rolls(sight))
    return changed(state, scene=changed(state.scene, rolls=rolls, fight=fight, map=map))


def _without_the_unseen(roll: Roll, sight: Sight) -> Roll:
    if not (isinstance(roll, TestRoll) and roll.blast):
        return roll
    return evolve(roll, blows=tuple(blow for blow in roll.blows if sight.watches(blow.target)))


def _under_public_names(state: State, sight: Sight) -> State:
    """Events hold ids, so this changes only what a refusal can say."""
    characters = dict(state.characters)
    for who in {*state.lineup, *(roll.who for roll in state.rolls)} & characters.keys():
        character, name = characters[who], sight.names.get(who, "")
        if name != character.name:
            characters[who] = changed(character, sheet=changed(character.sheet, name=name))
    return changed(state, characters=characters)
