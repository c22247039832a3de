"""Whom the players see in one state, and what they call them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import Self, TypeAlias

from engine.base.text import match_key
from engine.model.state import State
from engine.players.public import UNSEEN, Npc, Shape
from engine.queries.map_fog import is_seen

_Cast: TypeAlias = tuple[tuple[str, str, int, int], ...]
"""For each person in sight: id, true name, copy number and public number."""


class Sight:
    """Its methods take true ids. `viewer` is a seat's character, who is never hidden from it."""

    def __init__(self, state: State, viewer: str | None, scene: str) -> None:
        """`scene` is where the players look from."""
        self.state = state
        self.viewer = viewer
        self.here = here = state.current == scene
        """If not, they see nothing of the current scene but what befalls those of their own."""
        lined_up = set(state.lineup) if here else ()
        self.people = [
            character
            for who, character in state.characters.items()
            if ((here or character.scene == scene) if character.sheet.player else who in lined_up)
            and (who == viewer or not character.concealed)
        ]
        """Those in sight, in the order that the campaign has them."""
        self.names = _names(
            tuple([(c.id, c.sheet.name, c.number, c.public_number) for c in self.people])
        )
        """No two are the same."""
        self.mentioned: dict[str, None] = {}
        """Those whose opaque id has been asked for, in that order."""

    @classmethod
    def of(cls, state: State, viewer: str | None) -> Self:
        """Of the scene that this viewer follows, whichever the GM is on."""
        scene = followed_scene(state, viewer)
        return cls(state.within(scene), viewer, scene)

    def sees(self, who: str | None) -> bool:
        return who in self.names

    def watches(self, who: str) -> bool:
        """Whether they see this person just now. Someone met may have gone back into the fog."""
        return self.sees(who) and (self.is_ally(who) or is_seen(self.state, who))

    def roller(self, who: str) -> str:
        """The id under which this person's rolls are told."""
        return self.id(who) if self.watches(who) else UNSEEN

    def is_ally(self, who: str | None) -> bool:
        """Whether this is a player's character, and in sight."""
        return who is not None and who in self.names and self.state.characters[who].sheet.player

    def id(self, who: str) -> str:
        self.mentioned[who] = None
        return _opaque_id(self.names[who])

    def ids(self, people: Iterable[str | None]) -> tuple[str, ...]:
        """Of those among them who are in sight."""
        return tuple(self.id(who) for who in people if who and who in self.names)

    def id_if_seen(self, who: str | None) -> str | None:
        return self.id(who) if who and who in self.names else None

    def npc(self, who: str, footprint: int | None = None) -> Npc:
        character = self.state.characters[who]
        return Npc(
            id=self.id(who),
            name=self.names[who],
            shape=self.shape(who),
            side=character.side,
            group=character.group,
            states=tuple(state.name for state in character.conditions if state.public),
            footprint=footprint,
        )

    def shape(self, who: str) -> Shape:
        track = self.state.track(who)
        if track.out:
            return Shape.DEAD if self.state.characters[who].dead else Shape.OUT
        share = track.ticked / track.total
        if share > 1 / 2:
            return Shape.REELING
        return Shape.BLOODIED if share > 1 / 4 else Shape.BRUISED if share else Shape.UNHURT


def followed_scene(state: State, viewer: str | None) -> str:
    """A seat's is its character's. A spectator follows the GM to those that hold a player's."""
    character = state.characters.get(viewer or "")
    return character.scene if character and character.sheet.player else state.watched


@lru_cache(maxsize=4096)
def _opaque_id(public_name: str) -> str:
    return "p" + blake2b(public_name.encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=64)
def _names(cast: _Cast) -> Mapping[str, str]:
    """Copies are numbered in the order that they were seen, passing over the names in use."""
    names: dict[str, str] = {}
    copies: list[tuple[int, str, str]] = []
    for who, name, number, public_number in cast:
        stem = name.removesuffix(f" {number}")
        if public_number and stem != name:
            copies.append((public_number, stem, who))
        else:
            names[who] = name
    taken = {match_key(name) for name in names.values()}
    passed: dict[str, int] = {}
    for number, stem, who in sorted(copies, key=lambda copy: copy[0]):
        while match_key(name := f"{stem} {number + passed.get(stem, 0)}") in taken:
            passed[stem] = passed.get(stem, 0) + 1
        taken.add(match_key(name))
        names[who] = name
    return names
