"""What the GM prepared in a scene, as the entries of its page."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from engine.history.cues import Cue
from engine.model.character import Character
from engine.model.map import Map, Mark
from engine.model.state import State
from engine.rules.geometry.squares import Square
from engine.sheets.kinds import morale_text
from presentation.base.i18n import _, in_french
from presentation.base.spans import dotted, labelled
from presentation.phrases import box_count, people


class Entry(NamedTuple):
    kind: Literal["text", "note", "mark", "people"]
    label: str
    """A square, or who they are."""
    text: str
    """As the GM wrote it."""
    square: Square | None = None
    people: tuple[str, ...] = ()
    details: str = ""
    come_up: bool = False


def entries(state: State, come_up: Iterable[Cue]) -> list[Entry]:
    """The scene's text, even if it has none yet; its notes and marks; then its NPCs."""
    cues = list(come_up)
    read = {(cue.kind, cue.square) for cue in cues}
    found = [Entry("text", "", state.scene.text, come_up=("scene", None) in read)]
    if map := state.scene.map:
        places = (*_notes(map), *_marks(map))
        found += [each._replace(come_up=(each.kind, each.square) in read) for each in places]
    return [*found, *_people(state)]


def _notes(map: Map) -> Iterator[Entry]:
    """One for each square, since that is what is rewritten."""
    texts: dict[Square, list[str]] = {}
    for label in map.grid.labels:
        texts.setdefault(label.at, []).append(label.text)
    return (Entry("note", str(at), dotted(*each), at) for at, each in texts.items())


def _marks(map: Map) -> Iterator[Entry]:
    for mark in map.marks:
        square = mark.corners[0]
        yield Entry("mark", str(square), mark.name, square, details=_mark_details(mark))


def _mark_details(mark: Mark) -> str:
    return dotted(box_count(mark.hurt) if mark.hurt else "", _("hidden") if mark.hidden else "")


def _people(state: State) -> Iterator[Entry]:
    """Copies that are alike share an entry."""
    alike: dict[tuple[str, str, str], list[Character]] = {}
    for who in state.lineup:
        npc = state.characters[who]
        if not npc.sheet.player:
            key = npc.origin or who, npc.sheet.notes, _standing(state, npc)
            alike.setdefault(key, []).append(npc)
    figures = state.scene.map.figures if state.scene.map else {}
    for (_sheet, notes, details), npcs in alike.items():
        ids = tuple(npc.id for npc in npcs)
        square = next((figures[who].at for who in ids if who in figures), None)
        has_fought = any(state.is_fighting(npc.id) or npc.stood_down for npc in npcs)
        names = people(npc.name for npc in npcs)
        yield Entry("people", names, notes, square, ids, details, has_fought and bool(notes))


def _standing(state: State, npc: Character) -> str:
    if state.track(npc.id).out:
        return _("dead") if npc.dead else _("out")
    if npc.stood_down:
        return _("out of the fight")
    morale = npc.sheet.morale and morale_text(npc.sheet.morale, french=in_french())
    return dotted(
        _("known as “{alias}”").format(alias=npc.alias) if npc.alias else "",
        _("hidden") if npc.hidden else "",
        labelled(_("morale"), morale) if morale else "",
    )
