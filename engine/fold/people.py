"""Sheets, wounds, states and points, and what belongs to the whole campaign."""

from attrs import evolve

from engine.base.record import changed
from engine.base.text import match_key
from engine.fold.base import applies, require, with_character
from engine.fold.public_names import renamed_for_players
from engine.fold.tally import count_wound
from engine.model import events as ev
from engine.model.character import Character
from engine.model.state import State
from engine.queries.party import players_of, side_of_most_heroes


@applies(ev.SheetWritten)
def _sheet_written(state: State, event: ev.SheetWritten) -> State:
    who, sheet = event.who, event.sheet
    known = state.characters.get(who) or Character(id=who, sheet=sheet, aubaines=sheet.aubaines)
    written = changed(
        known,
        sheet=sheet,
        chosen_stance=known.chosen_stance if known.sheet.stance == sheet.stance else None,
        chosen_side=known.chosen_side if known.sheet.side == sheet.side else "",
        played_by=known.played_by if known.sheet.played_by == sheet.played_by else None,
        lent_side="",
    )
    state = changed(state, characters={**state.characters, who: written})
    if not event.by_hand:
        state = _roster_read(state, event)
    return renamed_for_players(lending_sides(state) if sheet.player else state, who)


@applies(ev.RosterRead)
def _roster_read(state: State, event: ev.RosterRead | ev.SheetWritten) -> State:
    names = state.characters[event.who].imported_as | {event.sheet.name}
    return with_character(state, event.who, imported=event.sheet, imported_as=names)


def lending_sides(state: State) -> State:
    """Whoever is played by another follows that character's name and side, once changed.

    If that character has no side, they take the one that it would be given on joining a line-up.
    """
    played = [each for each in state.characters.values() if each.sheet.played_by]
    if not played:
        return state
    if unlinked := [each for each in played if each.played_by is None]:
        ids = {match_key(each.name): each.id for each in state.sheets}
        for each in unlinked:
            state = with_character(
                state, each.id, played_by=ids.get(match_key(each.sheet.played_by))
            )
    sides: dict[str, str] = {}
    usual_side = side_of_most_heroes(state)
    for character in [state.characters[each.id] for each in played]:
        player = state.characters.get(character.played_by or "")
        side = (_given_side(state, player.id, sides) or usual_side) if player else ""
        if side != character.lent_side:
            state = with_character(state, character.id, lent_side=side)
        if player and player.name != character.sheet.played_by:
            sheet = evolve(character.sheet, played_by=player.name)
            state = with_character(state, character.id, sheet=sheet)
    return state


def _given_side(state: State, who: str, known: dict[str, str]) -> str:
    """Theirs, or else that of whoever plays them, and so on. `known` gathers those found."""
    side, passed = "", []
    for each in players_of(state, who):
        character = state.characters[each]
        side = known.get(each) or character.chosen_side or character.sheet.side
        if side or each in known:
            break
        passed.append(each)
    known.update(dict.fromkeys(passed, side))
    return side


@applies(ev.CounterSet)
def _counter_set(state: State, event: ev.CounterSet) -> State:
    value = bool(event.value) if event.counter == "dead" else event.value
    return with_character(state, event.who, **{event.counter: value})


@applies(ev.Wounded)
def _wounded(state: State, event: ev.Wounded) -> State:
    return with_character(count_wound(state, event), event.who, wounds=event.total)


@applies(ev.Healed)
def _healed(state: State, event: ev.Healed) -> State:
    return with_character(state, event.who, wounds=event.total, dead=False)


@applies(ev.Died)
def _died(state: State, event: ev.Died) -> State:
    return with_character(state, event.who, wounds=state.track(event.who).total, dead=True)


@applies(ev.ConditionBegan)
def _condition_began(state: State, event: ev.ConditionBegan) -> State:
    state = _condition_ended(state, ev.ConditionEnded(event.who, event.state.name))
    conditions = (*state.characters[event.who].conditions, event.state)
    return with_character(state, event.who, conditions=conditions)


@applies(ev.ConditionEnded)
def _condition_ended(state: State, event: ev.ConditionEnded) -> State:
    held = state.characters[event.who].conditions
    kept = tuple(
        condition for condition in held if match_key(condition.name) != match_key(event.name)
    )
    return with_character(state, event.who, conditions=kept)


@applies(ev.ConditionCounted)
def _condition_counted(state: State, event: ev.ConditionCounted) -> State:
    held = state.characters[event.who].conditions
    counted = (c.one_turn_on() if c.name == event.name else c for c in held)
    return with_character(state, event.who, conditions=tuple(counted))


@applies(ev.PotentialChanged)
def _potential_changed(state: State, event: ev.PotentialChanged) -> State:
    spent = state.characters[event.who].sheet.potential - event.left
    return with_character(state, event.who, potential_spent=spent)


@applies(ev.AubainesChanged)
def _aubaines_changed(state: State, event: ev.AubainesChanged) -> State:
    require(state, event.by)
    if event.holder is None:
        return changed(state, pot=state.pot + event.change)
    held = state.characters[event.holder].aubaines
    return with_character(state, event.holder, aubaines=held + event.change)


@applies(ev.RulesChanged)
def _rules_changed(state: State, event: ev.RulesChanged) -> State:
    return changed(state, rules=event.rules)


@applies(ev.SessionOpened)
def _session_opened(state: State, event: ev.SessionOpened) -> State:
    return changed(state, session=event.number, session_title=event.title)


@applies(ev.Noted, ev.DiceRolled)
def _noted(state: State, event: ev.Noted | ev.DiceRolled) -> State:
    require(state, event.author)
    return state
