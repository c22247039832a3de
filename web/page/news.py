"""What a player should notice, whichever tab they are on.

The page is sent how things stand, and announces each notice that is new or whose count has risen.
So a phone that slept through several steps misses none of it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.model.character import Character
from engine.model.events import Moved
from engine.players.public import PublicView
from engine.queries.map import footprints
from engine.queries.striking import foes_of
from engine.session.seat import Seat
from presentation.base.french import unbroken
from presentation.base.i18n import _, in_french, ngettext
from presentation.base.spans import labelled
from presentation.phrases import with_details
from presentation.players.deeds import deed_text
from presentation.players.sentences import lines_of

_HALTS = ("door", "trap", "sighting", "stayed")


class Notice(NamedTuple):
    key: str
    text: str
    count: int = 1
    heading: str = ""
    """Those that share one are announced as a list."""


def notices(seat: Seat, me: Character) -> list[Notice]:
    found = [*_own(seat.view, me), *_foes(seat.view, me)]
    if halt := _halt(seat):
        found.insert(0, Notice(halt, halt))
    return found


def aftermath(seat: Seat) -> dict[str, object]:
    """Once a tap is played: whether a roll of theirs is open, and why a walk was cut short."""
    view, said = seat.view, _halt(seat)
    return {
        "rolled": any(roll.who == view.viewer for roll in view.rolls),
        "said": unbroken(said) if in_french() else said,
    }


def _own(view: PublicView, me: Character) -> Iterator[Notice]:
    if me.aubaines:
        text = ngettext(
            "You now have {count} aubaine.", "You now have {count} aubaines.", me.aubaines
        )
        yield Notice("aubaines", text.format(count=me.aubaines), me.aubaines)
    if me.intends:
        text = labelled(_("Prepared for your turn"), deed_text(me.intends[-1], view.known))
        yield Notice("intentions", text, len(me.intends))


def _foes(view: PublicView, me: Character) -> Iterator[Notice]:
    figures, heading = footprints(view.known), labelled(_("In sight"), "")
    for foe in foes_of(view.known, me.id):
        where = [str(figures[foe].square)] if foe in figures else []
        yield Notice(f"foe {foe}", with_details(view.name(foe), where), heading=heading)


def _halt(seat: Seat) -> str:
    """The latest step, if it cut short the walk or the march of one of the party."""
    view = seat.view
    latest = next(seat.log.latest(), None) if view.map else None
    told = latest if isinstance(latest, list) else []
    party = {character.id for character in view.party}
    moves = (each.sighting for each in told if isinstance(each.sighting, Moved))
    if any(move.who in party and (move.stopped or move.march in _HALTS) for move in moves):
        return " ".join(line.text for line in lines_of(told))
    return ""
