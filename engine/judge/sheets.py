"""Writing sheets, counters and house rules."""

from collections.abc import Mapping
from itertools import count

from attrs import asdict, evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal, Rule
from engine.base.text import match_key, matching, nearest
from engine.judge.adventures import bring_in_adventure
from engine.judge.draft import Draft, judges
from engine.judge.map.figures import refit
from engine.judge.people import set_potential
from engine.judge.settling import harm
from engine.judge.supplies import telling_loads
from engine.judge.waiting import wake
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import Character
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.queries.map import side_of
from engine.queries.party import players_of
from engine.sheets.changes import as_relative, sheet_once_imported
from engine.sheets.consistency import made_consistent
from engine.sheets.edit import edit_sheet
from engine.sheets.faults import Fault, SheetFault, refusal
from engine.sheets.keys import split_sign


@judges(cmd.Import)
def _import(draft: Draft, command: cmd.Import) -> None:
    before = draft.state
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
            _import_again(draft, who, sheet, sheet.name, whole=command.whole)
        elif who := renamed.get(match_key(sheet.name)):
            _import_again(draft, who, sheet, draft.state.name(who), whole=command.whole)
        else:
            _create(draft, sheet, by_hand=False)
    _follow_players(draft, before)
    bring_in_adventure(draft, command)


def _import_again(draft: Draft, who: str, given: Sheet, name: str, *, whole: bool) -> None:
    character = draft.character(who)
    sheet = evolve(given if whole else sheet_once_imported(character, given), name=name)
    if sheet == given:
        _rewrite(draft, who, sheet, by_hand=False)
        return
    if sheet != character.sheet:
        _rewrite(draft, who, sheet)
    if given != character.imported:
        draft.emit(ev.RosterRead(who, given))


@judges(cmd.Stock)
def _stock(draft: Draft, command: cmd.Stock) -> None:
    # Whoever played it was of another campaign.
    _create(draft, evolve(command.sheet or Sheet(name=command.name), played_by=""))


@judges(cmd.New)
def _new(draft: Draft, command: cmd.New) -> None:
    model = draft.character(command.like).sheet if command.like else command.sheet
    # With no sheet to start from, `size=+3` has nothing to add to.
    fields = as_relative(command.fields) if model else command.fields
    before = draft.state
    sheet = _edited(before, model or Sheet(name=command.name), {**fields, "name": command.name})
    _create(draft, sheet, command.id)
    _follow_players(draft, before)


@judges(cmd.Set)
def _set(draft: Draft, command: cmd.Set) -> None:
    before = draft.state
    for who in (command.person, *command.others):
        _set_one(draft, who, command)
    _follow_players(draft, before)


def _set_one(draft: Draft, who: str, command: cmd.Set) -> None:
    character = draft.character(who)
    if command.fields:
        sheet = _edited(draft.state, character.sheet, as_relative(command.fields))
        _must_keep_the_mask(draft, character, sheet)
        _rewrite(draft, who, sheet)
        if "stance" in command.fields and sheet.stance not in (None, draft.character(who).stance):
            draft.emit(ev.StanceTaken(who, sheet.stance))
    for key, value in command.counters.items():
        counter, sign = split_sign(key)
        if sign:
            value = _moved(draft.character(who), counter, value if sign == "+" else -value)
        _set_counter(draft, draft.character(who), counter, value)


def _must_keep_the_mask(draft: Draft, character: Character, sheet: Sheet) -> None:
    """A player's character goes by their true name, which joining the party must not give away."""
    same_names = (sheet.name, sheet.alias) == (character.name, character.alias)
    betrayed = sheet.player and bool(character.alias) and same_names
    draft.forbid(betrayed, Rule.MASKED_PLAYER, who=character.name, alias=character.alias)


def _edited(state: State, sheet: Sheet, fields: Mapping[str, str]) -> Sheet:
    """`played_by` may be typed as any other name is: by its beginning."""
    sheet = edit_sheet(sheet, fields)
    players = [each for each in state.sheets if each.sheet.player]
    found = matching(sheet.played_by, (each.name for each in players))
    # An id is the name first given, which a correction may since have mended.
    mended = [state.name(who) for who in matching(sheet.played_by, (each.id for each in players))]
    found = found or mended
    return evolve(sheet, played_by=found[0]) if len(found) == 1 else sheet


def _follow_players(draft: Draft, before: State) -> None:
    """Once every sheet is written, since a roster may list the dog ahead of its master.

    Someone who is made an NPC has no seat. Those whom they played stay on the side they had.
    """
    _check_players(draft.state, before)
    for who in [each.id for each in draft.state.characters.values() if each.played_by]:
        character = draft.character(who)
        if character.played_by and not draft.character(character.played_by).sheet.player:
            side = character.sheet.side or before.characters.get(who, character).lent_side
            _rewrite(draft, who, evolve(character.sheet, played_by="", side=side))


def _check_players(state: State, before: State) -> None:
    for character in state.characters.values():
        name, old = character.sheet.played_by, before.characters.get(character.id)
        if not name or (old and old.played_by and old.played_by == character.played_by):
            continue
        player = state.characters.get(character.played_by or "")
        if player is None or not player.sheet.player:
            party = (each.name for each in state.party if each.id != character.id)
            fault = Fault(SheetFault.NO_SUCH_PLAYER, name, tuple(nearest(name, party, 1)))
        elif character.id in players_of(state, player.id):
            fault = Fault(SheetFault.PLAYED_IN_A_CIRCLE, name)
        else:
            continue
        raise refusal([evolve(fault, character=character.name, field="played_by")])


def _moved(character: Character, counter: str, change: int) -> int:
    value: int = getattr(character, counter, 0) + change
    if not 0 <= value <= limits.FIGURE:
        fault = Fault(SheetFault.COMES_TO, str(value).replace("-", "−"), most=limits.FIGURE)
        raise refusal([evolve(fault, character=character.name, field=counter)])
    return value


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
                own = made_consistent(evolve(copy.sheet, **followed))
                _write(draft, copy.id, own, by_hand=by_hand)


def _write(draft: Draft, who: str, sheet: Sheet, *, by_hand: bool) -> None:
    """A weapon that is gone, or no longer needs reloading, does not stay unloaded."""
    # A roster, or the sheet that a copy follows, may name a supply after what is carried by now.
    if twice := next((each.name for each in sheet.supplies if sheet.piece(each.name)), None):
        raise refusal(
            [Fault(SheetFault.SUPPLY_AND_GEAR, twice, field="gear", character=sheet.name)]
        )
    reloadable = {weapon.name for weapon in sheet.weapons if weapon.reload is not None}
    character = draft.character(who)
    stale = [name for name in character.unloaded if name not in reloadable]
    with telling_loads(draft, [who] if character.sheet.attitudes else []):
        draft.emit(ev.SheetWritten(who, sheet, by_hand))
    draft.emit(*(ev.Reloaded(who, name) for name in stale))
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
