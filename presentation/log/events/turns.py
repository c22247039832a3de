"""Fights, sequences and turns."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, dotted, labelled, listed
from presentation.log.sentences import Sentence, Share, shared, tells
from presentation.phrases import (
    fight_name,
    people,
    side_name,
    turn_text,
)

_MISSED = {
    "surprised": (
        N_("{who} is surprised, and has no turn."),
        N_("{who} are surprised, and have no turn."),
    ),
    "late": (
        N_("{who} will play from the next sequence."),
        N_("{who} play from the next sequence."),
    ),
}


@tells(ev.FightBegan)
def _fight(event: ev.FightBegan, state: State, due: bool) -> Iterator[Sentence]:
    surprise = event.surprised and labelled(_("surprised"), side_name(event.surprised))
    yield Span(dotted(fight_name(event.title, event.kind), surprise), Tone.HEADING)


@tells(ev.CameToBlows)
def _came_to_blows(event: ev.CameToBlows, state: State, due: bool) -> Iterator[Sentence]:
    text = _("It comes to blows")
    yield Span((labelled(text, event.title) if event.title else text) + ".", Tone.WARN)


@tells(ev.FightEnded)
def _end(event: ev.FightEnded, state: State, due: bool) -> Iterator[Sentence]:
    over = _("The contest is over.") if event.kind == "contest" else _("The fight is over.")
    yield Span(over, Tone.HEADING)
    if event.stay:
        yield Span(_("Everyone stays where they are."))
        return
    for who in event.kept:
        if not state.characters[who].waiting:
            yield shared(state.name(who), N_("{who} stays lined up."), N_("{who} stay lined up."))


@tells(ev.SequenceBegan)
def _sequence(event: ev.SequenceBegan, state: State, due: bool) -> Iterator[Sentence]:
    yield Span(_("Sequence {number}").format(number=event.number), Tone.HEADING)


@tells(ev.TieRolled)
def _tie(event: ev.TieRolled, state: State, due: bool) -> Iterator[Sentence]:
    def tell(throws: list[ev.TieRolled]) -> Iterator[Span]:
        latest = {throw.place: throw for throw in throws}.values()
        rolled = (f"{t.group or state.name(t.who)} ({'-'.join(map(str, t.faces))})" for t in latest)
        yield Span(labelled(_("Tie-break"), listed(rolled)), Tone.DIM)

    yield Share(ev.TieRolled, event, tell)


@tells(ev.TurnBegan)
def _turn(event: ev.TurnBegan, state: State, due: bool) -> Iterator[Sentence]:
    if not event.in_group:
        yield Span(turn_text(state.name(event.who)) + ".", Tone.ACCENT)


@tells(ev.GroupTurnBegan)
def _group_turn(event: ev.GroupTurnBegan, state: State, due: bool) -> Iterator[Sentence]:
    members = people(map(state.name, event.members)).removeprefix(f"{event.group} ")
    yield Span(f"{turn_text(event.group, group=True)} ({members}).", Tone.ACCENT)


@tells(ev.PartEnded)
def _part_ended(event: ev.PartEnded, state: State, due: bool) -> Iterator[Sentence]:
    text = _("{who} is done, and the group's turn goes on.")
    yield Span(text.format(who=state.name(event.who)), Tone.DIM)


@tells(ev.TurnMissed)
def _missed(event: ev.TurnMissed, state: State, due: bool) -> Iterator[Sentence]:
    if event.why in _MISSED:
        yield shared(state.name(event.who), *_MISSED[event.why], Tone.DIM)


@tells(ev.TurnSkipped)
def _skipped(event: ev.TurnSkipped, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} loses the turn ({state})."), N_("{who} lose the turn ({state}).")
    yield shared(state.name(event.who), *texts, state=event.state)


@tells(ev.Delayed)
def _delayed(event: ev.Delayed, state: State, due: bool) -> Iterator[Sentence]:
    yield shared(
        state.name(event.who),
        N_("{who} waits until the end of the sequence."),
        N_("{who} wait until the end of the sequence."),
    )


@tells(ev.Placed)
def _placed(event: ev.Placed, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} now goes before {other}."), N_("{who} now go before {other}.")
    yield shared(state.name(event.who), *texts, other=state.name(event.before))
