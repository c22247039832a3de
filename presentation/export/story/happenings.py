"""What the story tells besides its frame, its rolls and its wounds."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.model import events as ev
from engine.model.commands import Command, Use
from engine.model.scene import Fight
from engine.model.state import State
from engine.players.sightings import Advanced, Renamed, Sighting
from presentation.base.i18n import N_, _
from presentation.base.spans import Span
from presentation.export.story.wording import lone_clock_move
from presentation.gear import counted
from presentation.log.events import sentences_of
from presentation.log.events.harm import state_began
from presentation.log.sentences import Sentence, shared
from presentation.phrases import box_count, quoted, with_details
from presentation.players.sentences import sighting_sentences


class Setting(NamedTuple):
    """Where something happens."""

    known: State
    """It names the people."""
    fight: Fight | None
    command: Command


class Lull(NamedTuple):
    """What is too slight for a line of its own, and is run together with its like."""

    sentence: Sentence


_Teller: TypeAlias = Callable[[Any, Setting], Iterable[Sentence | Lull]]
_T = TypeVar("_T", bound=_Teller)

HAPPENINGS: dict[type, _Teller] = {}


def happening(seen: Sighting, setting: Setting) -> Iterable[Sentence | Lull]:
    teller = HAPPENINGS.get(type(seen))
    return teller(seen, setting) if teller else ()


def _tells(*kinds: type) -> Callable[[_T], _T]:
    def register(teller: _T) -> _T:
        HAPPENINGS.update(dict.fromkeys(kinds, teller))
        return teller

    return register


@_tells(
    Advanced,
    Renamed,
    ev.Appeared,
    ev.Sent,
    ev.FeatAbandoned,
    ev.Unmasked,
    ev.SideChosen,
    ev.CameToBlows,
)
def _as_in_the_log(seen: Sighting, setting: Setting) -> Iterable[Sentence]:
    return sighting_sentences(seen, setting.known)


@_tells(ev.Joined, ev.Arrived, ev.Woke)
def _arrival(event: ev.Happened, setting: Setting) -> Iterator[Sentence]:
    who = setting.known.name(event.who)
    if not setting.fight or (isinstance(event, ev.Joined) and event.waiting):
        return
    if isinstance(event, ev.Joined) and event.hidden:
        yield shared(who, N_("{who} lies in wait."), N_("{who} lie in wait."))
    elif setting.fight.kind == "contest":
        yield shared(who, N_("{who} joins in."), N_("{who} join in."))
    else:
        yield shared(who, N_("{who} joins the fight."), N_("{who} join the fight."))


@_tells(ev.Left, ev.Waited)
def _departure(event: ev.Left | ev.Waited, setting: Setting) -> Iterator[Sentence]:
    match event:
        case ev.Left(fled=True) | ev.Waited(how="yielded"):
            yield from sentences_of(event, setting.known)
        case ev.Left() | ev.Waited(how="waits") if setting.fight:
            texts = N_("{who} leaves the fight."), N_("{who} leave the fight.")
            if setting.fight.kind == "contest":
                texts = N_("{who} withdraws."), N_("{who} withdraw.")
            yield shared(setting.known.name(event.who), *texts)


@_tells(ev.Noticed)
def _noticed(event: ev.Noticed, setting: Setting) -> Iterator[Sentence | Lull]:
    texts = N_("{who} comes into sight."), N_("{who} come into sight.")
    sentence = shared(setting.known.name(event.who), *texts)
    yield sentence if setting.fight else Lull(sentence)


@_tells(ev.DoorMoved)
def _door(event: ev.DoorMoved, setting: Setting) -> Iterable[Sentence | Lull]:
    sentences = sentences_of(event, setting.known)
    return sentences if setting.fight else map(Lull, sentences)


@_tells(ev.TurnSkipped)
def _turn_lost(event: ev.TurnSkipped, setting: Setting) -> Iterable[Lull]:
    return map(Lull, sentences_of(event, setting.known))


@_tells(ev.Breathed)
def _breather(event: ev.Breathed, setting: Setting) -> Iterator[Lull]:
    texts = N_("{who} takes a breather."), N_("{who} take a breather.")
    yield Lull(shared(setting.known.name(event.who), *texts))


@_tells(ev.FeatBegan)
def _feat_began(event: ev.FeatBegan, setting: Setting) -> Iterator[Sentence]:
    if not event.feat.reloads:
        texts = N_("{who} sets about {feat}."), N_("{who} set about {feat}.")
        yield shared(setting.known.name(event.who), *texts, feat=quoted(event.feat.name))


@_tells(ev.FeatDone)
def _feat_done(event: ev.FeatDone, setting: Setting) -> Iterator[Sentence | Lull]:
    who = setting.known.name(event.who)
    if event.reloads:
        yield Lull(shared(who, N_("{who} reloads."), N_("{who} reload.")))
    else:
        texts = N_("{who} pulls off {feat}."), N_("{who} pull off {feat}.")
        yield shared(who, *texts, feat=quoted(event.name))


@_tells(ev.Healed)
def _healing(event: ev.Healed, setting: Setting) -> Iterator[Sentence | Lull]:
    if event.boxes:
        texts = N_("{who} recovers {boxes}."), N_("{who} each recover {boxes}.")
        boxes = with_details(box_count(event.boxes), [event.state or event.why])
        sentence = shared(setting.known.name(event.who), *texts, boxes=boxes)
        yield sentence if setting.fight and not event.state else Lull(sentence)


@_tells(ev.Tempted)
def _tempted(event: ev.Tempted, setting: Setting) -> Iterator[Sentence]:
    text = _("{who} gives in to “{trait}”, for an aubaine.")
    yield Span(text.format(who=setting.known.name(event.who), trait=event.trait))


@_tells(ev.ConditionBegan)
def _state_began(event: ev.ConditionBegan, setting: Setting) -> Iterator[Sentence]:
    yield state_began(setting.known.name(event.who), event.state, event.state.name)


@_tells(ev.DiceRolled)
def _plain_dice(event: ev.DiceRolled, setting: Setting) -> Iterable[Sentence]:
    return sentences_of(event, setting.known) if event.why else ()


@_tells(ev.ClockMade)
def _clock_made(event: ev.ClockMade, setting: Setting) -> Iterator[Sentence]:
    text = _("The clock {clock} starts, at 0/{size}.")
    yield Span(text.format(clock=quoted(event.clock.name), size=event.clock.size))


@_tells(ev.ClockMoved)
def _tick(event: ev.ClockMoved, setting: Setting) -> Iterator[Sentence]:
    if event.change:
        yield Span(lone_clock_move(event, setting.known))


@_tells(ev.Archived)
def _archived(event: ev.Archived, setting: Setting) -> Iterator[Sentence]:
    person = setting.known.characters[event.who]
    if person.sheet.player and not person.dead:
        texts = N_("{who} leaves the party."), N_("{who} leave the party.")
        yield shared(setting.known.name(event.who), *texts)


@_tells(ev.Handed, ev.Looted)
def _gear_moved(event: ev.Handed | ev.Looted, setting: Setting) -> Iterable[Sentence | Lull]:
    """Sharing out after a fight is many steps, and one line."""
    sentences = sighting_sentences(event, setting.known)
    return sentences if setting.fight else map(Lull, sentences)


@_tells(ev.GearChanged)
def _gear_changed(event: ev.GearChanged, setting: Setting) -> Iterator[Sentence | Lull]:
    things = counted(event.name, abs(event.change))
    who = setting.known.name(event.holder) if event.holder else ""
    if event.cause == "used":
        if isinstance(setting.command.parts[0], Use):
            texts = N_("{who} uses {supply}."), N_("{who} use {supply}.")
            yield shared(who, *texts, supply=quoted(things))
    elif event.change > 0 and who:
        texts = N_("{who} gains {things}."), N_("{who} each gain {things}.")
        sentence = shared(who, *texts, things=quoted(things))
        yield sentence if setting.fight else Lull(sentence)
    elif event.change > 0:
        line = Span(_("The stash gains {things}.").format(things=quoted(things)))
        yield line if setting.fight else Lull(line)


@_tells(ev.SupplyChanged)
def _supply(event: ev.SupplyChanged, setting: Setting) -> Iterator[Sentence]:
    """What a weapon or a roll uses up goes without saying."""
    if isinstance(setting.command.parts[0], Use):
        texts = N_("{who} uses {supply}."), N_("{who} use {supply}.")
        yield shared(setting.known.name(event.who), *texts, supply=quoted(event.supply))
