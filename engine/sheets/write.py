"""A sheet written out again, in forms that read back to the same sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import asdict

from engine.model.sheet import Sheet, Supply, Weapon
from engine.rules.attitudes import Attitude
from engine.sheets import lists
from engine.sheets.faults import Unfit
from engine.sheets.keys import KEYS, REFILLS, SHIELD_SIDES, TACTICS, WEAPON_KEYS
from engine.sheets.weapons import OPTIONS, weapons


def sheet_as_table(sheet: Sheet) -> dict[str, Any]:
    """The fields that are not at their default, as TOML values."""
    fields, blank = asdict(sheet, recurse=False), asdict(Sheet(name=""), recurse=False)
    talents: dict[str, dict[str, int]] = {}
    for talent in sheet.talents:
        talents.setdefault(talent.attitude.value, {})[talent.name] = talent.rank
    plain = {
        "stance": str(sheet.stance),
        "attitudes": {attitude.value: dice for attitude, dice in sheet.attitudes.items()},
        "talents": talents,
        "load": int(sheet.load) if sheet.load == int(sheet.load) else sheet.load,
        "weapons": [_weapon_table(weapon) for weapon in sheet.weapons],
        "supplies": {each.name: _count(each) if each.per else each.most for each in sheet.supplies},
        "traits": list(sheet.traits),
    }
    return {key: plain.get(key, value) for key, value in fields.items() if value != blank[key]}


def sheet_as_text(sheet: Sheet, *, french: bool = False) -> dict[str, str]:
    """Each of `KEYS` as it would be typed. The keys stay in English."""
    table = sheet_as_table(sheet)

    def listed(key: str, items: list[str], read: Callable[[str], object], wanted: object) -> str:
        """Falls back on TOML where a name holds something that the short form would misread."""
        short = " | ".join(items)
        try:
            if read(short) == wanted:
                return short
        except Unfit:
            pass
        from engine.sheets.toml import inline

        return inline(table[key])

    talents = [f"{t.name} ({t.attitude.short}) {t.rank}" for t in sheet.talents]
    trades = [f"{name} {rank}" for name, rank in sheet.trades.items()]
    phrases = [_weapon(weapon, french) for weapon in sheet.weapons]
    supplies = [f"{each.name} {_count(each, french)}" for each in sheet.supplies]
    no, yes = ("non", "oui") if french else ("no", "yes")
    texts = {
        "player": yes if sheet.player else no,
        "fearsome": yes if sheet.fearsome else no,
        "shield_side": SHIELD_SIDES[sheet.shield_side] if french else sheet.shield_side,
        "tactic": TACTICS[sheet.tactic] if french and sheet.tactic else sheet.tactic or "",
        "boxes": str(sheet.boxes or ""),
        "footprint": str(sheet.footprint or ""),
        "stance": sheet.stance.french if sheet.stance else "",
        **{each.value: str(sheet.dice_in(each) or "") for each in Attitude},
        "talents": listed("talents", talents, lists.talents, list(sheet.talents)),
        "trades": listed("trades", trades, lists.trades, sheet.trades),
        "load": str(table.get("load", 0)),
        "weapons": listed(
            "weapons", phrases, partial(weapons, is_talent=sheet.talent), sheet.weapons
        ),
        "supplies": listed("supplies", supplies, lists.supplies, sheet.supplies),
        "traits": listed("traits", list(sheet.traits), lists.traits, sheet.traits),
    }
    names = (key.name for key in KEYS)
    return {name: texts[name] if name in texts else str(getattr(sheet, name)) for name in names}


def _count(supply: Supply, french: bool = False) -> str:
    if supply.per is None:
        return str(supply.most)
    return f"{supply.most}/{REFILLS[supply.per] if french else supply.per}"


def _weapon_table(weapon: Weapon) -> dict[str, Any]:
    table = asdict(weapon, filter=lambda field, value: value != field.default)
    return table | ({"ranges": list(weapon.ranges)} if weapon.ranges else {})


def _weapon(weapon: Weapon, french: bool) -> str:
    # `distance` reads well in both languages.
    words = [weapon.talent, str(weapon.damage), *["distance"] * weapon.ranged]
    table = _weapon_table(weapon)
    for key in WEAPON_KEYS:
        if key.name in OPTIONS and key.name in table:
            value = "/".join(map(str, table["ranges"])) if key.name == "ranges" else table[key.name]
            words.append(f"{key.french if french else key.name}={value}")
    return f"{weapon.name} ({' '.join(words)})"
