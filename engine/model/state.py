"""The campaign at one moment. People are keyed by an id that no renaming changes.

The classes that change at every step have no slots, so that `changed` can copy them quickly.
"""

from collections.abc import Mapping

from attrs import field

from engine.base.record import changed, record
from engine.model.character import Character
from engine.model.clock import Clock
from engine.model.lineup import PreparedFight
from engine.model.public_names import PublicNames
from engine.model.rolls import Roll, TestRoll
from engine.model.scene import Fight, Scene
from engine.model.stash import Stash
from engine.rules.house import HouseRules
from engine.rules.wounds import Track


@record(kw_only=True, slots=False)
class State:
    characters: Mapping[str, Character] = field(factory=dict)
    scene: Scene = field(factory=Scene)
    """The one that commands and events apply to."""
    elsewhere: Mapping[str, Scene] = field(factory=dict)
    """The others, by name."""
    visited: tuple[str, ...] = ("",)
    """The scenes that the GM has gone to, the latest last."""
    public_names: PublicNames = field(factory=PublicNames)
    """What the players call people."""
    pot: int = 0
    stash: Stash = field(factory=Stash)
    clocks: Mapping[str, Clock] = field(factory=dict)
    """By name, in order of making."""
    rules: HouseRules = field(factory=HouseRules)
    prepared: Mapping[str, PreparedFight] = field(factory=dict)
    session: int = 0
    session_title: str = ""

    # Scenes

    @property
    def current(self) -> str:
        return self.scene.name

    @property
    def scenes(self) -> dict[str, Scene]:
        """All of them, in order of making."""
        every = sorted([self.scene, *self.elsewhere.values()], key=lambda scene: scene.number)
        return {scene.name: scene for scene in every}

    def within(self, name: str) -> "State":
        """The same campaign, with that scene as the current one."""
        if name == self.scene.name:
            return self
        elsewhere = {**self.elsewhere, self.scene.name: self.scene}
        return changed(self, scene=elsewhere.pop(name), elsewhere=elsewhere)

    def holds_a_player(self, scene: str) -> bool:
        everyone = self.characters.values()
        return any(c.sheet.player and c.scene == scene and not c.archived for c in everyone)

    @property
    def watched(self) -> str:
        """The scene that a spectator sees: the GM's latest that holds a player's character."""
        if not self.elsewhere:
            return self.current
        return next(filter(self.holds_a_player, reversed(self.visited)), "")

    def is_elsewhere(self, who: str) -> bool:
        """Whether this person is lined up in another scene."""
        scene = self.elsewhere.get(self.characters[who].scene)
        return scene is not None and who in scene.lineup

    # The current scene

    @property
    def lineup(self) -> tuple[str, ...]:
        return self.scene.lineup

    @property
    def fighters(self) -> tuple[str, ...]:
        """The line-up, less those who wait."""
        return tuple(who for who in self.scene.lineup if not self.characters[who].waiting)

    @property
    def sides(self) -> dict[str, list[str]]:
        """Each side's members, in order of arrival. The first of them gives it its spelling."""
        found: dict[str, tuple[str, list[str]]] = {}
        for who in self.scene.lineup:
            character = self.characters[who]
            found.setdefault(character.side_key, (character.side, []))[1].append(who)
        return dict(found.values())

    @property
    def fight(self) -> Fight | None:
        return self.scene.fight

    @property
    def in_contest(self) -> bool:
        return self.scene.fight is not None and self.scene.fight.kind == "contest"

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return self.scene.rolls

    @property
    def playing(self) -> tuple[str, ...]:
        """Everyone whose turn it is."""
        return self.scene.fight.playing if self.scene.fight else ()

    @property
    def active(self) -> str | None:
        """Whose turn it is; in a group's, its first member able to act."""
        playing = self.playing
        if len(playing) < 2:
            return playing[0] if playing else None
        standing = [who for who in playing if not self.is_out(who)]
        return next(filter(self.is_free, standing), (standing or playing)[0])

    @property
    def whose_turn(self) -> str:
        """The name of the group or the person, or nothing."""
        fight = self.scene.fight
        return fight.group or self.name(self.active or "") if fight else ""

    @property
    def groups(self) -> dict[str, str]:
        """By member, the waiting included."""
        return {who: group for who in self.lineup if (group := self.characters[who].group)}

    @property
    def fighting_groups(self) -> dict[str, str]:
        """By member, the groups that the next sequence will have."""
        return {who: group for who in self.fighters if (group := self.characters[who].group)}

    @property
    def open_action(self) -> TestRoll | None:
        """The first open roll that others can react to."""
        return next((each.action for each in self.scene.exchanges if each.action), None)

    def is_fighting(self, who: str) -> bool:
        in_scene = self.scene.fight is not None and who in self.scene.lineup
        return in_scene and not self.characters[who].waiting

    def latest_roll(self, who: str, attacker: str | None = None) -> int | None:
        """The place in `rolls` of this person's latest open roll, or answer to that attacker."""
        own = (at for at, roll in enumerate(self.rolls) if roll.who == who)
        if attacker is not None:
            own = (at for at in own if self.rolls[self.scene.exchange_of(at)].who == attacker)
        return max(own, default=None)

    def with_rolls(self, rolls: tuple[Roll, ...]) -> "State":
        return changed(self, scene=changed(self.scene, rolls=rolls))

    # People

    @property
    def sheets(self) -> list[Character]:
        """Everyone but the copies."""
        return [character for character in self.characters.values() if character.origin is None]

    @property
    def party(self) -> list[Character]:
        """The players' characters, in any scene, less those archived."""
        return [c for c in self.characters.values() if c.sheet.player and not c.archived]

    @property
    def resting(self) -> list[Character]:
        """The sheets not archived, nor lined up: in person in any scene, or as copies here."""
        there = {*self.lineup, *(self.characters[who].origin for who in self.lineup)}
        there.update(who for scene in self.elsewhere.values() for who in scene.lineup)
        return [each for each in self.sheets if each.id not in there and not each.archived]

    def name(self, who: str) -> str:
        """Falls back on the id, for someone who has left."""
        return (
            self.characters[who].name if who in self.characters else who.replace("#", " ").strip()
        )

    def track(self, who: str) -> Track:
        character = self.characters[who]
        levels, boxes = self.rules.wound_levels, character.sheet.boxes or character.sheet.size
        total = boxes * len(levels)
        return Track(levels, boxes, total if character.dead else min(total, character.wounds))

    def is_out(self, who: str) -> bool:
        """As `track(who).out`, which is asked too often to build a track each time."""
        character = self.characters[who]
        boxes = character.sheet.boxes or character.sheet.size
        return character.dead or character.wounds >= boxes * len(self.rules.wound_levels)

    def is_free(self, who: str) -> bool:
        """Whether this person is neither out, skipping, breathing nor busy with a feat."""
        character, fight = self.characters[who], self.scene.fight
        breathing = fight is not None and who in fight.breathing
        return not (breathing or character.feat or character.skips or self.is_out(who))
