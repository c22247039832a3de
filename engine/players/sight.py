"""Whom the players see in one state, and what they call them."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Self

from engine.model.character import Character
from engine.model.state import State
from engine.players.public import UNSEEN, Npc
from engine.players.shape import Shape, shape_of
from engine.queries.memories import as_last_seen
from engine.queries.names import public_group, public_name


class Sight:
    """Its methods take true ids. `viewer` is a seat's character, who is never hidden from it."""

    def __init__(self, state: State, viewer: str | None, scene: str) -> None:
        """`scene` is where the players look from."""
        self.state = state
        self.viewer = viewer
        self.here = here = state.current == scene
        """If not, they see nothing of the current scene but what befalls those of their own."""
        self.apparent = apparent = as_last_seen(state) if here else state
        """With those who are out of sight as they were last seen."""
        self._scene = scene
        self._lined_up = frozenset(apparent.lineup if here else ())
        self.mentioned: dict[str, None] = {}
        """Those whose opaque id has been asked for, in that order."""

    @classmethod
    def of(cls, state: State, viewer: str | None) -> Self:
        """Of the scene that this viewer follows, whichever the GM is on."""
        scene = followed_scene(state, viewer)
        return cls(state.within(scene), viewer, scene)

    @cached_property
    def people(self) -> list[Character]:
        """Those whom they know of, in the order that the campaign has them."""
        return [each for who, each in self.apparent.characters.items() if self.sees(who)]

    @cached_property
    def names(self) -> dict[str, str]:
        return {each.id: self.name(each.id) for each in self.people}

    def name(self, who: str) -> str:
        return public_name(self.apparent, who)

    def sees(self, who: str | None) -> bool:
        """Whether they know of this person, who may have gone back into the fog."""
        character = self.apparent.characters.get(who or "")
        if character is None:
            return False
        if (character.concealed or character.archived) and who != self.viewer:
            return False
        if character.sheet.player:
            return self.here or character.scene == self._scene
        return who in self._lined_up

    def watches(self, who: str | None) -> bool:
        """Whether they see this person just now, and so learn at once what befalls them."""
        return self.sees(who) and who not in self.state.scene.memories

    def sees_clock(self, name: str) -> bool:
        clock = self.state.clocks.get(name)
        return clock is not None and not clock.hidden

    def roller(self, who: str) -> str:
        """The id under which this person's rolls are told."""
        return self.id(who) if self.watches(who) else UNSEEN

    def is_ally(self, who: str | None) -> bool:
        """Whether this is a player's character, and in sight."""
        return who is not None and self.sees(who) and self.apparent.characters[who].sheet.player

    def id(self, who: str) -> str:
        self.mentioned[who] = None
        return _opaque_id(self.name(who))

    def ids(self, people: Iterable[str | None]) -> tuple[str, ...]:
        """Of those among them who are in sight."""
        return tuple(self.id(who) for who in people if who and self.sees(who))

    def watched(self, people: Iterable[str | None]) -> tuple[str, ...]:
        """The ids of those among them whom they see just now."""
        return self.ids(filter(self.watches, people))

    def group(self, name: str) -> str:
        return name and public_group(self.apparent, name)

    def id_if_seen(self, who: str | None) -> str | None:
        return self.id(who) if who and self.sees(who) else None

    def npc(self, who: str, footprint: int | None = None) -> Npc:
        character = self.apparent.characters[who]
        return Npc(
            id=self.id(who),
            name=self.name(who),
            shape=self.shape(who),
            side=character.side,
            group=self.group(character.group),
            states=tuple(state.name for state in character.conditions if state.public),
            footprint=footprint,
        )

    def shape(self, who: str) -> Shape:
        return shape_of(self.apparent.track(who), dead=self.apparent.characters[who].dead)


def followed_scene(state: State, viewer: str | None) -> str:
    """A seat's is its character's. A spectator follows the GM to those that hold a player's."""
    character = state.characters.get(viewer or "")
    return character.scene if character and character.sheet.player else state.watched


@lru_cache(maxsize=4096)
def _opaque_id(public_name: str) -> str:
    return "p" + blake2b(public_name.encode(), digest_size=8).hexdigest()
