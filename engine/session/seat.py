"""A player's way into a campaign: their own character, and nothing else."""

from enum import StrEnum, auto

from attrs import evolve

from engine.analysis.chances import Offer, Prospect, offers, prospect
from engine.base.refusal import Refusal
from engine.base.text import match_key, matching
from engine.judge import Decision, decide
from engine.judge.dice_source import DiceSource
from engine.language.grammar import DICE, Param, Verb
from engine.language.parser import parse, read_head
from engine.language.scope import Scope
from engine.language.verbs import find_verb
from engine.model import events as ev
from engine.model.requests import Declare
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.players.view import in_sight, players_view, public_name
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign


class Barred(StrEnum):
    """What a seat may not do."""

    GM_VERB = auto()
    OTHER_CHARACTER = auto()
    TYPED_DICE = auto()
    OTHERS_ROLL = auto()
    ATTACK_WAITING = auto()
    NO_SEAT = auto()


class Seat(GmSession):
    public = True

    def __init__(self, campaign: Campaign, name: str, *, french: bool = False) -> None:
        super().__init__(campaign, french=french)
        sheets = self.timeline.state.sheets
        players = [character for character in sheets if character.sheet.player]
        begun = matching(name, (player.name for player in players))
        # An id is the first name borne: a key bound to it must not pass to someone else.
        found = (
            [player for player in players if match_key(player.name) == match_key(name)]
            or [player for player in players if match_key(player.id) == match_key(name)]
            or [player for player in players if player.name in begun]
        )
        if len(found) != 1:
            known = [player.name for player in players if not player.hidden]
            raise Refusal(Barred.NO_SEAT, who=name, known=known)
        self.who = found[0].id
        self._name = name

    @property
    def verbs(self) -> list[Verb]:
        return [verb for verb in super().verbs if verb.seat]

    def params(self, verb: Verb) -> list[Param]:
        types_dice = self.timeline.state.rules.seats_type_dice
        return [p for p in super().params(verb) if not p.gm_only and (types_dice or p is not DICE)]

    def scope(self, actor: str | None = None) -> Scope:
        """It has no actor if the GM has undone the character, or made an NPC of them."""
        known = players_view(self.timeline.state, self.who).known
        there = self.who in known.characters and known.characters[self.who].sheet.player
        return Scope(known, self.who if there else None, self._french, seated=True)

    def read(self, line: str, actor: str | None = None) -> Declare:
        verb = find_verb(read_head(line)[1])
        if verb and not verb.seat:
            raise Refusal(Barred.GM_VERB, verb=verb)
        scope = self.scope()
        if scope.actor is None:
            raise Refusal(Barred.NO_SEAT, who=self._name, known=[])
        declare = parse(line, scope)
        assert verb and isinstance(declare, Declare)
        if getattr(declare.command, "who", None) != self.who:
            raise Refusal(Barred.OTHER_CHARACTER, who=scope.sheet.name)
        if declare.dice is not None and not scope.state.rules.seats_type_dice:
            raise Refusal(Barred.TYPED_DICE)
        return declare

    def foresee(self, declare: Declare, *, hurried: bool = False) -> Prospect | None:
        self._decide(evolve(declare, dice=None), DiceSource.seeded())
        seen = prospect(self._for_odds(), declare.command, hurried=hurried)
        return seen and _blind(seen)

    def offers(self, *, hurried: bool = False) -> list[Offer]:
        return [
            evolve(offer, now=_blind(offer.now), then=_blind(offer.then))
            for offer in offers(self._for_odds(), hurried=hurried)
            if offer.command.who == self.who
        ]

    def _decide(self, declare: Declare, dice_source: DiceSource) -> Decision:
        state = self._under_public_names()
        dice_source.typed = declare.dice
        decision = decide(state, declare.command, dice_source)
        if any(isinstance(event, ev.Settled) for event in decision.events):
            self._must_be_free_to_settle(state)
        return decision

    def _must_be_free_to_settle(self, state: State) -> None:
        if any(roll.who != self.who for roll in state.rolls):
            raise Refusal(Barred.OTHERS_ROLL)
        if any(roll.blows if isinstance(roll, TestRoll) else roll.target for roll in state.rolls):
            raise Refusal(Barred.ATTACK_WAITING)

    def _under_public_names(self) -> State:
        """Events hold ids, so this changes only what a refusal can say."""
        state = self.timeline.state
        characters = {
            who: evolve(
                c,
                sheet=evolve(c.sheet, name=public_name(c) * in_sight(state, who, self.who)),
            )
            for who, c in state.characters.items()
        }
        return evolve(state, characters=characters)

    def _for_odds(self) -> State:
        state = self._under_public_names()
        rolls = tuple(roll for roll in state.rolls if in_sight(state, roll.who, self.who))
        return evolve(state, rolls=rolls)


def _blind(seen: Prospect) -> Prospect:
    """Expected damage would give away armour and wounds."""
    return evolve(seen, aims=())
