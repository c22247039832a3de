"""What the players notice of each kind of event. A kind that is not listed here is secret."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from attrs import evolve

from engine.model import events as ev
from engine.model.character import Condition
from engine.model.people import people_named, with_people
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.players.own import own_call, own_condition, own_question, own_test
from engine.players.sight import Sight
from engine.players.sightings import Landed, Looks, Rolled, Sighting
from engine.players.view import is_noticed
from engine.queries.map_fog import public_event

_Rule: TypeAlias = Callable[[Sight, Any], Sighting | None]

SEEN_BEFOREHAND = (ev.Left, ev.Sent, ev.ConditionEnded, ev.CallClosed)
"""What these name is gone afterwards, so their rules take the state before, not after."""

ON_THE_MAP = (
    ev.MapLaid,
    ev.FigurePut,
    ev.Moved,
    ev.Turned,
    ev.DoorMoved,
)


def map_sighting(sight: Sight, event: ev.Event, before: State, after: State) -> Sighting | None:
    """For the kinds `ON_THE_MAP`, given the states on either side of the event's step."""
    if isinstance(event, ev.Moved) and sight.is_ally(event.who):
        return _of_allies("start", "end", "squares", "facing", "stopped")(sight, event)
    seen = public_event(event, before, after)
    if isinstance(seen, ev.DoorMoved) and not sight.sees(seen.by):
        seen = evolve(seen, by=None)
    if seen is None or not all(map(sight.sees, people_named(seen))):
        return None
    return with_people(seen, sight.id)


def _rebuilt(event: ev.Event, fields: tuple[str, ...], **ids: str | None) -> ev.Event:
    return type(event)(**{name: getattr(event, name) for name in fields}, **ids)


def _of_the_scene(*fields: str) -> _Rule:
    return lambda sight, event: _rebuilt(event, fields) if sight.here else None


def _of(whom: Callable[[Sight, str], bool], *fields: str) -> _Rule:
    def rule(sight: Sight, event: ev.Happened) -> Sighting | None:
        return _rebuilt(event, fields, who=sight.id(event.who)) if whom(sight, event.who) else None

    return rule


def _of_anyone(*fields: str) -> _Rule:
    return _of(Sight.sees, *fields)


def _of_allies(*fields: str) -> _Rule:
    return _of(Sight.is_ally, *fields)


def _authored(private: str, *fields: str) -> _Rule:
    """For what is read in every scene, unless its `private` field is set or its author unseen."""

    def rule(sight: Sight, event: ev.Noted | ev.DiceRolled) -> Sighting | None:
        if getattr(event, private) or (event.author and not sight.sees(event.author)):
            return None
        return _rebuilt(event, fields, author=sight.id_if_seen(event.author))

    return rule


def _in_a_fight(kind: type[ev.Happened]) -> _Rule:
    """Coming out of hiding, or from another scene, reads like any arrival; so with leaving."""

    def rule(sight: Sight, event: ev.Happened) -> Sighting | None:
        fighting = sight.here and sight.state.fight and sight.sees(event.who)
        return kind(sight.id(event.who)) if fighting else None

    return rule


def _sent(sight: Sight, event: ev.Sent) -> Sighting | None:
    """The party knows where one of its own goes."""
    if sight.here and sight.is_ally(event.who):
        return ev.Sent(sight.id(event.who), event.to)
    return _in_a_fight(ev.Left)(sight, event)


def _group_turn(sight: Sight, event: ev.GroupTurnBegan) -> Sighting | None:
    members = sight.ids(event.members)
    return ev.GroupTurnBegan(event.group, members) if members else None


def _test(sight: Sight, event: ev.Tested | ev.Retested) -> Sighting | None:
    roll = event.roll
    if not is_noticed(sight, roll):
        return None
    own = own_test(sight, roll) if sight.is_ally(roll.who) else None
    if own and isinstance(event, ev.Retested):
        return ev.Retested(0, event.spend, own)
    opener = sight.state.rolls[roll.exchange]
    answered = not roll.is_action and opener.who != roll.who and is_noticed(sight, opener)
    return Rolled(
        sight.roller(roll.who),
        roll.reaction,
        sight.ids(roll.targets),
        roll.successes,
        own,
        attack=bool(roll.blows),
        answers=sight.roller(opener.who) if answered else None,
        among_several=_several_open(sight),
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
    outcome, rolls = event.outcome, sight.state.rolls
    by = rolls[outcome.exchange].who
    if not (sight.sees(outcome.target) if outcome.target else sight.watches(by)):
        return None
    target, several = sight.id_if_seen(outcome.target), _several_open(sight)
    return Landed(target, outcome.success, outcome.quality, sight.roller(by), several)


def _wounds(*fields: str) -> _Rule:
    in_figures = _of_allies(*fields)

    def rule(sight: Sight, event: ev.Happened) -> Sighting | None:
        who, cause = event.who, getattr(event, "state", "")
        if sight.sees(who) and not sight.is_ally(who):
            return Looks(sight.id(who), sight.shape(who), cause * _is_public(sight, who, cause))
        return in_figures(sight, event)

    return rule


def _is_public(sight: Sight, who: str, state: str) -> bool:
    return any(c.public and c.name == state for c in sight.state.characters[who].conditions)


def _state_began(sight: Sight, event: ev.ConditionBegan) -> Sighting | None:
    if sight.is_ally(event.who):
        return ev.ConditionBegan(sight.id(event.who), own_condition(sight, event.state))
    if event.state.public and sight.sees(event.who):
        return ev.ConditionBegan(sight.id(event.who), Condition(event.state.name))
    return None


def _of_a_known_state(field: str) -> _Rule:
    def rule(sight: Sight, event: ev.Happened) -> Sighting | None:
        who, state = event.who, getattr(event, field)
        known = sight.is_ally(who) or (sight.sees(who) and _is_public(sight, who, state))
        return _rebuilt(event, (field,), who=sight.id(who)) if known else None

    return rule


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


NOTICED: Mapping[type[ev.Event], _Rule] = {
    ev.SessionOpened: lambda sight, event: ev.SessionOpened(event.number, event.title),
    ev.Noted: _authored("secret", "text"),
    ev.DiceRolled: _authored("hidden", "plain", "faces", "total", "why"),
    ev.FightBegan: _of_the_scene("title"),
    ev.SequenceBegan: _of_the_scene("number"),
    ev.FightEnded: _of_the_scene(),
    **dict.fromkeys((ev.Joined, ev.Appeared, ev.Noticed, ev.Arrived), _in_a_fight(ev.Joined)),
    ev.Left: _in_a_fight(ev.Left),
    ev.Sent: _sent,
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
    ev.Wounded: _wounds("boxes", "total", "out", "why", "state"),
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
}
