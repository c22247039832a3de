"""Writing fields onto a sheet. Rosters, the prompt and the form all come through here."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, NamedTuple

from attrs import evolve

from engine.base import limits
from engine.base.text import match_key, nearest, spelt_as_known
from engine.model.sheet import MOST_OF_ONE, Gear, Sheet, Talent, Weapon
from engine.rules.attitudes import Attitude
from engine.rules.dice import TOP_RANK
from engine.sheets import gear, lists, values
from engine.sheets.consistency import inconsistencies
from engine.sheets.faults import MOST_FAULTS, Fault, SheetFault, Unfit, excerpt, refusal
from engine.sheets.fields import BLANK, FIELDS
from engine.sheets.items import check_count
from engine.sheets.keys import canonical_key, is_derived, key_names, split_sign
from engine.sheets.kinds import Figure, Kind
from engine.sheets.list_kinds import ListKind
from engine.sheets.words import split_brackets

_ORDER: Final = tuple(Attitude)


class _Given(NamedTuple):
    typed: str
    """The key, less its sign."""
    sign: str
    value: object

    @property
    def key(self) -> str | None:
        return canonical_key(self.typed)


def edit_sheet(sheet: Sheet, fields: Mapping[str, str]) -> Sheet:
    """The sheet with these fields written, or a refusal with every fault.

    "" resets a field. A key that ends in `+` adds, and one that ends in `-` takes away.
    """
    edited, faults = _edited(sheet, (_Given(*split_sign(key), fields[key]) for key in fields))
    if faults:
        raise refusal(faults)
    return edited


def write_fields(sheet: Sheet, fields: Iterable[tuple[str, object]]) -> tuple[Sheet, list[Fault]]:
    """The sheet with those of a file's fields that could be read, and the faults of the others."""
    return _edited(sheet, (_Given(key, "", value) for key, value in fields))


def _edited(sheet: Sheet, fields: Iterable[_Given]) -> tuple[Sheet, list[Fault]]:
    draft = _Draft(sheet)
    for given in sorted(fields, key=_turn):
        if len(draft.faults) > MOST_FAULTS:
            break
        draft.write(given)
    draft.finish(sheet)
    character = excerpt(draft.sheet.name)
    return draft.sheet, [evolve(fault, character=character) for fault in draft.faults]


def unknown_key(typed: str, talents: Iterable[str] = ()) -> Fault:
    if is_derived(typed):
        return Fault(SheetFault.DERIVED_KEY, excerpt(typed))
    name, under = split_brackets(typed)
    if under and canonical_key(name) is None:
        return values.not_an_attitude(under)
    near = nearest(name or typed, [*key_names(), *talents], 1)
    return Fault(SheetFault.UNKNOWN_KEY, excerpt(typed), tuple(near))


def canonical(sheet: Sheet) -> Sheet:
    """The sheet in its one form: in order, with nothing at 0, and one spelling of each name."""
    used = {match_key(each.uses) for each in sheet.weapons if not sheet.supply(each.uses)}
    return evolve(
        sheet,
        player=sheet.player or bool(sheet.played_by),
        attitudes={each: sheet.dice_in(each) for each in Attitude if sheet.dice_in(each)},
        talents=tuple(sorted((each for each in sheet.talents if each.rank), key=_talent_order)),
        trades={name: rank for name, rank in sheet.trades.items() if rank},
        mastery=_talent_spelling(sheet, sheet.mastery),
        defence=_talent_spelling(sheet, sheet.defence),
        weapons=tuple(_respelt(sheet, weapon) for weapon in sheet.weapons),
        gear=tuple(each for each in sheet.gear if each.count or match_key(each.name) in used),
    )


def _turn(given: _Given) -> tuple[int, int]:
    """A field's rank in the order of writing, which makes the order of typing irrelevant.

    A whole list comes before its parts, and the talents before whatever may name one. Within a
    rank, a field is set, then taken from, then added to.
    """
    key = given.key
    if key is None or key == "weapons" or key.startswith("talent."):
        depth = 3
    else:
        depth = 1 if key in _ORDER else min(key.count("."), 2)
    return depth, ("", "-", "+").index(given.sign)


