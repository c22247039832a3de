"""What the players notice of each kind of event. A kind that is not listed here is secret."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from attrs import frozen

from engine.model import events as ev
from engine.model.rolls import TestRoll
from engine.players.own import own_question, own_test
from engine.players.public import UNSEEN, Shape
from engine.players.sight import Sight
from engine.players.view import is_noticed


@frozen
class Rolled:
    """A test. An NPC's shows only how many successes there are to beat."""

    who: str
    reaction: bool
    targets: tuple[str, ...]
    successes: int
    roll: TestRoll | None


@frozen
class Landed:
    target: str | None
    success: bool
    quality: int


@frozen
class Looks:
    """An NPC's wounds have changed."""

    who: str
    shape: Shape


@frozen
class Tempted:
    who: str
    trait: str


Sighting: TypeAlias = ev.Event | Rolled | Landed | Looks | Tempted
"""An event among these is built anew, with opaque ids and only the fields that may be shown."""

_Rule: TypeAlias = Callable[[Sight, Any], Sighting | None]


def sighting(sight: Sight, event: ev.Event) -> Sighting | None:
    """`sight` is of the state after the event, or before it for someone who leaves."""
    return NOTICED[type(event)](sight, event)


def _rebuilt(event: ev.Event, fields: tuple[str, ...], **ids: str | None) -> ev.Event:
    return type(event)(**{name: getattr(event, name) for name in fields}, **ids)


def _always(*fields: str) -> _Rule:
    return lambda sight, event: _rebuilt(event, fields)


def _of(whom: Callable[[Sight, str], bool], *fields: str) -> _Rule:
    def rule(sight: Sight, event: ev.Happened) -> Sighting | None:
        return _rebuilt(event, fields, who=sight.id(event.who)) if whom(sight, event.who) else None

    return rule


def _of_anyone(*fields: str) -> _Rule:
    return _of(Sight.sees, *fields)


def _of_allies(*fields: str) -> _Rule:
    return _of(Sight.is_ally, *fields)


def _fighting(sight: Sight, who: str) -> bool:
    return sight.state.fight is not None and sight.sees(who)


def _arrival(sight: Sight, event: ev.Happened) -> Sighting | None:
    """Coming out of hiding reads like arriving."""
    return ev.Joined(sight.id(event.who)) if _fighting(sight, event.who) else None


def _note(sight: Sight, event: ev.Noted) -> Sighting | None:
    if event.secret or (event.author and not sight.sees(event.author)):
        return None
    return ev.Noted(event.text, author=sight.id_if_seen(event.author))


def _test(sight: Sight, event: ev.Tested | ev.Retested) -> Sighting | None:
    roll = event.roll
    if not is_noticed(sight, roll):
        return None
    own = own_test(sight, roll) if sight.is_ally(roll.who) else None
    if own and isinstance(event, ev.Retested):
        return ev.Retested(0, event.spend, own)
    who = sight.id_if_seen(roll.who) or UNSEEN
    return Rolled(who, roll.reaction, sight.ids(roll.targets), roll.successes, own)


def _question(sight: Sight, event: ev.Asked | ev.Reasked) -> Sighting | None:
    if not is_noticed(sight, event.roll):
        return None
    own = own_question(sight, event.roll)
    return ev.Reasked(0, event.spend, own) if isinstance(event, ev.Reasked) else ev.Asked(own)


def _verdict(sight: Sight, event: ev.Resolved) -> Sighting | None:
    outcome = event.outcome
    if not sight.sees(outcome.target or sight.state.rolls[0].who):
        return None
    return Landed(sight.id_if_seen(outcome.target), outcome.success, outcome.quality)


def _wounds(*fields: str) -> _Rule:
    in_figures = _of_allies(*fields)

    def rule(sight: Sight, event: ev.Happened) -> Sighting | None:
        if sight.sees(event.who) and not sight.is_ally(event.who):
            return Looks(sight.id(event.who), sight.shape(event.who))
        return in_figures(sight, event)

    return rule


def _aubaines(sight: Sight, event: ev.AubainesChanged) -> Sighting | None:
    if not all(sight.is_ally(who) for who in (event.holder, event.by) if who):
        return None
    holder, by = sight.id_if_seen(event.holder), sight.id_if_seen(event.by)
    return ev.AubainesChanged(event.change, event.cause, holder, by)


NOTICED: Mapping[type[ev.Event], _Rule] = {
    ev.SessionOpened: _always("number", "title"),
    ev.FightBegan: _always("title"),
    ev.SequenceBegan: _always("number"),
    ev.FightEnded: _always(),
    ev.Noted: _note,
    ev.Joined: _arrival,
    ev.Appeared: _arrival,
    ev.Left: _of(_fighting),
    ev.TurnBegan: _of_anyone(),
    ev.Delayed: _of_anyone(),
    ev.Breathed: _of_anyone(),
    ev.Tested: _test,
    ev.Retested: _test,
    ev.Asked: _question,
    ev.Reasked: _question,
    ev.Resolved: _verdict,
    ev.Wounded: _wounds("boxes", "total", "out"),
    ev.Healed: _wounds("boxes", "total"),
    ev.Died: _wounds("boxes"),
    ev.AubainesChanged: _aubaines,
    ev.TurnSkipped: _of_allies("state"),
    ev.StanceTaken: _of_allies("attitude"),
    ev.Walked: _of_allies("squares"),
    ev.FeatBegan: _of_allies("feat"),
    ev.FeatDone: _of_allies("name", "cost", "long"),
    ev.FeatAbandoned: _of_allies("name"),
    ev.ConditionBegan: _of_allies("state"),
    ev.ConditionEnded: _of_allies("name"),
    ev.PotentialChanged: _of_allies("change", "left"),
}
