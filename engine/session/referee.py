"""Judging a seat's commands on the true state, with answers that tell no more than its view."""

from attrs import evolve

from engine.analysis.chances import Offer, Prospect, offers, prospect
from engine.base.refusal import Refusal
from engine.judge import Decision, decide
from engine.judge.dice_source import DiceSource
from engine.model import events as ev
from engine.model.commands import Command
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.players.own import own_roll
from engine.players.sight import Sight
from engine.players.view import is_noticed
from engine.session.barred import Barred
from engine.session.people import with_ids


class Referee:
    """Takes vetted commands, with opaque ids."""

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._true_ids = {sight.id(who): who for who in sight.names}
        self._named = _under_public_names(sight)
        noticed = tuple(roll for roll in sight.state.rolls if is_noticed(sight, roll))
        self._apparent = evolve(self._named, rolls=noticed)
        """Without the rolls that the players know nothing of."""

    def rehearse(self, command: Command) -> Decision:
        """What would follow if nothing were hidden. Its events hold true ids."""
        return self._judged(self._apparent, command, DiceSource.seeded())

    def decide(self, command: Command, dice_source: DiceSource) -> Decision:
        self.rehearse(command)
        return self._judged(self._named, command, dice_source)

    def prospect(self, command: Command, *, hurried: bool) -> Prospect | None:
        self.rehearse(command)
        seen = prospect(self._apparent, self._true(command), hurried=hurried)
        return seen and self._public(seen)

    def offers(self, *, hurried: bool) -> list[Offer]:
        return [
            Offer(
                offer.spend,
                with_ids(offer.command, self._sight.id),
                self._public(offer.now),
                self._public(offer.then),
            )
            for offer in offers(self._apparent, hurried=hurried)
            if offer.command.who == self._sight.viewer
        ]

    def _true(self, command: Command) -> Command:
        return with_ids(command, self._true_ids.__getitem__)

    def _judged(self, state: State, command: Command, dice_source: DiceSource) -> Decision:
        decision = decide(state, self._true(command), dice_source)
        if any(isinstance(event, ev.Settled) for event in decision.events):
            self._require_free_to_settle(state)
        return decision

    def _require_free_to_settle(self, state: State) -> None:
        if any(roll.who != self._sight.viewer for roll in state.rolls):
            raise Refusal(Barred.OTHERS_ROLL)
        if any(roll.blows if isinstance(roll, TestRoll) else roll.target for roll in state.rolls):
            raise Refusal(Barred.ATTACK_WAITING)

    def _public(self, seen: Prospect) -> Prospect:
        """It has no aims, since expected damage would give away armour and wounds."""
        return Prospect(
            roll=own_roll(self._sight, seen.roll),
            success=seen.success,
            answers=seen.answers,
            quality=seen.quality,
            results=seen.results,
        )


def _under_public_names(sight: Sight) -> State:
    """Events hold ids, so this changes only what a refusal can say."""
    state = sight.state
    characters = dict(state.characters)
    for who in {*state.lineup, *(roll.who for roll in state.rolls)} & characters.keys():
        character, name = characters[who], sight.names.get(who, "")
        if name != character.name:
            characters[who] = evolve(character, sheet=evolve(character.sheet, name=name))
    return evolve(state, characters=characters)
