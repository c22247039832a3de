"""Writing sheets, counters and house rules."""

from itertools import count

from attrs import asdict, evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key
from engine.judge.adventures import lay_out_adventure
from engine.judge.draft import Draft, judges
from engine.judge.map.figures import refit
from engine.judge.people import set_potential
from engine.judge.settling import harm
from engine.judge.waiting import wake
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import Character
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.queries.map import side_of
from engine.sheets.edit import edit_sheet


@judges(cmd.Import)
def _import(draft: Draft, command: cmd.Import) -> None:
    known = {match_key(character.name): character.id for character in draft.state.sheets}
    listed = {match_key(sheet.name) for sheet in command.sheets}
    renamed = {
        match_key(name): character.id
        for character in draft.state.sheets
        if character.sheet.player and match_key(character.name) not in listed
        for name in character.imported_as
    }
    for sheet in command.sheets:
        if who := known.get(match_key(sheet.name)):
            _rewrite(draft, who, sheet, by_hand=False)
        elif who := renamed.get(match_key(sheet.name)):
            _rewrite(draft, who, evolve(sheet, name=draft.state.name(who)))
        else:
            _create(draft, sheet, by_hand=False)
    lay_out_adventure(draft, command.scenes)


@judges(cmd.Stock)
def _stock(draft: Draft, command: cmd.Stock) -> None:
    _create(draft, command.sheet or Sheet(name=command.name))


@judges(cmd.New)
def _new(draft: Draft, command: cmd.New) -> None:
    model = draft.character(command.like).sheet if command.like else command.sheet
    model = model or Sheet(name=command.name)
    _create(draft, edit_sheet(model, {**command.fields, "name": command.name}), command.id)


@judges(cmd.Set)
def _set(draft: Draft, command: cmd.Set) -> None:
    for who in (command.person, *command.others):
        _set_one(draft, who, command)


def _set_one(draft: Draft, who: str, command: cmd.Set) -> None:
    character = draft.character(who)
    if command.fields:
        sheet = edit_sheet(character.sheet, command.fields)
        _rewrite(draft, who, sheet)
        if "stance" in command.fields and sheet.stance not in (None, draft.character(who).stance):
            draft.emit(ev.StanceTaken(who, sheet.stance))
    for counter, value in command.counters.items():
        _set_counter(draft, draft.character(who), counter, value)


def _set_counter(draft: Draft, character: Character, counter: str, value: int) -> None:
    who = character.id
    most = {"wounds": draft.state.track(who).total, "potential": character.sheet.potential}
    if value > most.get(counter, value):
        raise Refusal(
            Impossible.COUNTER_TOO_HIGH, who=character.name, counter=counter, most=most[counter]
        )
    match counter:
        case "potential":
            set_potential(draft, who, value)
        case "aubaines":
            draft.emit(ev.AubainesChanged(value - character.aubaines, "granted", who))
        case "hidden":
            draft.emit((ev.Hid if value else ev.Appeared)(draft.lined_up(who).id))
        case "dead" if value:
            harm(draft, who, "death")
        case "dead" | "wounds" | "action_reserve" | "reaction_reserve":
            draft.emit(ev.CounterSet(who, counter, value))


@judges(cmd.SetRules)
def _rule(draft: Draft, command: cmd.SetRules) -> None:
    changes = asdict(command, recurse=False, filter=lambda _, value: value is not None)
    draft.emit(ev.RulesChanged(evolve(draft.state.rules, **changes)))


def _create(
    draft: Draft, sheet: Sheet, wished_id: str | None = None, *, by_hand: bool = True
) -> None:
    state = draft.state
    _name_must_be_free(state, sheet.name)
    if len(state.sheets) >= limits.SHEETS:
        raise Refusal(Impossible.TOO_MANY_SHEETS, most=limits.SHEETS)
    # An id is the first name borne, which keeps the campaign file readable.
    first = wished_id or sheet.name
    ids = (f"{first}~{n}" if n > 1 else first for n in count(1))
    who = next(who for who in ids if who not in state.characters)
    draft.emit(ev.SheetWritten(who, sheet, by_hand))


def _rewrite(draft: Draft, who: str, sheet: Sheet, *, by_hand: bool = True) -> None:
    """Write over a sheet. Its copies follow, except in the fields that were changed on them."""
    old = draft.character(who).sheet
    if match_key(sheet.name) != match_key(old.name):
        _name_must_be_free(draft.state, sheet.name)
    _write(draft, who, sheet, by_hand=by_hand)
    for copy in draft.state.characters.values():
        if copy.origin == who:
            followed = {
                key: value
                for key, value in asdict(sheet, recurse=False).items()
                if getattr(copy.sheet, key) == getattr(old, key) != value and key != "name"
            }
            if followed:
                _write(draft, copy.id, evolve(copy.sheet, **followed), by_hand=by_hand)


def _write(draft: Draft, who: str, sheet: Sheet, *, by_hand: bool) -> None:
    """A weapon that is gone, or no longer needs reloading, does not stay unloaded."""
    reloadable = {weapon.name for weapon in sheet.weapons if weapon.reload is not None}
    character = draft.character(who)
    stale = [name for name in character.unloaded if name not in reloadable]
    draft.emit(ev.SheetWritten(who, sheet, by_hand), *(ev.Reloaded(who, name) for name in stale))
    if side_of(sheet) > side_of(character.sheet):
        refit(draft, who)
    if sheet.player and character.waiting:
        with draft.within(character.scene):
            wake(draft, [who])


def _name_must_be_free(state: State, name: str) -> None:
    folded = match_key(name)
    for character in state.characters.values():
        if match_key(character.name) == folded:
            raise Refusal(Impossible.NAME_TAKEN, who=character.name)
