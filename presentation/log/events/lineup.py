"""Who is there: arrivals, departures, waiting, hiding and groups."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone
from presentation.log.sentences import Sentence, Share, shared, tells
from presentation.phrases import (
    copy_stem,
    few_or_crowd,
    people,
    scene_name,
    side_name,
    with_details,
)

_PRESENCE = {
    ev.Woke: (N_("{who} stirs into action."), N_("{who} stir into action.")),
    ev.Hid: (
        N_("{who} is now hidden from the players."),
        N_("{who} are now hidden from the players."),
    ),
    ev.Noticed: (N_("{who} comes out of the fog."), N_("{who} come out of the fog.")),
    ev.Archived: (N_("{who} goes to the archive."), N_("{who} go to the archive.")),
}


_WAITS = {
    "waits": (N_("{who} stands aside."), N_("{who} stand aside.")),
    "yielded": (N_("{who} surrenders."), N_("{who} surrender.")),
}


@tells(*_PRESENCE)
def _presence(event: ev.Happened, state: State, due: bool) -> Iterator[Sentence]:
    yield shared(state.name(event.who), *_PRESENCE[type(event)])


@tells(ev.Left)
def _left(event: ev.Left, state: State, due: bool) -> Iterator[Sentence]:
    if event.fled:
        yield shared(state.name(event.who), N_("{who} flees."), N_("{who} flee."), Tone.STRONG)
    else:
        yield shared(state.name(event.who), N_("{who} leaves."), N_("{who} leave."))


@tells(ev.Waited)
def _waited(event: ev.Waited, state: State, due: bool) -> Iterator[Sentence]:
    if event.how != "stayed":  # The end of the fight says that everyone stays.
        tone = Tone.STRONG if event.how == "yielded" else Tone.PLAIN
        yield shared(state.name(event.who), *_WAITS[event.how], tone)


@tells(ev.Unmasked)
def _unmasked(event: ev.Unmasked, state: State, due: bool) -> Iterator[Sentence]:
    def tell(faces: list[tuple[str, str]]) -> Iterator[Span]:
        text = ngettext(
            "{alias} is unmasked: it is {who}.", "{alias} are unmasked: they are {who}.", len(faces)
        )
        aliases, names = zip(*faces, strict=True)
        yield Span(text.format(alias=people(aliases), who=people(names)), Tone.STRONG)

    who = state.name(event.who)
    yield Share((ev.Unmasked, copy_stem(who) or who), (event.alias, who), tell)


@tells(ev.SideChosen)
def _side(event: ev.SideChosen, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} changes sides ({side})."), N_("{who} change sides ({side}).")
    yield shared(state.name(event.who), *texts, side=side_name(event.side))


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
        details = [
            event.group and f"{_('group')} {event.group}",
            _("waiting") if event.waiting else "",
        ]
        who = with_details(people(names), details) if any(details) else few_or_crowd(names)
        yield Span(text.format(who=who))

    yield Share((ev.Joined, event.hidden, event.group, event.waiting), state.name(event.who), tell)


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


@tells(ev.Sent)
def _sent(event: ev.Sent, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} leaves for {scene}."), N_("{who} leave for {scene}.")
    yield shared(state.name(event.who), *texts, scene=scene_name(event.to))


@tells(ev.Arrived)
def _arrived(event: ev.Arrived, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} arrives."), N_("{who} arrive.")
    yield shared(state.name(event.who), *texts, Tone.DIM)
