"""One event as a sentence."""

from engine.model import events as ev
from engine.model.state import Member, State
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, dotted, labelled, listed, signed
from presentation.log import rolls
from presentation.log.phrases import (
    box_count,
    condition_text,
    dice_count,
    fight_name,
    quoted,
    session_name,
    side_name,
    track_text,
    turn_text,
)

_PLAIN = {
    ev.Left: N_("{who} leaves."),
    ev.Hid: N_("{who} is now hidden from the players."),
    ev.Appeared: N_("{who} comes into sight."),
    ev.Delayed: N_("{who} waits until the end of the sequence."),
    ev.Breathed: N_("{who} takes a breather: both reserves are emptied."),
    ev.FeatAdvanced: N_("{who} works on at the feat."),
}

_TO_THE_POT = N_("{who} adds an aubaine to the pot.")

_MISSED = {
    "surprised": N_("{who} is surprised, and has no turn."),
    "late": N_("{who} will play from the next sequence."),
}


def tell_event(event: ev.Event, state: State, *, due: bool = False) -> list[Span]:
    """`state` is the one after the event, or before it for someone who leaves."""
    match event:
        case ev.Tested(roll):
            return rolls.test_lines(roll, state)
        case ev.Asked(question):
            return rolls.question_lines(question, state)
        case ev.Retested(spend=spend) | ev.Reasked(spend=spend):
            return rolls.spend_lines(spend, event.roll, state)
        case ev.Resolved(outcome):
            return rolls.outcome_lines(outcome, state)
        case ev.Happened():
            line = _of_harm(event, state, due) or _of_turns(event, state) or _of_deeds(event, state)
        case ev.AubainesChanged():
            line = _of_aubaines(event, state, due)
        case _:
            line = _of_the_campaign(event, state)
    return [line] if line else []


def arrivals(events: list[ev.Event], state: State, *, hidden: bool) -> Span:
    names = [state.name(event.who) for event in events if isinstance(event, ev.Joined)]
    if hidden:
        text = ngettext("{who} joins, unseen.", "{who} join, unseen.", len(names))
    else:
        text = ngettext("{who} joins.", "{who} join.", len(names))
    return Span(text.format(who=listed(names)))


def _of_the_campaign(event: ev.Event, state: State) -> Span | None:
    match event:
        case ev.SessionOpened(number, title):
            return Span(session_name(number, title), Tone.HEADING)
        case ev.FightBegan(title, surprised):
            surprise = surprised and labelled(_("surprised"), side_name(surprised))
            return Span(dotted(fight_name(title), surprise), Tone.HEADING)
        case ev.SequenceBegan(number):
            return Span(_("Sequence {number}").format(number=number), Tone.HEADING)
        case ev.FightEnded():
            return Span(_("The fight is over."), Tone.HEADING)
        case ev.Noted(text, secret, author):
            label = _("Secret") if secret else state.name(author) if author else _("Note")
            return Span(labelled(label, text), Tone.NOTE)
        case ev.Prepared(title, members):
            label = _("Prepared {title}").format(title=quoted(title))
            return Span(labelled(label, listed(_member(each, state) for each in members)) + ".")
    return None


def _member(member: Member, state: State) -> str:
    copies = f" ×{member.copies}" if member.copies else ""
    return state.name(member.sheet) + copies + (f" ({_('hidden')})" if member.hidden else "")


def _of_turns(event: ev.Happened, state: State) -> Span | None:
    who = state.name(event.who)
    match event:
        case ev.TurnBegan():
            return Span(turn_text(who) + ".", Tone.ACCENT)
        case ev.Joined(hidden=hidden):
            return arrivals([event], state, hidden=hidden)
        case ev.Placed(before=before):
            return Span(
                _("{who} now goes before {other}.").format(who=who, other=state.name(before))
            )
        case ev.TurnMissed(why=why) if why in _MISSED:
            return Span(_(_MISSED[why]).format(who=who), Tone.DIM)
        case ev.TurnSkipped(state=name):
            return Span(_("{who} loses the turn ({state}).").format(who=who, state=name))
    return Span(_(_PLAIN[type(event)]).format(who=who)) if type(event) in _PLAIN else None


def _of_deeds(event: ev.Happened, state: State) -> Span | None:
    facts = {"who": state.name(event.who)}
    match event:
        case ev.StanceTaken(attitude=attitude):
            text, facts["attitude"] = _("{who} changes stance to {attitude}."), attitude.french
        case ev.Walked(squares=count):
            text = ngettext("{who} walks {count} square.", "{who} walks {count} squares.", count)
            facts["count"] = str(count)
        case ev.FeatBegan(feat=feat):
            text = _("{who} begins {feat}, which takes {turns} turns.")
            facts |= {"feat": quoted(feat.name), "turns": str(feat.turns)}
        case ev.FeatDone(name=name, cost=cost):
            text = _("{who} does {feat}, at a cost of {dice}.")
            facts |= {"feat": quoted(name), "dice": dice_count(cost)}
        case ev.FeatAbandoned(name=name):
            text, facts["feat"] = _("{who} gives up {feat}."), quoted(name)
        case ev.ConditionBegan(state=condition):
            text, facts["state"] = _("{who} is now {state}."), condition_text(condition)
        case ev.ConditionEnded(name=name):
            text, facts["state"] = _("{who} is no longer {state}."), name
        case ev.PotentialChanged(change=change, left=left):
            text = _("{who}: potential {change}, {left} left.")
            return Span(text.format(change=signed(change), left=left, **facts), Tone.DIM)
        case _:
            return None
    return Span(text.format(**facts))


def _of_harm(event: ev.Happened, state: State, due: bool) -> Span | None:
    who = state.name(event.who)
    match event:
        case ev.Wounded(boxes=boxes):
            text = _("{who} will lose {boxes}") if due else _("{who} loses {boxes}")
            tone = Tone.WARN if due else Tone.HARM
        case ev.Healed(boxes=boxes):
            text, tone = _("{who} recovers {boxes}"), Tone.GOOD
        case ev.Died():
            text = _("{who} will die.") if due else _("{who} dies.")
            return Span(text.format(who=who), Tone.HARM)
        case _:
            return None
    head = text.format(who=who, boxes=box_count(boxes))
    return Span(labelled(head, track_text(state.track(event.who))) + ".", tone)


def _of_aubaines(event: ev.AubainesChanged, state: State, due: bool) -> Span | None:
    who = state.name(event.by or event.holder or "")
    match event.cause:
        case "no_and" | "tempted" if event.holder is None:
            text = _("{who} will add an aubaine to the pot.") if due else _(_TO_THE_POT)
        case "no_and" | "tempted" if state.characters[event.holder or ""].dead:
            return None
        case "no_and" | "tempted":
            text = _("{who} will earn an aubaine.") if due else _("{who} earns an aubaine.")
        case "given" if event.holder is None:
            text = _(_TO_THE_POT)
        case "granted":
            held = state.characters[event.holder].aubaines if event.holder else state.pot
            text = _("{who}: aubaines {change}, now {held}.")
            facts = {"who": who or _("Pot"), "change": signed(event.change), "held": held}
            return Span(text.format(**facts), Tone.GOOD)
        case _:
            return None
    return Span(text.format(who=who), Tone.GOOD)
