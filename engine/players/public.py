"""The campaign as the players may know it, in types that have no room for a secret.

Every id here is opaque: it is made from the name that the players read, and from nothing else.
"""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Literal

from attrs import frozen

from engine.model.character import Character, Condition
from engine.model.clock import Clock, Push
from engine.model.commands import CallFor
from engine.model.map import Map
from engine.model.rolls import Blast, Blow, Roll, TestRoll
from engine.model.scene import Fight, Letters, Scene
from engine.model.sheet import Sheet
from engine.model.stash import Stash
from engine.model.state import State
from engine.players.shape import Shape
from engine.rules.attitudes import Attitude
from engine.rules.house import HouseRules

UNSEEN = "unseen"
"""The id of any attacker whom the players cannot see. They all share it, so none is counted."""


@frozen(kw_only=True)
class Npc:
    id: str
    name: str
    shape: Shape
    side: str
    group: str
    states: tuple[str, ...]
    """Those that the GM made public."""
    footprint: int | None
    """The side of its figure, while that is in sight on the map."""


@frozen(kw_only=True)
class PublicFight:
    title: str
    kind: Literal["fight", "contest"]
    sequence: int
    playing: tuple[str, ...]
    group: str | None
    """The one whose turn it is."""
    order: tuple[str, ...]
    groups: Mapping[str, str]
    """By member."""
    breathing: tuple[str, ...]
    acted: tuple[str, ...]
    """Of the party."""


@frozen(kw_only=True)
class PublicRoll:
    """An open roll. An NPC's shows only how many successes there are to beat."""

    who: str
    exchange: int
    """The place, among the view's rolls, of the one that it answers, or else its own."""
    reaction: bool = False
    targets: tuple[str, ...] = ()
    successes: int = 0
    own: Roll | None = None
    """A player's roll, less what it says of its targets."""
    lands_on: tuple[str, ...] = ()
    """The targets that it hits, as things stand."""
    answered_by: tuple[str, ...] = ()
    blast: Blast | None = None
    opposes: bool = False
    """Whether it is an opposed test, which hurts nobody. Its target is the opponent."""
    talent: str = ""
    """That of a test opposed by one of the party, who answers with the same by default."""
    push: Push | None = None
    """If that clock is not hidden."""


@frozen(kw_only=True, slots=False)
class PublicView:
    viewer: str | None
    """A seat's own character."""
    scene: str
    party: tuple[Character, ...]
    """Whatever their scene."""
    npcs: tuple[Npc, ...]
    people: tuple[str, ...]
    """All of the above, in the order that they are listed."""
    lineup: tuple[str, ...]
    away: tuple[str, ...]
    """Those of the party who are lined up in another scene."""
    fight: PublicFight | None
    rolls: tuple[PublicRoll, ...]
    calls: tuple[CallFor, ...]
    map: Map | None
    letters: Letters
    pot: int
    stash: Stash
    clocks: Mapping[str, Clock]
    """Those that are not hidden, by name."""
    clocks_due: Mapping[str, Clock]
    """The same, as they would stand if `rolls` were settled now."""
    rules: HouseRules
    session: int
    session_title: str

    @cached_property
    def known(self) -> State:
        """The same as a `State`, so that the parser, forms and panes serve both audiences."""
        fighters = set(self.fight.order if self.fight else self.lineup)
        npcs = (stand_in(npc, self.scene, waiting=npc.id not in fighters) for npc in self.npcs)
        everyone = {each.id: each for each in (*self.party, *npcs)}
        scene = Scene(
            name=self.scene,
            number=_scene_number(self.scene),
            lineup=self.lineup,
            fight=_as_fight(self.fight) if self.fight else None,
            rolls=tuple(_as_roll(roll) for roll in self.rolls),
            calls=self.calls,
            map=self.map,
            letters=self.letters,
        )
        return State(
            characters={who: everyone[who] for who in self.people},
            scene=scene,
            elsewhere=_other_scenes(self),
            visited=(self.scene,),
            pot=self.pot,
            stash=self.stash,
            clocks=self.clocks,
            rules=self.rules,
            session=self.session,
            session_title=self.session_title,
        )

    @cached_property
    def shapes(self) -> Mapping[str, Shape]:
        return {npc.id: npc.shape for npc in self.npcs}

    @property
    def active(self) -> str | None:
        return self.known.active

    @property
    def me(self) -> Character | None:
        return next((character for character in self.party if character.id == self.viewer), None)

    @property
    def my_turn(self) -> bool:
        return self.viewer in self.known.playing

    @property
    def my_calls(self) -> tuple[CallFor, ...]:
        """Oldest first."""
        return tuple(call for call in self.calls if call.who == self.viewer)

    @property
    def blows(self) -> tuple[PublicRoll, ...]:
        """The attacks and opposed tests that would land on the viewer, and are not answered."""
        return tuple(
            roll
            for roll in self.rolls
            if self.viewer in roll.lands_on and self.viewer not in roll.answered_by
        )

    def name(self, who: str) -> str:
        """Empty for someone unseen."""
        return self.known.name(who) if who in self.known.characters else ""


@lru_cache(maxsize=1024)  # Most steps leave most NPCs looking as they did.
def stand_in(npc: Npc, scene: str = "", *, waiting: bool = False) -> Character:
    """A blank character. Its track, clear or full, tells who is still worth attacking."""
    return Character(
        id=npc.id,
        sheet=Sheet(name=npc.name, side=npc.side, footprint=npc.footprint),
        dead=npc.shape.out,
        conditions=tuple(Condition(name) for name in npc.states),
        scene=scene,
        group=npc.group,
        waiting=waiting,
    )


def _other_scenes(view: PublicView) -> dict[str, Scene]:
    """All that is known of one is who of the party is there, lined up or not."""
    away = [character for character in view.party if character.id in view.away]
    return {
        name: Scene(
            name=name,
            number=_scene_number(name),
            lineup=tuple(character.id for character in away if character.scene == name),
        )
        for name in dict.fromkeys(character.scene for character in view.party)
        if name != view.scene
    }


def _scene_number(name: str) -> int:
    """A true one would count the scenes that the GM has prepared."""
    return 1 if name else 0


def _as_fight(fight: PublicFight) -> Fight:
    return Fight(
        title=fight.title,
        kind=fight.kind,
        sequence=fight.sequence,
        playing=fight.playing,
        group=fight.group or "",
        order=fight.order,
        groups=fight.groups,
        breathing=frozenset(fight.breathing),
        acted=frozenset(fight.acted),
    )


def _as_roll(roll: PublicRoll) -> Roll:
    return roll.own or TestRoll(
        who=roll.who,
        reaction=roll.reaction,
        talent=roll.talent,
        attitude=next(iter(Attitude)),
        rank=0,
        pool={},
        blows=() if roll.opposes else tuple(Blow(target) for target in roll.targets),
        opponent=next(iter(roll.targets), None) if roll.opposes else None,
        push=roll.push,
        successes=roll.successes,
        exchange=roll.exchange,
        blast=roll.blast,
    )
