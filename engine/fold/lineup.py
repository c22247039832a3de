"""Joining, waiting, leaving and grouping."""

from collections.abc import Collection

from attrs import evolve

from engine.base.record import changed
from engine.fold.base import applies, require, with_character, with_fight, with_scene
from engine.fold.letters import keeps_letters
from engine.fold.map import without_figures
from engine.fold.people import lending_sides
from engine.fold.public_names import named_afresh, named_for_players, numbers_restarted
from engine.fold.tally import count_leaver
from engine.fold.visibility import keeping_place, memories_after_fight, rejoining
from engine.model import events as ev
from engine.model.character import Character
from engine.model.lineup import PreparedFight
from engine.model.state import State
from engine.queries.party import fallen_foes

_AT_REST = {"action_reserve": 0, "reaction_reserve": 0, "feat": None}
_BETWEEN_FIGHTS = {**_AT_REST, "intends": ()}
_OFF_THE_FIELD = {
    **dict.fromkeys(("chosen_side", "group"), ""),
    **dict.fromkeys(("hidden", "unnoticed", "met", "waiting"), False),
    "stood_down": "",
}


@applies(ev.Joined)
def _joined(state: State, event: ev.Joined) -> State:
    if event.origin is not None:
        if state.characters[event.origin].archived:
            state = with_character(state, event.origin, archived=False)
        model = state.characters[event.origin].sheet
        copy = Character(
            id=event.who,
            sheet=changed(model, name=f"{model.name} {event.number}"),
            origin=event.origin,
            number=event.number,
            aubaines=model.aubaines,
        )
        state = changed(state, characters={**state.characters, event.who: copy})
    state = with_character(
        state,
        event.who,
        chosen_side=event.side,
        hidden=event.hidden,
        group=event.group,
        waiting=event.waiting,
    )
    if event.tactic or event.morale:
        sheet = state.characters[event.who].sheet
        sheet = evolve(
            sheet, tactic=event.tactic or sheet.tactic, morale=event.morale or sheet.morale
        )
        state = with_character(state, event.who, sheet=sheet)
    if event.side or state.characters[event.who].sheet.played_by:
        state = lending_sides(state)
    return _arrived(named_afresh(state, event.who), event)


@applies(ev.Arrived)
def _arrived(state: State, event: ev.Arrived | ev.Joined) -> State:
    who, scene = event.who, state.scene
    state = rejoining(state, who)
    state = with_character(state, who, scene=scene.name, met=False, archived=False)
    character = state.characters[who]
    entered = scene.entered or character.sheet.player
    state = with_scene(state, lineup=(*scene.lineup, who), entered=entered)
    if character.origin is not None:
        highest = max(character.number, scene.numbered.get(character.origin, 0))
        state = with_scene(state, numbered={**scene.numbered, character.origin: highest})
    if not character.waiting:
        state = _into_fight(state, who)
    for seen in state.lineup if character.sheet.player else (who,):
        state = named_for_players(state, seen)
    return state


@applies(ev.Woke)
def _woke(state: State, event: ev.Woke) -> State:
    state = with_character(state, event.who, waiting=False, stood_down="")
    return _into_fight(state, event.who)


def _into_fight(state: State, who: str) -> State:
    fight, group = state.fight, state.characters[who].group
    if fight is None:
        return state
    groups = {**fight.groups, who: group} if group else fight.groups
    return with_fight(state, took_part=fight.took_part | {who}, groups=groups)


@applies(ev.Waited)
def _waited(state: State, event: ev.Waited) -> State:
    state = with_character(keeping_place(state, event.who), event.who, waiting=True, **_AT_REST)
    state = with_character(state, event.who, stood_down="" if event.how == "waits" else event.how)
    return _out_of_fight(state, event.who)


@applies(ev.SideChosen)
def _side_chosen(state: State, event: ev.SideChosen) -> State:
    return lending_sides(with_character(state, event.who, chosen_side=event.side))


@applies(ev.Grouped)
def _grouped(state: State, event: ev.Grouped) -> State:
    return with_character(state, event.who, group=event.group)


@applies(ev.Left)
def _left(state: State, event: ev.Left) -> State:
    return out_of_play(_sent(state, event), (event.who,))


@applies(ev.Archived)
def _archived(state: State, event: ev.Archived) -> State:
    return with_character(state, event.who, archived=True, intends=())


@applies(ev.Sent)
@keeps_letters
def _sent(state: State, event: ev.Sent | ev.Left) -> State:
    require(state, event.who)
    state = keeping_place(count_leaver(state, event), event.who)
    return _out_of_fight(_out_of_scene(state, {event.who}), event.who)


def _out_of_fight(state: State, who: str) -> State:
    fight = state.fight
    if fight is None:
        return state
    # Whoever was placed before the leaver keeps that place, now before the next in line.
    heirs = [*fight.order[fight.order.index(who) + 1 :], ""] if who in fight.order else [""]
    placings = tuple(
        (placed, next(heir for heir in heirs if heir != placed) if before == who else before)
        for placed, before in fight.placings
        if placed != who
    )
    playing = tuple(other for other in fight.playing if other != who)
    return with_fight(
        state,
        order=tuple(other for other in fight.order if other != who),
        groups={member: group for member, group in fight.groups.items() if member != who},
        placings=placings,
        delayed=fight.delayed - {who},
        playing=playing,
        group=fight.group if playing else "",
    )


@applies(ev.FightEnded)
@keeps_letters
def _fight_ended(state: State, event: ev.FightEnded) -> State:
    leaving = set(state.lineup).difference(event.kept)
    state = with_scene(state, fallen=tuple(c for c in fallen_foes(state) if c.id in leaving))
    state = out_of_play(_out_of_scene(state, leaving), leaving)
    for who in event.kept:
        state = with_character(state, who, **_BETWEEN_FIGHTS)
    memories = memories_after_fight(state, event)
    staying = [*map(state.characters.get, event.kept), *(m.character for m in memories.values())]
    origins = {character.origin for character in staying if character}
    numbered = {sheet: n for sheet, n in state.scene.numbered.items() if sheet in origins}
    return numbers_restarted(with_scene(state, fight=None, numbered=numbered, memories=memories))


def _out_of_scene(state: State, people: set[str]) -> State:
    lineup = tuple(who for who in state.lineup if who not in people)
    return with_scene(without_figures(state, people), lineup=lineup)


def out_of_play(state: State, people: Collection[str]) -> State:
    """Copies vanish; the others keep only what lasts between fights."""
    characters = dict(state.characters)
    had_chosen_sides = any(characters[who].chosen_side for who in people)
    for who in people:
        if characters[who].origin is not None:
            del characters[who]
        else:
            characters[who] = changed(characters[who], **_BETWEEN_FIGHTS, **_OFF_THE_FIELD)
    state = changed(state, characters=characters)
    return lending_sides(state) if had_chosen_sides else state


@applies(ev.Prepared)
def _prepared(state: State, event: ev.Prepared) -> State:
    require(state, *(member.sheet for member in event.members))
    fight = PreparedFight(event.members, event.grid, event.fog)
    return changed(state, prepared={**state.prepared, event.title: fight})


@applies(ev.Discarded)
def _discarded(state: State, event: ev.Discarded) -> State:
    prepared = dict(state.prepared)
    del prepared[event.title]
    return changed(state, prepared=prepared)
