"""What the players notice of each kind of event. A kind that is not listed here is secret."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from attrs import evolve

from engine.model import events as ev
from engine.model.character import Condition
from engine.model.rolls import TestRoll
from engine.players.own import (
    own_call,
    own_condition,
    own_intention,
    own_question,
    own_test,
    public_blast,
)
from engine.players.public import UNSEEN
from engine.players.sight import Sight
from engine.players.sightings import (
    Advanced,
    Landed,
    Looks,
    Rolled,
    Sighting,
    gains_of,
    rolled,
)
from engine.players.view import is_noticed
from engine.queries.audience import is_heard
from engine.queries.gear import belongings
from engine.queries.marks import visible_marks

_Rule: TypeAlias = Callable[[Sight, Any], Sighting | None]

SEEN_BEFOREHAND = frozenset(
    {
        *(ev.Left, ev.Sent, ev.Archived, ev.SheetWritten, ev.ConditionEnded),
        *(ev.CallClosed, ev.IntentionWithdrawn, ev.ClockRemoved),
    }
)
"""What these name is gone or changed afterwards, so their rules take the state before."""


def rebuilt(event: ev.Event, fields: tuple[str, ...], **ids: str | None) -> ev.Event:
    return type(event)(**{name: getattr(event, name) for name in fields}, **ids)


def _of_the_scene(*fields: str) -> _Rule:
    return lambda sight, event: rebuilt(event, fields) if sight.here else None


def _of(whom: Callable[[Sight, str], bool], *fields: str) -> _Rule:
    def rule(sight: Sight, event: ev.Happened) -> Sighting | None:
        return rebuilt(event, fields, who=sight.id(event.who)) if whom(sight, event.who) else None

    return rule


def _of_anyone(*fields: str) -> _Rule:
    return _of(Sight.watches, *fields)


def _of_allies(*fields: str) -> _Rule:
    return _of(Sight.is_ally, *fields)


def _authored(private: str, *fields: str) -> _Rule:
    """For what is read in every scene, unless its `private` field is set or its author unseen."""

    def rule(sight: Sight, event: ev.Noted | ev.DiceRolled) -> Sighting | None:
        if getattr(event, private) or (event.author and not sight.sees(event.author)):
            return None
        # Up to format 3, one made in a prepared place is not stored as private.
        if not is_heard(sight.state, event.author):
            return None
        return rebuilt(event, fields, author=sight.id_if_seen(event.author))

    return rule


def _arrival(sight: Sight, event: ev.Happened) -> Sighting | None:
    """Coming out of hiding, of the fog or of another scene reads like any arrival."""
    state, who = sight.state, event.who
    if not (sight.here and sight.watches(who)):
        return None
    if state.is_fighting(who):
        return ev.Joined(sight.id(who))
    return ev.Noticed(sight.id(who)) if state.fight or isinstance(event, ev.Noticed) else None


def _leaving(sight: Sight, event: ev.Left | ev.Sent) -> Sighting | None:
    """The party knows where one of its own goes."""
    if isinstance(event, ev.Sent) and sight.here and sight.is_ally(event.who):
        return ev.Sent(sight.id(event.who), event.to)
    fled = isinstance(event, ev.Left) and event.fled
    told = sight.here and (sight.state.fight or fled) and sight.watches(event.who)
    return ev.Left(sight.id(event.who), fled) if told else None


def _waiting(sight: Sight, event: ev.Waited | ev.Woke) -> Sighting | None:
    """Outside a fight, only a surrender shows."""
    yielded = isinstance(event, ev.Waited) and event.how == "yielded"
    if not (sight.watches(event.who) and (sight.state.fight or yielded)):
        return None
    return evolve(event, who=sight.id(event.who))


def _advanced(sight: Sight, event: ev.SheetWritten) -> Sighting | None:
    gains = gains_of(event, sight.state) if sight.is_ally(event.who) else ()
    return Advanced(sight.id(event.who), gains) if gains else None


def _group_turn(sight: Sight, event: ev.GroupTurnBegan) -> Sighting | None:
    members = sight.ids(filter(sight.watches, event.members))
    return ev.GroupTurnBegan(sight.group(event.group), members) if members else None


def _test(sight: Sight, event: ev.Tested | ev.Retested) -> Sighting | None:
    roll = event.roll
    if not is_noticed(sight, roll):
        return None
    own = own_test(sight, roll) if sight.is_ally(roll.who) else None
    if own and isinstance(event, ev.Retested):
        return ev.Retested(0, event.spend, own)
    whole = rolled(roll, sight.state)
    answered = whole.answers if is_noticed(sight, sight.state.rolls[roll.exchange]) else None
    return Rolled(
        sight.roller(roll.who),
        roll.reaction,
        sight.watched(roll.targets),
        roll.successes,
        own,
        whole.attack,
        answered and sight.roller(answered),
        _several_open(sight),
        public_blast(sight, roll),
        whole.opposes,
    )


def _several_open(sight: Sight) -> bool:
    tests = (roll for roll in sight.state.rolls if isinstance(roll, TestRoll))
    return len({test.exchange for test in tests if is_noticed(sight, test)}) > 1


def _question(sight: Sight, event: ev.Asked | ev.Reasked) -> Sighting | None:
    if not is_noticed(sight, event.roll):
        return None
    own = own_question(sight, event.roll)
    return ev.Reasked(0, event.spend, own) if isinstance(event, ev.Reasked) else ev.Asked(own)


def _verdict(sight: Sight, event: ev.Resolved) -> Sighting | None:
    outcome = event.outcome
    roller = sight.state.rolls[outcome.exchange].who
    if not sight.watches(outcome.target or roller):
        return None
    target, by = sight.id_if_seen(outcome.target), sight.roller(roller)
    return Landed(target, outcome.success, outcome.quality, by, _several_open(sight))


def _wounds(*fields: str) -> _Rule:
    in_figures = _of_allies(*fields)

    def rule(sight: Sight, event: ev.Wounded | ev.Healed | ev.Died) -> Sighting | None:
        who = event.who
        if sight.is_ally(who) or not sight.watches(who):
            return in_figures(sight, event)
        if not event.boxes and not isinstance(event, ev.Died):
            return None
        state, mark = getattr(event, "state", ""), getattr(event, "mark", "")
        visible = mark and any(each.name == mark for each in visible_marks(sight.state))
        cause = mark if visible else state if _is_public(sight, who, state) else ""
        return Looks(sight.id(who), sight.shape(who), cause)

    return rule


def _is_public(sight: Sight, who: str, state: str) -> bool:
    return any(c.public and c.name == state for c in sight.state.characters[who].conditions)


def _state_began(sight: Sight, event: ev.ConditionBegan) -> Sighting | None:
    if sight.is_ally(event.who):
        return ev.ConditionBegan(sight.id(event.who), own_condition(sight, event.state))
    if event.state.public and sight.watches(event.who):
        return ev.ConditionBegan(sight.id(event.who), Condition(event.state.name))
    return None


def _of_a_known_state(field: str) -> _Rule:
    def rule(sight: Sight, event: ev.Happened) -> Sighting | None:
        who, state = event.who, getattr(event, field)
        known = sight.is_ally(who) or (sight.watches(who) and _is_public(sight, who, state))
        return rebuilt(event, (field,), who=sight.id(who)) if known else None

    return rule


def _intended(sight: Sight, event: ev.Intended) -> Sighting | None:
    if not sight.is_ally(event.who):
        return None
    return ev.Intended(sight.id(event.who), own_intention(sight, event.command))


def _call(sight: Sight, event: ev.Called) -> Sighting | None:
    call = sight.state.scene.calls[-1]
    return ev.Called(own_call(sight, call)) if sight.is_ally(call.who) else None


def _call_closed(sight: Sight, event: ev.CallClosed) -> Sighting | None:
    return ev.CallClosed(sight.id(event.who), 0, event.how) if sight.is_ally(event.who) else None


def _aubaines(sight: Sight, event: ev.AubainesChanged) -> Sighting | None:
    if not all(sight.is_ally(who) for who in (event.holder, event.by) if who):
        return None
    holder, by = sight.id_if_seen(event.holder), sight.id_if_seen(event.by)
    return ev.AubainesChanged(event.change, event.cause, holder, by)


def _gear(sight: Sight, event: ev.GearChanged) -> Sighting | None:
    if event.holder and not sight.is_ally(event.holder):
        return None
    fields = ("name", "change", "left", "kg", "cause")
    return rebuilt(event, fields, holder=sight.id_if_seen(event.holder))


def _handed(sight: Sight, event: ev.Handed) -> Sighting | None:
    """What passes between NPCs is their own affair."""
    ends = {"giver": event.giver, "receiver": event.receiver}
    if not any(who is None or sight.is_ally(who) for who in ends.values()):
        return None
    if event.giver and not sight.sees(event.giver):
        # It is told as a find, since they may never have known of that person.
        left = belongings(sight.state, event.receiver).get(event.name, event.count)
        holder = sight.id_if_seen(event.receiver)
        return ev.GearChanged(holder=holder, name=event.name, change=event.count, left=left)
    ids = {end: who and (sight.id_if_seen(who) or UNSEEN) for end, who in ends.items()}
    return rebuilt(event, ("name", "count", "kind", "taken"), **ids)


def _clock_made(sight: Sight, event: ev.ClockMade) -> Sighting | None:
    return None if event.clock.hidden else ev.ClockMade(event.clock)


def _clock_moved(sight: Sight, event: ev.ClockMoved) -> Sighting | None:
    if not (event.change and sight.sees_clock(event.name)):
        return None
    return rebuilt(event, ("name", "change", "filled"), by=event.by and sight.roller(event.by))


def _clock_removed(sight: Sight, event: ev.ClockRemoved) -> Sighting | None:
    return ev.ClockRemoved(event.name) if sight.sees_clock(event.name) else None


NOTICED: Mapping[type[ev.Event], _Rule] = {
    ev.SessionOpened: lambda sight, event: ev.SessionOpened(event.number, event.title),
    ev.Noted: _authored("secret", "text"),
    ev.DiceRolled: _authored("hidden", "plain", "faces", "total", "why"),
    ev.FightBegan: _of_the_scene("title", "kind"),
    ev.CameToBlows: _of_the_scene("title"),
    ev.SequenceBegan: _of_the_scene("number"),
    ev.FightEnded: _of_the_scene("kind"),
    **dict.fromkeys((ev.Joined, ev.Appeared, ev.Noticed, ev.Arrived), _arrival),
    **dict.fromkeys((ev.Left, ev.Sent), _leaving),
    **dict.fromkeys((ev.Waited, ev.Woke), _waiting),
    ev.Unmasked: _of(Sight.sees, "alias"),
    ev.SheetWritten: _advanced,
    ev.PartEnded: _of_allies(),
    ev.Intended: _intended,
    ev.IntentionsCleared: _of_allies(),
    ev.IntentionWithdrawn: _of_allies("index"),
    ev.Archived: _of_allies(),
    ev.GroupTurnBegan: _group_turn,
    ev.TurnBegan: _of_anyone("in_group"),
    ev.TurnSkipped: _of_a_known_state("state"),
    ev.Delayed: _of_anyone(),
    ev.Breathed: _of_anyone(),
    ev.Tested: _test,
    ev.Retested: _test,
    ev.Asked: _question,
    ev.Reasked: _question,
    ev.Resolved: _verdict,
    ev.Called: _call,
    ev.CallClosed: _call_closed,
    ev.Wounded: _wounds("boxes", "total", "out", "why", "state", "mark"),
    ev.Healed: _wounds("boxes", "total", "why", "state"),
    ev.Died: _wounds("boxes"),
    ev.ConditionBegan: _state_began,
    ev.ConditionEnded: _of_a_known_state("name"),
    ev.AubainesChanged: _aubaines,
    ev.Tempted: _of_allies("trait"),
    ev.StanceTaken: _of_allies("attitude"),
    ev.Walked: _of_allies("squares"),
    ev.FeatBegan: _of_allies("feat"),
    ev.FeatDone: _of_allies("name", "cost", "long", "reloads"),
    ev.FeatAbandoned: _of_allies("name"),
    ev.PotentialChanged: _of_allies("change", "left"),
    ev.SupplyChanged: _of_allies("supply", "change", "left", "most", "cause"),
    ev.Unloaded: _of_allies("weapon"),
    ev.Reloaded: _of_allies("weapon"),
    ev.GearChanged: _gear,
    ev.Handed: _handed,
    ev.Looted: lambda sight, event: ev.Looted(event.gear),
    ev.LoadChanged: _of_allies("load", "penalty", "was"),
    ev.ClockMade: _clock_made,
    ev.ClockMoved: _clock_moved,
    ev.ClockRemoved: _clock_removed,
}
