"""What the story tells besides rolls and wounds. Any other event is left to the journal."""

from collections.abc import Iterable

from engine.model import events as ev
from engine.model.state import State
from engine.players.sightings import Advanced, Sighting
from engine.players.witness import Told
from presentation.base.i18n import N_, _
from presentation.base.spans import Span
from presentation.log.events import sentences_of
from presentation.log.events.harm import state_began
from presentation.log.sentences import Sentence, shared
from presentation.phrases import box_count, quoted, with_details
from presentation.players.sentences import lines_of

_AS_IN_THE_LOG = (
    ev.Appeared,
    ev.Sent,
    ev.FeatAbandoned,
    ev.DoorMoved,
    ev.Unmasked,
    ev.SideChosen,
)


def happening(event: Sighting, known: State, *, fighting: bool) -> Iterable[Sentence]:
    who = known.name(event.who) if isinstance(event, ev.Happened) else ""
    match event:
        case Advanced():
            return lines_of([Told(event, known)])
        case ev.Left(fled=True) | ev.Waited(how="yielded"):
            return sentences_of(event, known)
        case ev.Joined(waiting=True):
            return ()
        case ev.Joined(hidden=True) if fighting:
            return [shared(who, N_("{who} lies in wait."), N_("{who} lie in wait."))]
        case ev.Joined() | ev.Arrived() | ev.Woke() if fighting:
            return [shared(who, N_("{who} joins the fight."), N_("{who} join the fight."))]
        case ev.Left() | ev.Waited(how="waits") if fighting:
            return [shared(who, N_("{who} leaves the fight."), N_("{who} leave the fight."))]
        case ev.Noticed():
            return [shared(who, N_("{who} comes into sight."), N_("{who} come into sight."))]
        case ev.FeatBegan(feat=feat) if not feat.reloads:
            texts = N_("{who} sets about {feat}."), N_("{who} set about {feat}.")
            return [shared(who, *texts, feat=quoted(feat.name))]
        case ev.FeatDone(name=name, reloads=False):
            texts = N_("{who} pulls off {feat}."), N_("{who} pull off {feat}.")
            return [shared(who, *texts, feat=quoted(name))]
        case ev.Healed(boxes=boxes) if boxes:
            return [_healing(event, who)]
        case ev.Tempted(trait=trait):
            text = _("{who} gives in to “{trait}”, for an aubaine.")
            return [Span(text.format(who=who, trait=trait))]
        case ev.ConditionBegan(state=condition):
            return [state_began(who, condition, condition.name)]
        case ev.DiceRolled(why=why) if why:
            return sentences_of(event, known)
    return sentences_of(event, known) if isinstance(event, _AS_IN_THE_LOG) else ()


def lull(seen: Sighting, known: State, *, fighting: bool) -> Iterable[Sentence]:
    """What is too slight for a line of its own, and is run together with its like."""
    match seen:
        case ev.Breathed(who):
            texts = N_("{who} takes a breather."), N_("{who} take a breather.")
            return [shared(known.name(who), *texts)]
        case ev.FeatDone(who, reloads=True):
            return [shared(known.name(who), N_("{who} reloads."), N_("{who} reload."))]
        case ev.TurnSkipped():
            return sentences_of(seen, known)
        case ev.DoorMoved() | ev.Noticed() if not fighting:
            return happening(seen, known, fighting=False)
        case ev.Healed(who, boxes, state=state) if boxes and (state or not fighting):
            return [_healing(seen, known.name(who))]
    return ()


def _healing(event: ev.Healed, who: str) -> Sentence:
    texts = N_("{who} recovers {boxes}."), N_("{who} each recover {boxes}.")
    boxes = with_details(box_count(event.boxes), [event.state or event.why])
    return shared(who, *texts, boxes=boxes)


def use_of(event: ev.SupplyChanged, known: State) -> Sentence:
    texts = N_("{who} uses {supply}."), N_("{who} use {supply}.")
    return shared(known.name(event.who), *texts, supply=quoted(event.supply))
