"""Gear that comes, goes and changes hands. Each sentence takes the state that names its people."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, labelled, listed, signed
from presentation.gear import counted, kilograms
from presentation.log.sentences import Sentence, Share, shared, tells
from presentation.phrases import people

_MOST_LISTED = 12


@tells(ev.GearChanged)
def _gear_changed(event: ev.GearChanged, state: State, due: bool) -> Iterator[Sentence]:
    who = state.name(event.holder) if event.holder else _("Stash")
    is_new = event.left == event.change
    text = N_("{who}: {thing} {change}.") if is_new else N_("{who}: {thing} {change}, now {left}.")
    tone = Tone.GOOD if event.cause == "gained" else Tone.DIM if event.left else Tone.WARN
    facts = {"thing": event.name, "change": signed(event.change), "left": event.left}
    yield shared(who, text, text, tone, last=event.cause == "used", **facts)


@tells(ev.Handed)
def _handed(event: ev.Handed, state: State, due: bool) -> Iterator[Sentence]:
    """All that one person takes, or that some hand to one receiver, is one sentence."""
    receiver = state.name(event.receiver) if event.receiver else ""

    def tell(moves: list[tuple[str, ev.Handed]]) -> list[Span]:
        counts: dict[tuple[str, bool], int] = {}
        for _giver, move in moves:
            key = move.name, move.kind == "weapon"
            counts[key] = counts.get(key, 0) + move.count
        # A weapon that is also counted as gear is named once.
        totals = {name: counts.get((name, False), count) for (name, _), count in counts.items()}
        things = listed((counted(*each) for each in totals.items()), _MOST_LISTED)
        givers = people(giver for giver, _move in moves)
        return [Span(_wording(event).format(giver=givers, receiver=receiver, things=things))]

    key = (ev.Handed, event.receiver, event.taken, None if event.taken else event.giver)
    yield Share(key, (state.name(event.giver) if event.giver else "", event), tell)


def _wording(event: ev.Handed) -> str:
    if event.receiver is None and event.taken:
        return _("Taken from {giver} for the stash: {things}.")
    if event.receiver is None:
        return _("{giver} puts in the stash: {things}.")
    if event.giver is None:
        return _("{receiver} takes from the stash: {things}.")
    if event.taken:
        return _("{receiver} takes from {giver}: {things}.")
    return _("{giver} hands to {receiver}: {things}.")


@tells(ev.Looted)
def _looted(event: ev.Looted, state: State, due: bool) -> Iterator[Sentence]:
    things = listed((counted(each.name, each.count) for each in event.gear), _MOST_LISTED)
    yield Span(labelled(_("Taken from the fallen for the stash"), things) + ".", Tone.GOOD)


@tells(ev.LoadChanged)
def _load_changed(event: ev.LoadChanged, state: State, due: bool) -> Iterator[Sentence]:
    dice = abs(event.penalty - event.was)
    if event.penalty > event.was:
        text = ngettext(
            "{who} now carries {load}, which costs {dice} more die on actions ({penalty}D).",
            "{who} now carries {load}, which costs {dice} more dice on actions ({penalty}D).",
            dice,
        )
    else:
        text = ngettext(
            "{who} now carries {load}, and gets {dice} die back ({penalty}D).",
            "{who} now carries {load}, and gets {dice} dice back ({penalty}D).",
            dice,
        )
    penalty = signed(-event.penalty) if event.penalty else "0"
    said = text.format(
        who=state.name(event.who), load=kilograms(event.load), dice=dice, penalty=penalty
    )
    tone = Tone.WARN if event.penalty > event.was else Tone.GOOD
    yield Share((ev.LoadChanged, event.who), Span(said, tone), list, last=True)
