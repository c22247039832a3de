"""A step in sentences."""

from collections.abc import Iterable
from itertools import groupby

from engine.fold import apply
from engine.history.timeline import Moment
from engine.judge import pending
from engine.language.printer import line_of
from engine.language.scope import Scope
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import QuestionRoll
from engine.model.state import Condition, Member, State
from engine.rules.wounds import Track
from presentation.base.i18n import N_, _, in_french, ngettext
from presentation.base.spans import Span, Tone, dotted, labelled, listed, signed
from presentation.log import rolls
from presentation.log.rolls import box_count, dice_count, quoted

_LEVELS = {
    "égratigné": N_("scratched"),
    "léger": N_("light"),
    "grave": N_("serious"),
    "critique": N_("critical"),
}
_SIDES = {"players": N_("players"), "foes": N_("foes")}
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


def tell(moment: Moment) -> list[Span]:
    """One span for each line."""
    lines = _told_as_a_whole(moment) or _told(moment.before, moment.step.events)
    command = moment.step.command
    if isinstance(command, cmd.Tempt):
        text = _("{who} gives in ({trait}).")
        lines.insert(0, Span(text.format(who=moment.before.name(command.who), trait=command.trait)))
    if moment.step.ruling:
        lines.append(Span(_("Forced: the GM's ruling."), Tone.WARN))
    return lines or [Span(typed_line(moment))]


def tell_pending(state: State) -> list[Span]:
    """What settling the open exchange would do."""
    return _told(state, pending(state), due=True)


def typed_line(moment: Moment) -> str:
    """The command that would make this step again."""
    scope = Scope(moment.before, french=in_french())
    return line_of(moment.step.command, scope, force=bool(moment.step.ruling))


def _told_as_a_whole(moment: Moment) -> list[Span]:
    """For the commands whose events, one by one, would say too much."""
    events, after = moment.step.events, moment.after
    match moment.step.command:
        case cmd.Import(sheets=sheets):
            count = len(sheets)
            text = ngettext("{count} sheet imported", "{count} sheets imported", count)
            return [Span(labelled(text.format(count=count), listed(s.name for s in sheets)) + ".")]
        case cmd.New() | cmd.Stock():
            names = (event.sheet.name for event in events if isinstance(event, ev.SheetWritten))
            return [Span(labelled(_("New sheet"), listed(names)) + ".")]
        case cmd.Set() | cmd.SetRules() as command:
            what = typed_line(moment).split(maxsplit=1)[1]
            label = _("Changed") if isinstance(command, cmd.Set) else _("House rule")
            return [Span(labelled(label, what))]
        case cmd.Sleep():
            settled = [event for event in events if not isinstance(event, ev.PotentialChanged)]
            slept = Span(_("Everyone sleeps: all potential is restored."), Tone.GOOD)
            return [*_told(moment.before, settled), slept]
        case cmd.Settle() if not _told(moment.before, events):
            answers = (
                labelled(after.name(roll.who), rolls.answer(roll))
                for roll in moment.before.rolls
                if isinstance(roll, QuestionRoll)
            )
            return [Span(_("Settled. {answers}.").format(answers="; ".join(answers)), Tone.DIM)]
    return []


def _told(state: State, events: Iterable[ev.Event], *, due: bool = False) -> list[Span]:
    lines: list[Span] = []
    for _kind, alike in groupby(events, _run_of):
        run = list(alike)
        before, state = state, apply(state, run)
        first = run[0]
        if isinstance(first, ev.TieRolled):
            lines.append(_ties(run, state))
        elif isinstance(first, ev.Joined):
            lines.append(_arrivals(run, state, hidden=first.hidden))
        else:
            lines += tell_event(first, before if isinstance(first, ev.Left) else state, due=due)
    return lines


def _run_of(event: ev.Event) -> object:
    """Events that give the same answer in a row share a sentence."""
    if isinstance(event, ev.Joined):
        return event.hidden
    return event.tag if isinstance(event, ev.TieRolled) else object()


def _ties(events: list[ev.Event], state: State) -> Span:
    faces = {e.who: "-".join(map(str, e.faces)) for e in events if isinstance(e, ev.TieRolled)}
    rolled = listed(f"{state.name(who)} ({dice})" for who, dice in faces.items())
    return Span(labelled(_("Tie-break"), rolled), Tone.DIM)


def _arrivals(events: list[ev.Event], state: State, *, hidden: bool) -> Span:
    names = [state.name(event.who) for event in events if isinstance(event, ev.Joined)]
    if hidden:
        text = ngettext("{who} joins, unseen.", "{who} join, unseen.", len(names))
    else:
        text = ngettext("{who} joins.", "{who} join.", len(names))
    return Span(text.format(who=listed(names)))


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


def session_name(number: int, title: str) -> str:
    name = _("Session {number}").format(number=number)
    return labelled(name, title) if title else name


def fight_name(title: str) -> str:
    return labelled(_("Fight"), title) if title else _("Fight")


def side_name(side: str) -> str:
    """The two sides that nobody had to name are ours to translate."""
    return _(_SIDES[side]) if side in _SIDES else side


def _member(member: Member, state: State) -> str:
    copies = f" ×{member.copies}" if member.copies else ""
    return state.name(member.sheet) + copies + (f" ({_('hidden')})" if member.hidden else "")


def _of_turns(event: ev.Happened, state: State) -> Span | None:
    who = state.name(event.who)
    match event:
        case ev.TurnBegan():
            return Span(turn_text(who) + ".", Tone.ACCENT)
        case ev.Joined(hidden=hidden):
            return _arrivals([event], state, hidden=hidden)
        case ev.Placed(before=before):
            return Span(
                _("{who} now goes before {other}.").format(who=who, other=state.name(before))
            )
        case ev.TurnMissed(why=why) if why in _MISSED:
            return Span(_(_MISSED[why]).format(who=who), Tone.DIM)
        case ev.TurnSkipped(state=name):
            return Span(_("{who} loses the turn ({state}).").format(who=who, state=name))
    return Span(_(_PLAIN[type(event)]).format(who=who)) if type(event) in _PLAIN else None


def turn_text(name: str) -> str:
    return _("{who}'s turn").format(who=name)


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


def condition_text(condition: Condition) -> str:
    turns = condition.turns
    details = [
        f"{signed(condition.mod)}D" if condition.mod else "",
        _("skips turns") if condition.skip else "",
        ngettext("{count} turn", "{count} turns", turns).format(count=turns) if turns else "",
        _("until this turn ends") if turns == 0 else "",
    ]
    return condition.name + (f" ({', '.join(filter(None, details))})" if any(details) else "")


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


def track_text(track: Track) -> str:
    """`5/12, light, −1D`"""
    parts = [f"{track.ticked}/{track.total}"]
    if track.out:
        parts.append(_("out"))
    elif track.worst:
        name = track.worst.name
        parts.append(_(_LEVELS[name]) if name in _LEVELS else name)
        parts += [f"{signed(-track.penalty)}D"] if track.penalty else []
    return ", ".join(parts)


def _of_aubaines(event: ev.AubainesChanged, state: State, due: bool) -> Span | None:
    who = state.name(event.by or event.holder or "")
    match event.cause:
        case "no_and" | "tempted" if event.holder is None:
            text = _("{who} will add an aubaine to the pot.") if due else _(_TO_THE_POT)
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
