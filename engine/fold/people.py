"""Sheets, wounds, states and points, and what belongs to the whole campaign."""

from attrs import evolve

from engine.base.record import changed
from engine.base.text import match_key
from engine.fold.base import applies, require, with_character
from engine.model import events as ev
from engine.model.character import Character
from engine.model.state import State


@applies(ev.SheetWritten)
def _sheet_written(state: State, event: ev.SheetWritten) -> State:
    who, sheet = event.who, event.sheet
    known = state.characters.get(who) or Character(id=who, sheet=sheet, aubaines=sheet.aubaines)
    written = changed(
        known,
        sheet=sheet,
        chosen_stance=known.chosen_stance if known.sheet.stance == sheet.stance else None,
        chosen_side=known.chosen_side if known.sheet.side == sheet.side else "",
        played_by=_named(state, sheet.played_by),
        lent_side="",
    )
    if not event.by_hand:
        written = changed(written, imported=sheet, imported_as=known.imported_as | {sheet.name})
    state = changed(state, characters={**state.characters, who: written})
    return lending_sides(state) if sheet.player else state


def _named(state: State, name: str) -> str | None:
    if not name:
        return None
    return next((c.id for c in state.characters.values() if c.name == name), None)


def lending_sides(state: State) -> State:
    """Whoever is played by another follows that character's name and side, once changed."""
    for character in [each for each in state.characters.values() if each.played_by]:
        if player := state.characters.get(character.played_by or ""):
            sheet, side = character.sheet, _side_lent(state, player)
            if sheet.played_by != player.name:
                sheet = evolve(sheet, played_by=player.name)
            if sheet is not character.sheet or side != character.lent_side:
                state = with_character(state, character.id, sheet=sheet, lent_side=side)
    return state


def _side_lent(state: State, player: Character) -> str:
    """The first side that is given, from this character to whoever plays them, and so on."""
    seen = set()
    while not (side := player.chosen_side or player.sheet.side):
        seen.add(player.id)
        if player.played_by in seen or player.played_by not in state.characters:
            break
        player = state.characters[player.played_by]
    return side


@applies(ev.CounterSet)
def _counter_set(state: State, event: ev.CounterSet) -> State:
    value = bool(event.value) if event.counter == "dead" else event.value
    return with_character(state, event.who, **{event.counter: value})


@applies(ev.Wounded)
def _wounded(state: State, event: ev.Wounded) -> State:
    return with_character(state, event.who, wounds=event.total)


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


@applies(ev.SupplyChanged)
def _supply_changed(state: State, event: ev.SupplyChanged) -> State:
    spent = {**state.characters[event.who].supplies_spent, event.supply: event.most - event.left}
    return with_character(state, event.who, supplies_spent={k: n for k, n in spent.items() if n})


@applies(ev.Unloaded, ev.Reloaded)
def _loading_changed(state: State, event: ev.Unloaded | ev.Reloaded) -> State:
    others = tuple(name for name in state.characters[event.who].unloaded if name != event.weapon)
    unloaded = (*others, event.weapon) if isinstance(event, ev.Unloaded) else others
    return with_character(state, event.who, unloaded=unloaded)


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
