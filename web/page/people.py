"""The order of play, and a player's own figures."""

from typing import NamedTuple

from engine.model.character import Character
from engine.players.public import PublicView
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.map.tokens import tokens
from presentation.phrases import condition_text, track_text, wound_level_name
from presentation.standing import SHAPES, marks
from web.page.memo import Memo


class Person(NamedTuple):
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


_lists = Memo[list[Person]]()


def people(view: PublicView) -> list[Person]:
    """In the order of play; with nobody lined up, the party. Most seats share one list."""
    key = (view.fight, view.party, view.npcs, view.lineup, view.calls, view.rules, bool(view.map))
    return _lists.get(key, lambda: _people(view))


def _people(view: PublicView) -> list[Person]:
    known = view.known
    letters = {who: token.letter for who, token in tokens(known).items()} if view.map else {}
    listed = view.fight.order if view.fight else view.lineup
    friendly = {character.side for character in view.party}

    def person(character: Character) -> Person:
        who, shape = character.id, view.shapes.get(character.id)
        track = known.track(who)
        own = track_text(track) if track.ticked else _("unhurt") if view.fight else ""
        return Person(
            who,
            character.name,
            letters.get(who) or _initial(character.name),
            foe=character.side not in friendly,
            active=who in known.playing,
            out=track.out,
            aubaines=character.aubaines,
            wounds=_(SHAPES[shape]) if shape else _("dead") if character.dead else own,
            details=dotted(
                _("called on") if any(call.who == who for call in view.calls) else "",
                *marks(known, character),
                *(condition_text(condition, known) for condition in character.conditions),
            ),
        )

    return [person(known.characters[who]) for who in listed] or list(map(person, view.party))


def _initial(name: str) -> str:
    """Or a copy's number."""
    number = name.rpartition(" ")[2]
    return number if number.isdigit() and len(number) < 3 else name[:1]


def wound_rows(view: PublicView, who: str, due: int) -> list[WoundRow]:
    track = view.known.track(who)
    states = ["ticked"] * track.ticked + ["due"] * due + [""] * track.total
    return [
        WoundRow(wound_level_name(level), level.penalty, states[at * track.boxes :][: track.boxes])
        for at, level in enumerate(track.levels)
    ]
