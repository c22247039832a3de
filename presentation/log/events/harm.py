"""Wounds, healing, death and states."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.model import events as ev
from engine.model.character import Condition
from engine.model.state import State
from engine.players.account import is_volley
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, labelled
from presentation.log.sentences import Sentence, Share, shared, tells
from presentation.phrases import (
    box_count,
    condition_text,
    people,
    track_text,
)


@tells(ev.Wounded)
def _wounded(event: ev.Wounded, state: State, due: bool) -> Iterator[Sentence]:
    tone, who = Tone.WARN if due else Tone.HARM, state.name(event.who)
    if event.by and is_volley(state):
        yield Share((ev.Wounded, event.who), (event, state), partial(summed, due=due), last=True)
    elif event.boxes and due:
        texts = N_("{who} will lose {boxes}"), N_("{who} will each lose {boxes}")
        yield _change(event, state, *texts, tone)
    elif event.boxes:
        yield _change(event, state, N_("{who} loses {boxes}"), N_("{who} each lose {boxes}"), tone)
    elif not event.out:
        yield shared(who, N_("{who} takes no harm."), N_("{who} take no harm."), last=True)
    elif not event.state:
        texts = N_("{who} is already out."), N_("{who} are already out.")
        yield shared(who, *texts, Tone.DIM, last=True)


@tells(ev.Healed)
def _healed(event: ev.Healed, state: State, due: bool) -> Iterator[Sentence]:
    if event.boxes:
        texts = N_("{who} recovers {boxes}"), N_("{who} each recover {boxes}")
        yield _change(event, state, *texts, Tone.GOOD)
    elif not event.state:
        texts = N_("{who} has nothing to heal."), N_("{who} have nothing to heal.")
        yield shared(state.name(event.who), *texts, Tone.DIM, last=True)


def _change(event: ev.Wounded | ev.Healed, state: State, one: str, many: str, tone: Tone) -> Share:
    cause = event.state or event.why or (event.mark if isinstance(event, ev.Wounded) else "")
    boxes = box_count(event.boxes) + (f" ({cause})" if cause else "")
    track = track_text(state.track(event.who))

    def tell(names: list[str]) -> Iterator[Span]:
        head = _(many if len(set(names)) > 1 else one).format(who=people(names), boxes=boxes)
        yield Span(labelled(head, track) + ".", tone)

    return Share((one, boxes, track), state.name(event.who), tell)


def summed(wounds: Sequence[tuple[ev.Wounded, State]], *, due: bool) -> Iterator[Span]:
    """What a volley comes to for one victim. Each wound comes with the state after it."""
    last, state = wounds[-1]
    who, parts = state.name(last.who), [wound.boxes for wound, _state in wounds if wound.boxes]
    if not parts:
        text = _("{who} is already out.") if last.out else _("{who} takes no harm.")
        yield Span(text.format(who=who))
        return
    boxes = box_count(sum(parts)) + (f" ({' + '.join(map(str, parts))})" if len(parts) > 1 else "")
    text = _("{who} will lose {boxes}") if due else _("{who} loses {boxes}")
    line = labelled(text.format(who=who, boxes=boxes), track_text(state.track(last.who)))
    yield Span(line + ".", Tone.WARN if due else Tone.HARM)


@tells(ev.Died)
def _died(event: ev.Died, state: State, due: bool) -> Iterator[Sentence]:
    if due:
        texts = N_("{who} will die."), N_("{who} will all die.")
    else:
        texts = N_("{who} dies."), N_("{who} die.")
    yield shared(state.name(event.who), *texts, Tone.HARM, last=True)


def state_began(who: str, condition: Condition, described: str) -> Share:
    """`described` is its name, then any details. French quotes the name, which cannot agree.

    One that acts tends to be named by a noun, such as poison, and any other by an adjective.
    """
    if condition.hurt or condition.heal:
        texts = (
            N_("{who} gains the state {state}{details}."),
            N_("{who} gain the state {state}{details}."),
        )
    else:
        texts = N_("{who} is now {state}{details}."), N_("{who} are now {state}{details}.")
    return shared(who, *texts, state=condition.name, details=described.removeprefix(condition.name))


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
