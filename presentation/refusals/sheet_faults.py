"""What is wrong with a sheet, a roster or an adventure, one line for each fault."""

from typing import Final

from engine.sheets.faults import FIT_FOR_NOTES, Fault, SheetFault
from engine.sheets.keys import french_key
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import did_you_mean
from presentation.refusals import map_files
from presentation.refusals.messages import Facts, Message

_CAUSES: Final = {
    SheetFault.UNKNOWN_KEY: N_("“{value}” is not a known field."),
    SheetFault.DERIVED_KEY: N_(
        "“{value}” is worked out from the size or the trades: leave it out."
    ),
    SheetFault.GIVEN_TWICE: N_("“{value}” is given twice: keep only one."),
    SheetFault.NO_NAME: N_("A name is needed."),
    SheetFault.TEXT_TOO_LONG: N_("“{value}” is too long: the limit is {most} characters."),
    SheetFault.LIST_TOO_LONG: N_("This list is too long: the limit is {most} items."),
    SheetFault.NOT_TEXT: N_("Text is expected here, not {value}."),
    SheetFault.NOT_A_NUMBER: N_("“{value}” is not a number."),
    SheetFault.NOT_WHOLE: N_("“{value}” is not a whole number."),
    SheetFault.AMBIGUOUS_NUMBER: N_(
        "The comma in “{value}” could mark thousands or decimals: leave it out, or use a point."
    ),
    SheetFault.OUT_OF_RANGE: N_("“{value}” is out of range: give a number from {least} to {most}."),
    SheetFault.NOT_A_FLAG: N_("“{value}” is neither yes nor no."),
    SheetFault.NOT_AN_ATTITUDE: N_(
        "“{value}” is not one of the attitudes: "
        "hargne, adresse, élégance, opportunisme, subtilité, discipline."
    ),
    SheetFault.NOT_A_SHIELD_SIDE: N_("A shield covers front, left or right, not “{value}”."),
    SheetFault.NOT_A_TACTIC: N_("“{value}” is not one of the tactics: charge, hunt, shoot, hold."),
    SheetFault.PLAYERS_ALIAS: N_("A player's character takes no alias."),
    SheetFault.NOT_RANKED: N_("“{value}” is not a name followed by a number."),
    SheetFault.NOT_A_TALENT: N_(
        "“{value}” needs an attitude and a rank: write a talent as “dodge (OPP) 2”."
    ),
    SheetFault.NOT_A_WEAPON: N_(
        "“{value}” is not a weapon: give a name, a talent and damage, "
        "as in “axe (strike 2)” or “bow (shoot 1 ranged)”."
    ),
    SheetFault.NOT_RANGES: N_(
        "“{value}” is not three rising distances: write short, medium and long as “5/10/20”."
    ),
    SheetFault.RANGES_UNUSED: N_("“{value}” has ranges or a radius, but is not a ranged weapon."),
    SheetFault.NOT_A_REFILL: N_("A supply refills each day, fight or turn, not each “{value}”."),
    SheetFault.NO_SUCH_SUPPLY: N_(
        "A weapon uses “{value}”, which is not one of this sheet's supplies."
    ),
    SheetFault.BAD_INLINE: N_(
        "“{value}” cannot be read: check its quotes and brackets, or separate its items with |."
    ),
    SheetFault.NO_SUCH_TALENT: N_("“{value}” is not one of this sheet's talents."),
    SheetFault.MISSPELT_TALENT: N_(
        "A weapon uses “{value}”, which is not one of this sheet's talents but is very like one."
    ),
    SheetFault.SAME_NAME: N_("“{value}” is already the name of an earlier character."),
    SheetFault.NO_SHEETS: N_("This file holds no characters."),
    SheetFault.ROSTER_TOO_LONG: N_("A roster holds at most {most} characters: split this one."),
    SheetFault.BAD_TOML: N_(
        "This is not valid TOML. Check the quotes, commas and brackets: {value}"
    ),
    SheetFault.TOO_DEEP: N_("Tables or lists are nested far deeper than a roster needs."),
    SheetFault.NOT_A_CHARACTER: N_(
        "“{value}” belongs to no character: begin each one with a [[character]] line."
    ),
    SheetFault.BAD_CSV: N_("A cell of this row never ends: look for a quote that is not closed."),
    SheetFault.NO_HEADER: N_(
        "This is not a roster: it has no [[character]] line (TOML), "
        "no row of headings with a “name” column (spreadsheet), and no “Name: …” line (forum)."
    ),
    SheetFault.NO_LABEL: N_("“{value}” has no heading on its left: give it one, or clear it."),
    SheetFault.NO_HEADING: N_(
        "“{value}” is in a column with no heading: name the column, "
        "or look for a stray separator earlier in the row."
    ),
    SheetFault.ABOVE_HEADINGS: N_(
        "This looks like a character, but is above the headings: move them to the top."
    ),
    SheetFault.SPLIT_NUMBER: N_(
        "This row has more cells than headings. If “{value}” is one number, "
        "write it with a point; if not, remove the last comma of the row."
    ),
    SheetFault.ROW_TOO_WIDE: N_("This row is too wide: the limit is {most} filled cells."),
    SheetFault.TOO_MANY_FIELDS: N_(
        "The headings run down a column, over too many rows: the limit is {most}."
    ),
    SheetFault.KEY_MISSING: N_("“{value}” is needed here."),
    SheetFault.NOT_A_TABLE: N_("“{value}” should be keys and values, between braces."),
    SheetFault.NOT_A_SQUARE: N_("“{value}” is not a square: write a column and a row, as in C4."),
    SheetFault.NOT_A_FACING: N_("A figure faces north, east, south or west, not “{value}”."),
    SheetFault.BAD_MAP: "{value}",
    SheetFault.NEEDS_A_MAP: N_("This needs a map, and the scene has none."),
    SheetFault.SQUARE_OUTSIDE: N_("{value} is off the map, which ends at {last}."),
    SheetFault.SQUARE_BLOCKED: N_(
        "Nobody can stand on {value}: it is a wall, an obstacle or a shut door."
    ),
    SheetFault.SQUARE_CRAMPED: N_(
        "A figure of {most} × {most} squares does not fit right of and below {value}."
    ),
    SheetFault.NO_SUCH_SHEET: N_("“{value}” has no sheet: give it a [[character]] in this file."),
    SheetFault.PLAYER_IN_SCENE: N_(
        "“{value}” is a player's character: leave them out, and send them there on the day."
    ),
    SheetFault.PLACED_TWICE: N_(
        "“{value}” is already placed. For several of a kind, give each one copy = true."
    ),
    SheetFault.SET_IN_PERSON: N_(
        "Only a copy takes “set”. For “{value}”, change the sheet itself."
    ),
    SheetFault.TOO_MANY_SCENES: N_("An adventure holds at most {most} scenes: split this one."),
    SheetFault.TOO_MANY_FIGURES: N_(
        "An adventure holds at most {most} figures and marks: split this one."
    ),
    SheetFault.NO_SCENES: N_(
        "There is no scene with a name to export. Make one, or copy the first under a name."
    ),
    SheetFault.ROSTER_MISSING: N_("There is no such file."),
    SheetFault.ROSTER_UNREADABLE: N_("This file cannot be read ({value})."),
    SheetFault.ROSTER_IS_FOLDER: N_("This is a folder: name a roster inside it."),
    SheetFault.ROSTER_IS_SPECIAL: N_(
        "This is a pipe or a device: save the roster to a file first."
    ),
    SheetFault.ROSTER_IS_CAMPAIGN: N_(
        "This is a campaign, not a roster. "
        "To get its sheets, run: aubaine export FILE --format roster"
    ),
    SheetFault.ROSTER_IS_WORKBOOK: N_(
        "This kind of workbook or archive cannot be read: "
        "open it in your spreadsheet and save it as .xlsx, .ods or CSV, with no password."
    ),
    SheetFault.ROSTER_IS_JSON: N_(
        "This is JSON. A roster is TOML, CSV, a workbook, or text with one field a line."
    ),
    SheetFault.WORKBOOK_DAMAGED: N_(
        "This workbook is damaged or incomplete: download it or save it again."
    ),
    SheetFault.WORKBOOK_TOO_BIG: N_(
        "This workbook holds over {most} bytes once unpacked: save the roster's tab on its own."
    ),
    SheetFault.FAR_CELL: N_(
        "Cell {value} lies far beyond any roster: clear it, and save the workbook again."
    ),
    SheetFault.FORMULA_ERROR: N_(
        "The formula in cell {value} gives an error: mend it, or type the value."
    ),
    SheetFault.FORMULA_UNSAVED: N_(
        "The formula in cell {value} has no saved result: "
        "open the workbook in a spreadsheet and save it again."
    ),
    SheetFault.NOTES_TOO_LONG: N_(
        "What would go to the notes is too long: the limit is {most} characters."
    ),
    SheetFault.ROSTER_NOT_TEXT: N_("This is neither plain text nor an .xlsx or .ods workbook."),
    SheetFault.ROSTER_TOO_BIG: N_("This file is too big for a roster: the limit is {most} bytes."),
    SheetFault.MIXED_ENCODINGS: N_(
        "This line is not in UTF-8, unlike the rest: retype its accents and save the file again."
    ),
}


