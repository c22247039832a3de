"""Wounds, healing, death and states."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.character import Condition
from engine.model.state import State
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, labelled
from presentation.log import outcomes
from presentation.log.sentences import Sentence, Share, shared, tells
from presentation.phrases import (
    box_count,
    condition_text,
    people,
    track_text,
)


@tells(ev.Wounded)
def _wounded(event: ev.Wounded, state: State, due: bool) -> Iterator[Sentence]:
    tone = Tone.WARN if due else Tone.HARM
    if event.by and outcomes.is_volley(state):
        yield _wounds_of_a_volley(event, state, due, tone)
    elif due:
        yield _change(
            event, state, N_("{who} will lose {boxes}"), N_("{who} will each lose {boxes}"), tone
        )
    else:
        yield _change(event, state, N_("{who} loses {boxes}"), N_("{who} each lose {boxes}"), tone)


@tells(ev.Healed)
def _healed(event: ev.Healed, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} recovers {boxes}"), N_("{who} each recover {boxes}")
    yield _change(event, state, *texts, Tone.GOOD)


def _change(event: ev.Wounded | ev.Healed, state: State, one: str, many: str, tone: Tone) -> Share:
    cause = event.state or event.why
    boxes = box_count(event.boxes) + (f" ({cause})" if cause else "")
    track = track_text(state.track(event.who))

    def tell(names: list[str]) -> Iterator[Span]:
        head = _(many if len(set(names)) > 1 else one).format(who=people(names), boxes=boxes)
        yield Span(labelled(head, track) + ".", tone)

    crowd = state.characters[event.who].origin or event.who  # Only copies share a line.
    return Share((one, boxes, track, crowd), state.name(event.who), tell)


def _wounds_of_a_volley(event: ev.Wounded, state: State, due: bool, tone: Tone) -> Share:
    """One line for each victim, after the blows."""

    def tell(wounds: list[tuple[int, State]]) -> Iterator[Span]:
        parts = [boxes for boxes, _state in wounds if boxes]
        sum_of = f" ({' + '.join(map(str, parts))})" if len(parts) > 1 else ""
        text = _("{who} will lose {boxes}") if due else _("{who} loses {boxes}")
        head = text.format(who=state.name(event.who), boxes=box_count(sum(parts)) + sum_of)
        yield Span(labelled(head, track_text(wounds[-1][1].track(event.who))) + ".", tone)

    return Share((ev.Wounded, event.who), (event.boxes, state), tell, last=True)


@tells(ev.Died)
def _died(event: ev.Died, state: State, due: bool) -> Iterator[Sentence]:
    who = state.name(event.who)
    if due:
        yield Span(_("{who} will die.").format(who=who), Tone.HARM)
    else:
        yield shared(who, N_("{who} dies."), N_("{who} die."), Tone.HARM, last=True)


def state_began(who: str, condition: Condition, described: str) -> Share:
    """One that acts tends to be named by a noun, such as poison, and any other by an adjective."""
    if condition.hurt or condition.heal:
        texts = N_("{who} gains the state {state}."), N_("{who} gain the state {state}.")
    else:
        texts = N_("{who} is now {state}."), N_("{who} are now {state}.")
    return shared(who, *texts, state=described)


@tells(ev.ConditionBegan)
def _state_began(event: ev.ConditionBegan, state: State, due: bool) -> Iterator[Sentence]:
    yield state_began(state.name(event.who), event.state, condition_text(event.state, state))


@tells(ev.ConditionEnded)
def _state_ended(event: ev.ConditionEnded, state: State, due: bool) -> Iterator[Sentence]:
    held = state.characters[event.who].conditions
    if any(each.name == event.name and (each.hurt or each.heal) for each in held):
        texts = N_("{who} loses the state {state}."), N_("{who} lose the state {state}.")
    else:
        texts = N_("{who} is no longer {state}."), N_("{who} are no longer {state}.")
    yield shared(state.name(event.who), *texts, state=event.name)
