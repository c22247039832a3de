"""The table of a sheet's fields.

A new field is an attribute of `Sheet` and a row here. Rosters, `new` and `set`, the form, the
sheet's page, the phone and the printed sheet all follow.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from attrs import frozen

from engine.base import limits
from engine.base.text import N_
from engine.model.sheet import Sheet
from engine.rules.geometry.footprints import side_for
from engine.sheets import list_kinds, values
from engine.sheets.kinds import Choice, Figure, Flag, Kind, Nerve, Prose, Stance, Weight
from engine.sheets.words import SHIELD_SIDES, TACTICS, Key

BLANK: Final = Sheet(name="")


@frozen
class SheetField:
    key: Key
    kind: Kind
    label: str
    example: str = ""
    """What a form shows while it is empty."""
    public: bool = False
    """Whether players may see it on their own characters."""
    laid_out: bool = False
    """Whether each layout of a sheet has a place for it. If not, it is a labelled line."""

    @property
    def name(self) -> str:
        return self.key.name

    def of(self, sheet: Sheet) -> Any:
        return getattr(sheet, self.name)

    def is_given(self, sheet: Sheet) -> bool:
        return bool(self.of(sheet) != self.of(BLANK))

    def text(self, sheet: Sheet, *, french: bool) -> str:
        """As it would be typed."""
        value = self.of(sheet)
        return "" if value is None else self.kind.text(value, sheet, french=french)


def _row(spellings: str, kind: Kind, label: str, example: str = "", **flags: bool) -> SheetField:
    """`spellings` are the English key, the French, then any others."""
    name, french, *others = spellings.split()
    return SheetField(Key(name, french, tuple(others)), kind, label, example, **flags)


_NAME, _FIGURE = Kind(), Figure()
_SHIELD_SIDE = Choice(SHIELD_SIDES, values.shield_side)
_core = partial(_row, public=True, laid_out=True)

# fmt: off
_ROWS = (
    _row("name nom character personnage", _NAME, N_("Name"), laid_out=True),
    _core("player joueur joueuse PJ PC", Flag(), N_("A player's")),
    _row("played_by joué_par jouée_par", _NAME, N_("Played by"),
         N_("a character whose player also plays this one"), public=True),
    _core("side camp", _NAME, N_("Side"), N_("left empty: players or foes")),
    _row("alias alias public_name nom_public", _NAME, N_("Alias"),
         N_("the only name that the players get, until unmasked")),
    _core("size taille TAI", Figure(1, limits.BOXES), N_("Size (TAI)")),
    _core("move mouvement MOU movement", _FIGURE, N_("Move (MOU)")),
    _core("power puissance PUI", _FIGURE, N_("Power (PUI)")),
    _core("boxes cases", Figure(1, limits.BOXES, lambda sheet: sheet.size),
          N_("Boxes in a level"), N_("left empty: the size")),
    _row("footprint emprise socle", Figure(1, limits.FOOTPRINT, lambda sheet: side_for(sheet.size)),
         N_("Squares across"), N_("left empty: by the size"), public=True),
    _core("fearsome effrayant effrayante", Flag(), N_("Fearsome")),
    _core("stance attitude attitude_privilégiée posture", Stance(), N_("Stance")),
    _core("attitudes attitudes ATT", list_kinds.Attitudes(), N_("Attitudes"),
          N_("HAR ADR ELE OPP SUB DIS, such as 421213; or none")),
    _core("talents talents COM compétences skills", list_kinds.Talents(), N_("Talents"),
          N_("such as: strike (HAR) 3 | dodge (OPP) 2")),
    _core("trades métiers trade métier", list_kinds.Trades(), N_("Trades"),
          N_("such as: soldier 2 | cook 1")),
    _core("mastery maîtrise MAI", _NAME, N_("Mastery (MAI)"),
          N_("a talent: one more die to act")),
    _core("defence défense DEF", _NAME, N_("Defence (DEF)"),
          N_("a talent: one more die to react")),
    _row("defence_bonus bonus_défense defense_bonus bonus_en_défense bonus_de_défense bonus_DEF "
         "DEF_bonus", Figure(most=limits.DICE), N_("Defence bonus"), public=True),
    _core("load charge ENC encombrement", Weight(), N_("Load"),
          N_("kilograms, besides the gear")),
    _core("armour armure armor prot protection", _FIGURE, N_("Armour")),
    _core("shield bouclier", _FIGURE, N_("Shield")),
    _core("shield_side côté_bouclier côté_du_bouclier", _SHIELD_SIDE, N_("Shield's side")),
    _core("weapons armes weapon arme", list_kinds.Weapons(), N_("Weapons"),
          N_("such as: axe (strike 2) | bow (shoot 1 ranged)")),
    _core("supplies ressources supply ressource provisions munitions", list_kinds.Supplies(),
          N_("Supplies"), N_("such as: bolts 6 | potion 1/day")),
    _core("gear équipement equipment inventory inventaire matériel", list_kinds.Belongings(),
          N_("Gear"), N_("such as: rope 2kg | gelders x50")),
    _row("tactic tactique tactics", Choice(TACTICS, values.tactic), N_("Tactic"),
         public=True),
    _row("morale moral", Nerve(), N_("Morale"), N_("such as: yield alone, or flee reeling")),
    _core("traits traits trait", list_kinds.Traits(), N_("Traits"),
          N_("such as: Stubborn | Keen eyes")),
    _core("aubaines aubaines aubaine", _FIGURE, N_("Aubaines")),
    _core("motivation motivation", Prose(), N_("Motivation")),
    _row("notes notes note", Prose(), N_("Notes"), laid_out=True),
)
# fmt: on

FIELDS: Final[Mapping[str, SheetField]] = {row.name: row for row in _ROWS}
"""By English key, in the order of a form."""
