"""Who is there: arrivals, departures, hiding, groups and scenes."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, labelled
from presentation.log.sentences import Sentence, Share, shared, tells
from presentation.phrases import (
    few_or_crowd,
    people,
    scene_name,
)

_PRESENCE = {
    ev.Left: (N_("{who} leaves."), N_("{who} leave.")),
    ev.Hid: (
        N_("{who} is now hidden from the players."),
        N_("{who} are now hidden from the players."),
    ),
    ev.Noticed: (N_("{who} comes out of the fog."), N_("{who} come out of the fog.")),
}


@tells(*_PRESENCE)
def _presence(event: ev.Happened, state: State, due: bool) -> Iterator[Sentence]:
    yield shared(state.name(event.who), *_PRESENCE[type(event)])


@tells(ev.Appeared)
def _appeared(event: ev.Appeared, state: State, due: bool) -> Iterator[Sentence]:
    if state.characters[event.who].unnoticed:
        texts = (
            N_("{who} no longer hides, but is still under the fog."),
            N_("{who} no longer hide, but are still under the fog."),
        )
    else:
        texts = N_("{who} comes into sight."), N_("{who} come into sight.")
    yield shared(state.name(event.who), *texts)


@tells(ev.Joined)
def _joined(event: ev.Joined, state: State, due: bool) -> Iterator[Sentence]:
    def tell(names: list[str]) -> Iterator[Span]:
        if event.hidden:
            text = ngettext("{who} joins, unseen.", "{who} join, unseen.", len(names))
        else:
            text = ngettext("{who} joins.", "{who} join.", len(names))
        group = f"{_('group')} {event.group}"
        who = f"{people(names)} ({group})" if event.group else few_or_crowd(names)
        yield Span(text.format(who=who))

    yield Share((ev.Joined, event.hidden, event.group), state.name(event.who), tell)


@tells(ev.Grouped)
def _grouped(event: ev.Grouped, state: State, due: bool) -> Iterator[Sentence]:
    if not state.fight and event.group:
        texts = N_("{who} joins the group {group}."), N_("{who} join the group {group}.")
    elif not state.fight:
        texts = N_("{who} leaves the group."), N_("{who} leave their group.")
    elif event.group:
        texts = (
            N_("{who} plays with the group {group} from the next sequence."),
            N_("{who} play as the group {group} from the next sequence."),
        )
    else:
        texts = (
            N_("{who} plays alone from the next sequence."),
            N_("{who} each play alone from the next sequence."),
        )
    yield shared(state.name(event.who), *texts, group=event.group)


@tells(ev.SceneOpened)
def _scene(event: ev.SceneOpened, state: State, due: bool) -> Iterator[Sentence]:
    text = labelled(_("Scene"), event.name) if event.name else _("Back to the first scene")
    yield Span(text + ".", Tone.ACCENT)


@tells(ev.Sent)
def _sent(event: ev.Sent, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} leaves for {scene}."), N_("{who} leave for {scene}.")
    yield shared(state.name(event.who), *texts, scene=scene_name(event.to))


@tells(ev.Arrived)
def _arrived(event: ev.Arrived, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} arrives."), N_("{who} arrive.")
    yield shared(state.name(event.who), *texts, Tone.DIM)
