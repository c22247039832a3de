"""Sequences, turns, and what is done in a turn without a roll."""

from attrs import evolve

from engine.fold.base import applies, fight_of, require, with_character, with_fight, with_scene
from engine.fold.map import one_sequence_on
from engine.fold.tally import for_next_sequence
from engine.model import events as ev
from engine.model.scene import Fight
from engine.model.state import State
from engine.rules.initiative import moved


@applies(ev.FightBegan)
def _fight_began(state: State, event: ev.FightBegan) -> State:
    fight = Fight(
        kind=event.kind,
        title=event.title,
        surprised=event.surprised,
        took_part=frozenset(state.fighters),
    )
    return with_scene(state, fight=fight)


@applies(ev.CameToBlows)
def _came_to_blows(state: State, event: ev.CameToBlows) -> State:
    title = event.title or fight_of(state).title
    return with_fight(state, kind="fight", title=title)


@applies(ev.TieRolled)
def _tie_rolled(state: State, event: ev.TieRolled) -> State:
    return with_fight(state, ties={**fight_of(state).ties, event.place: event.faces})


@applies(ev.SequenceBegan)
def _sequence_began(state: State, event: ev.SequenceBegan) -> State:
    require(state, *event.order)
    old = fight_of(state)
    fresh = Fight(
        kind=old.kind,
        title=old.title,
        surprised=old.surprised,
        ties=old.ties,
        placings=old.placings,
        took_part=old.took_part,
        tally=for_next_sequence(old.tally),
        sequence=event.number,
        order=event.order or old.order,
        groups=state.fighting_groups,
    )
    return one_sequence_on(with_scene(state, fight=fresh))


@applies(ev.Ranked)
def _ranked(state: State, event: ev.Ranked) -> State:
    require(state, event.who)
    return with_fight(state, order=moved(fight_of(state).order, event.who, event.before))


@applies(ev.Placed)
def _placed(state: State, event: ev.Placed) -> State:
    require(state, event.who, event.before)
    fight = fight_of(state)
    others = tuple(placing for placing in fight.placings if placing[0] != event.who)
    return with_fight(
        state,
        order=moved(fight.order, event.who, event.before),
        placings=(*others, (event.who, event.before)),
    )


@applies(ev.Delayed)
def _delayed(state: State, event: ev.Delayed) -> State:
    require(state, event.who)
    fight = fight_of(state)
    return with_fight(
        state,
        order=moved(fight.order, event.who, None),
        done=fight.done - {event.who},
        delayed=fight.delayed | {event.who},
    )


@applies(ev.GroupTurnBegan)
def _group_turn_began(state: State, event: ev.GroupTurnBegan) -> State:
    require(state, *event.members)
    return with_fight(state, playing=event.members, group=event.group)


@applies(ev.TurnBegan)
def _turn_began(state: State, event: ev.TurnBegan) -> State:
    held = state.characters[event.who].conditions
    if held and not event.resumed:
        counted = tuple(condition.one_turn_on() for condition in held)
        state = with_character(state, event.who, conditions=counted)
    done = fight_of(state).done | {event.who}
    if event.in_group:
        return with_fight(state, done=done)
    return with_fight(state, playing=(event.who,), group="", done=done)


@applies(ev.TurnMissed, ev.TurnSkipped, ev.PartEnded)
def _turn_over(state: State, event: ev.Happened) -> State:
    require(state, event.who)
    fight = fight_of(state)
    playing = tuple(who for who in fight.playing if who != event.who)
    group = fight.group if playing else ""
    return with_fight(state, done=fight.done | {event.who}, playing=playing, group=group)


@applies(ev.Walked, ev.Tempted)
def _only_told(state: State, event: ev.Happened) -> State:
    require(state, event.who)
    return state


@applies(ev.Acted)
def _acted(state: State, event: ev.Acted) -> State:
    return with_fight(state, acted=fight_of(state).acted | {event.who})


@applies(ev.ReserveFilled)
def _reserve_filled(state: State, event: ev.ReserveFilled) -> State:
    character = state.characters[event.who]
    if event.reserve == "action":
        dice = character.action_reserve + event.dice
        return with_character(state, event.who, action_reserve=dice)
    dice = character.reaction_reserve + event.dice
    return with_character(state, event.who, reaction_reserve=dice)


@applies(ev.StanceTaken)
def _stance_taken(state: State, event: ev.StanceTaken) -> State:
    if state.is_fighting(event.who):
        former = fight_of(state).former_stances
        left = (*former.get(event.who, ()), state.characters[event.who].stance)
        state = with_fight(state, former_stances={**former, event.who: left})
    return with_character(state, event.who, chosen_stance=event.attitude)


@applies(ev.Breathed)
def _breathed(state: State, event: ev.Breathed) -> State:
    state = with_character(state, event.who, action_reserve=0, reaction_reserve=0)
    return with_fight(state, breathing=fight_of(state).breathing | {event.who})


@applies(ev.FeatBegan)
def _feat_began(state: State, event: ev.FeatBegan) -> State:
    return with_character(state, event.who, feat=event.feat)


@applies(ev.FeatAdvanced)
def _feat_advanced(state: State, event: ev.FeatAdvanced) -> State:
    feat = state.characters[event.who].feat
    if feat is None:
        raise LookupError("feat")
    return with_character(state, event.who, feat=evolve(feat, turns=feat.turns - 1))


@applies(ev.FeatDone)
def _feat_done(state: State, event: ev.FeatDone) -> State:
    require(state, event.who)
    return with_character(state, event.who, feat=None) if event.long else state


@applies(ev.FeatAbandoned)
def _feat_abandoned(state: State, event: ev.FeatAbandoned) -> State:
    return with_character(state, event.who, feat=None)
