"""The order of play, and a player's own figures."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.model.character import Character
from engine.model.state import State
from engine.players.public import PublicView
from engine.players.shape import Shape
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.map.tokens import tokens
from presentation.phrases import condition_text, copy_stem, track_text, wound_level_name
from presentation.players.waiting import is_wanted
from presentation.standing import SHAPES, marks

_TOKEN_WIDTH = 2


class Participant(NamedTuple):
    id: str
    name: str
    letter: str
    foe: bool
    active: bool
    out: bool
    wounds: str
    details: str
    aubaines: int


class WoundRow(NamedTuple):
    name: str
    penalty: int
    boxes: list[str]
    """Each is "ticked", "due" or empty."""


class Played(NamedTuple):
    """One of the characters between whom a player switches."""

    id: str
    name: str
    current: bool
    wanted: bool
    """Whether the table is waiting for them."""


def cast(seat: Seat) -> list[Played]:
    """Nobody, for a player who has only their own character."""
    characters = seat.characters
    if len(characters) < 2:
        return []
    return [
        Played(who, name, who == seat.who, is_wanted(seat.as_(who).view))
        for who, name in characters
    ]


def people(known: State, shapes: Mapping[str, Shape], *, brief: bool = False) -> list[Participant]:
    """In the order of play, or else the party. Those with a shape have their wounds untold."""
    marked, fight = tokens(known), known.fight
    party = [each for each in known.characters.values() if each.sheet.player]
    listed = [known.characters[who] for who in (fight.order if fight else known.lineup)]

    def person(character: Character) -> Participant:
        who, shape, token = character.id, shapes.get(character.id), marked.get(character.id)
        track = known.track(who)
        own = track_text(track, brief=brief) if track.ticked else _("unhurt") if fight else ""
        return Participant(
            who,
            character.name,
            token.letter if token and known.scene.map else _initial(character.name),
            foe=bool(token and token.side),
            active=who in known.playing,
            out=track.out,
            aubaines=character.aubaines,
            wounds=_(SHAPES[shape]) if shape else _("dead") if character.dead else own,
            details=dotted(
                _("called on") if any(call.who == who for call in known.scene.calls) else "",
                *marks(known, character),
                *(condition_text(condition, known) for condition in character.conditions),
            ),
        )

    return list(map(person, listed or party))


def _initial(name: str) -> str:
    """Or a copy's number."""
    number = name.removeprefix(stem) if (stem := copy_stem(name)) else ""
    return number if 0 < len(number) <= _TOKEN_WIDTH else name[:1]


def wound_rows(view: PublicView, who: str, due: int) -> list[WoundRow]:
    track = view.known.track(who)
    states = ["ticked"] * track.ticked + ["due"] * due + [""] * track.total
    return [
        WoundRow(wound_level_name(level), level.penalty, states[at * track.boxes :][: track.boxes])
        for at, level in enumerate(track.levels)
    ]