def _lines(facts: Facts) -> str:
    lines = [_line(fault, facts["file"]) for fault in facts["faults"]]
    if facts["more"]:
        lines.append(_("There are more faults: mend these first."))
    return "\n".join(lines)


def _line(fault: Fault, file: str) -> str:
    cause = _(_CAUSES[fault.code]).format(
        value=map_files.cause(fault.of_map) if fault.of_map else fault.value,
        least=fault.least,
        most=fault.most,
        last=fault.last,
    )
    if fault.near:
        cause += " " + did_you_mean(fault.near[0])
    elif fault.code is SheetFault.UNKNOWN_KEY and (fault.row or fault.column):
        cause += " " + _(
            "Head a talent's column as “Dodge (OPP)”, put # before a heading to leave it out, "
            "or import with unknown=notes to keep it in the notes."
        )
    elif fault.code in FIT_FOR_NOTES and (fault.row or fault.column):
        cause += " " + _("Import with unknown=notes to keep it in the notes.")
    # A file's field is as its writer spelt it, but a command's is stored in English.
    field = french_key(fault.field) if in_french() and not file else fault.field
    parts = (
        file,
        _("tab {name}").format(name=fault.tab) if fault.tab else "",
        _("scene {name}").format(name=fault.scene) if fault.scene else "",
        _("line {number}").format(number=fault.line) if fault.line else "",
        _("row {number}").format(number=fault.row) if fault.row else "",
        _("column {letter}").format(letter=fault.column) if fault.column else "",
        fault.character,
        field if fault.field != fault.value else "",
        fault.item if fault.item not in fault.field and fault.item != fault.value else "",
    )
    place = ", ".join(filter(None, parts))
    return _("{place}: {cause}").format(place=place, cause=cause) if place else cause


MESSAGES: Final = dict.fromkeys(_CAUSES, Message(_lines))
