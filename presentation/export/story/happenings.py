"""What the story tells besides rolls and wounds. Any other event is left to the journal."""

from collections.abc import Iterable

from engine.model import events as ev
from engine.model.events import DoorMoved
from engine.model.state import State
from presentation.base.i18n import N_
from presentation.log.events import sentences_of
from presentation.log.events.harm import state_began
from presentation.log.sentences import Sentence, shared
from presentation.phrases import box_count, quoted, with_details

_AS_IN_THE_LOG = (
    ev.Appeared,
    ev.Noticed,
    ev.Sent,
    ev.TurnSkipped,
    ev.FeatAbandoned,
    DoorMoved,
)


def happening(event: ev.Event, known: State, *, fighting: bool) -> Iterable[Sentence]:
    who = known.name(event.who) if isinstance(event, ev.Happened) else ""
    match event:
        case ev.Joined(hidden=True) if fighting:
            return [shared(who, N_("{who} lies in wait."), N_("{who} lie in wait."))]
        case ev.Joined() | ev.Arrived() if fighting:
            return [shared(who, N_("{who} joins the fight."), N_("{who} join the fight."))]
        case ev.Left() if fighting:
            return [shared(who, N_("{who} leaves the fight."), N_("{who} leave the fight."))]
        case ev.Breathed():
            return [shared(who, N_("{who} takes a breather."), N_("{who} take a breather."))]
        case ev.FeatBegan(feat=feat) if not feat.reloads:
            texts = N_("{who} sets about {feat}."), N_("{who} set about {feat}.")
            return [shared(who, *texts, feat=quoted(feat.name))]
        case ev.FeatDone(name=name, reloads=False):
            texts = N_("{who} pulls off {feat}."), N_("{who} pull off {feat}.")
            return [shared(who, *texts, feat=quoted(name))]
        case ev.FeatDone(reloads=True):
            return [shared(who, N_("{who} reloads."), N_("{who} reload."))]
        case ev.Healed(boxes=boxes, why=why, state=state) if boxes:
            texts = N_("{who} recovers {boxes}."), N_("{who} each recover {boxes}.")
            return [shared(who, *texts, boxes=with_details(box_count(boxes), [state or why]))]
        case ev.ConditionBegan(state=condition):
            return [state_began(who, condition, condition.name)]
        case ev.DiceRolled(why=why) if why:
            return sentences_of(event, known)
    return sentences_of(event, known) if isinstance(event, _AS_IN_THE_LOG) else ()


def use_of(event: ev.SupplyChanged, known: State) -> Sentence:
    texts = N_("{who} uses {supply}."), N_("{who} use {supply}.")
    return shared(known.name(event.who), *texts, supply=quoted(event.supply))