class _Draft:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.faults: list[Fault] = []
        self._written: set[str] = set()
        self._spelt: dict[str, str] = {}
        """How each key was typed."""
        self._ranked: set[str] = set()
        """The talents given a rank so far."""
        self._untrained: set[str] = set()
        """Those listed at rank 0, which shows that a weapon's is no slip."""
        self._unread: set[str] = set()
        """The fields that had a fault."""

    def write(self, given: _Given) -> None:
        key, shown = given.key, excerpt(given.typed)
        try:
            if key is None or key.startswith("talent."):
                key = self._item_key(key.removeprefix("talent.") if key else given.typed)
            if match_key(key) + given.sign in self._written:
                raise Unfit(Fault(SheetFault.GIVEN_TWICE, shown))
            self._written.add(match_key(key) + given.sign)
            self._spelt[key] = shown
            self.sheet = evolve(self.sheet, **self._changes(key, given))
        except Unfit as unfit:
            self.faults += [evolve(fault, field=shown) for fault in unfit.faults]
            self._unread.add((key or "").partition(".")[0])

    def finish(self, before: Sheet) -> None:
        """Checks what refers to the sheet's lists. What was amiss already is no fault of this."""
        sheet = self.sheet
        if "player" in self._spelt and "played_by" not in self._spelt and not sheet.player:
            sheet = evolve(sheet, played_by="")
        # A weapon's last arrow leaves the list, and the weapon stays.
        empty = tuple(evolve(each, count=0) for each in before.gear if not sheet.piece(each.name))
        self.sheet = canonical(evolve(sheet, gear=sheet.gear + empty))
        old = set(inconsistencies(before))
        for fault in inconsistencies(self.sheet, self._unread):
            is_doubt = fault.code is SheetFault.MISSPELT_TALENT
            is_meant = is_doubt and match_key(fault.value) in self._untrained
            if fault not in old and not is_meant:
                self.faults.append(evolve(fault, field=self._spelt.get(fault.field, fault.field)))

    def _item_key(self, name: str) -> str:
        """The key of a talent or a trade that the sheet has."""
        sheet = self.sheet
        if talent := sheet.talent(name[: limits.LINE]):
            return f"talents.{talent.attitude}.{talent.name}"
        if trade := spelt_as_known(name[: limits.LINE], sheet.trades):
            return f"trades.{trade}"
        raise Unfit(unknown_key(name, [*(each.name for each in sheet.talents), *sheet.trades]))

    def _changes(self, key: str, given: _Given) -> dict[str, Any]:
        sheet = self.sheet
        group, _, part = key.partition(".")
        if key in _ORDER:
            dice = self._figure(sheet.dice_in(Attitude(key)), given, limits.DICE)
            return {"attitudes": {**sheet.attitudes, **lists.attitudes({key: dice})}}
        if group == "talents" and (part or not given.sign):
            return {"talents": self._talents(part, given)}
        if part:
            return {group: self._with_item(group, part, given)}
        field = FIELDS[key]
        if given.sign:
            return {key: self._moved(field.kind, field.of(sheet), given)}
        if values.is_blank(given.value) and key != "name":
            return {key: field.of(BLANK)}
        return {key: field.kind.read(given.value, sheet)}

    def _moved(self, kind: Kind, value: Any, given: _Given) -> Any:
        move = kind.plus if given.sign == "+" else kind.minus
        return move(value, given.value, self.sheet)

    def _figure(self, held: int, given: _Given, most: int = limits.FIGURE) -> object:
        """What is typed or, after a sign, what that makes of the figure held."""
        return self._moved(Figure(most=most), held, given) if given.sign else given.value

    def _with_item(self, group: str, name: str, given: _Given) -> Any:
        """Trades, supplies or gear, with one added, changed, or removed by an empty value."""
        kind = FIELDS[group].kind
        assert isinstance(kind, ListKind)
        held = kind.by_name(FIELDS[group].of(self.sheet))
        known = held.get(match_key(name))
        if values.is_blank(given.value) and not given.sign:
            held.pop(match_key(name), None)
        else:
            read = {"trades": self._trade, "supplies": self._supply, "gear": self._piece}[group]
            held[match_key(name)] = read(kind.name_of(known) if known else name, given)
        check_count(len(held), kind.most)
        return kind.holding(held.values())

    def _trade(self, name: str, given: _Given) -> Any:
        return lists.trade((name, self._figure(self.sheet.trades.get(name, 0), given)))

    def _supply(self, name: str, given: _Given) -> Any:
        known = self.sheet.supply(name)
        supply = lists.supply((name, self._figure(known.most if known else 0, given)))
        return evolve(supply, per=known.per) if known and given.sign else supply

    def _piece(self, name: str, given: _Given) -> Any:
        # A heading may be in capitals.
        known = self.sheet.piece(name) or Gear(name.lower() if name.isupper() else name, 0)
        piece = gear.piece((known.name, self._figure(known.count, given, MOST_OF_ONE)))
        return evolve(piece, kg=piece.kg or known.kg)

    def _talents(self, part: str, given: _Given) -> tuple[Talent, ...]:
        sheet = self.sheet
        under, _, name = part.partition(".")
        attitude = Attitude(under) if under else None
        if name:
            known = sheet.talent(name)
            rank = self._figure(known.rank if known else 0, given, TOP_RANK)
            one = lists.talent((name, rank), attitude)
            listed = [evolve(one, name=known.name) if known else one]
        elif given.sign:
            raise Unfit(Fault(SheetFault.NOT_ADDABLE))
        else:
            listed = lists.talents(given.value, attitude, sheet.talent)

        def replaced(talent: Talent) -> bool:
            named = not name or match_key(talent.name) == match_key(listed[0].name)
            return named and attitude in (None, talent.attitude)

        kept = {match_key(each.name): each for each in sheet.talents if not replaced(each)}
        for talent in listed:
            if talent.rank and match_key(talent.name) in self._ranked:
                raise Unfit(Fault(SheetFault.GIVEN_TWICE, talent.name))
            if talent.rank:
                self._ranked.add(match_key(talent.name))
                kept[match_key(talent.name)] = talent
            else:
                self._untrained.add(match_key(talent.name))
        check_count(len(kept))
        return tuple(kept.values())


def _talent_spelling(sheet: Sheet, name: str) -> str:
    talent = sheet.talent(name)
    return talent.name if talent else name


def _respelt(sheet: Sheet, weapon: Weapon) -> Weapon:
    used = weapon.uses and (sheet.supply(weapon.uses) or sheet.piece(weapon.uses))
    uses = used.name if used else weapon.uses
    return evolve(weapon, talent=_talent_spelling(sheet, weapon.talent), uses=uses)


def _talent_order(talent: Talent) -> tuple[int, str]:
    return _ORDER.index(talent.attitude), match_key(talent.name)
