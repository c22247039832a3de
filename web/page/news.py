"""What a player should notice, whichever tab they are on.

The page is sent how things stand, and announces each notice that is new or whose amount has risen.
So a phone that slept through several steps misses none of it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from engine.base.memo import Memo
from engine.model.character import Character
from engine.model.events import Handed, Moved
from engine.players.public import PublicView
from engine.players.sightings import Told
from engine.queries.gear import belongings
from engine.queries.striking import foes_of
from engine.session.seat import Seat
from presentation.base.i18n import _, ngettext, spoken
from presentation.base.spans import labelled
from presentation.gear import counted
from presentation.phrases import with_details
from presentation.players.deeds import deed_text
from presentation.players.sentences import lines_of
from web.page.people import Played
from web.page.templates import for_a_script

_HALTS = ("door", "trap", "sighting", "stayed")
_last_halts = WeakKeyDictionary[Seat, Memo[str]]()
_foes_in_sight = Memo[list["Notice"]](4)


class Notice(NamedTuple):
    key: str
    text: str
    amount: int = 1
    heading: str = ""
    """Those that share one are announced as a list."""


def notices(seat: Seat, me: Character, cast: Sequence[Played]) -> list[Notice]:
    found = [*_own(seat.view, me), *_foes(seat.view, me), *_clocks(seat.view)]
    for other in cast:
        if other.wanted and not other.current:
            text = _("The table is waiting for {who}.").format(who=other.name)
            found.append(Notice(f"wanted {other.id}", text))
    if halt := _halt(seat):
        found.insert(0, Notice(halt, halt))
    return found


def aftermath(seat: Seat) -> dict[str, object]:
    """Once a tap is played: whether a roll of theirs is open, and what the page would not show."""
    view, told = seat.view, _latest(seat)
    unseen = _halts(view, told) or any(isinstance(each.sighting, Handed) for each in told)
    said = _said(told) if unseen else ""
    return {
        "rolled": any(roll.who == view.viewer for roll in view.rolls),
        "said": for_a_script(said),
    }


def _own(view: PublicView, me: Character) -> Iterator[Notice]:
    if me.aubaines:
        text = ngettext(
            "You now have {count} aubaine.", "You now have {count} aubaines.", me.aubaines
        )
        yield Notice("aubaines", text.format(count=me.aubaines), me.aubaines)
    if view.pot:
        text = ngettext(
            "The pot now holds {count} aubaine.", "The pot now holds {count} aubaines.", view.pot
        )
        yield Notice("pot", text.format(count=view.pot), view.pot)
    if me.intends:
        text = labelled(_("Prepared for your turn"), deed_text(me.intends[-1], view.known))
        yield Notice("intentions", text, len(me.intends))
    heading = labelled(_("You now have"), "")
    refilling = {supply.name for supply in me.sheet.supplies if supply.per}
    for name, count in belongings(view.known, me.id).items():
        if name not in refilling:
            yield Notice(f"gear {name}", counted(name, count), count, heading)


def _clocks(view: PublicView) -> Iterator[Notice]:
    for clock in view.known.clocks.values():
        if clock.full:
            yield Notice(f"clock {clock.name}", _("“{clock}” is full.").format(clock=clock.name))


def _foes(view: PublicView, me: Character) -> list[Notice]:
    figures = view.map.figures if view.map else {}

    def listed() -> Iterator[Notice]:
        heading = labelled(_("In sight"), "")
        for foe in foes_of(view.known, me.id):
            where = [str(figures[foe].at)] if foe in figures else []
            yield Notice(f"foe {foe}", with_details(view.name(foe), where), heading=heading)

    order = view.fight.order if view.fight else view.lineup
    key = (spoken(), me.side_key, view.npcs, order, figures)
    return _foes_in_sight.get(key, lambda: list(listed()))


def _halt(seat: Seat) -> str:
    """The step that brought the party where it stands, if it cut a walk or a march short."""
    view = seat.view
    if view.map is None:
        return ""

    def words() -> str:
        told = _latest(seat)
        return _said(told) if _halts(view, told) else ""

    places = [view.map.figures.get(character.id) for character in view.party]
    return _last_halts.setdefault(seat, Memo()).get((spoken(), places), words)


def _latest(seat: Seat) -> list[Told]:
    latest = next(seat.log.latest(), None)
    return latest if isinstance(latest, list) else []


def _halts(view: PublicView, told: list[Told]) -> bool:
    party = {character.id for character in view.party}
    moves = (each.sighting for each in told if isinstance(each.sighting, Moved))
    return any(move.who in party and (move.stopped or move.march in _HALTS) for move in moves)


def _said(told: list[Told]) -> str:
    return " ".join(line.text for line in lines_of(told))
