"""Each thing that can be wrong with a sheet, a roster or an adventure, with its message."""

from engine.base.refusal import Code, says
from engine.base.text import N_


class SheetFault(Code):
    """The blanks of a message are the fields of a `Fault`."""

    # A field
    UNKNOWN_KEY = says(N_("“{value}” is not a known field."))
    DERIVED_KEY = says(N_("“{value}” is worked out from the size or the trades: leave it out."))
    GIVEN_TWICE = says(N_("“{value}” is given twice: keep only one."))
    NO_NAME = says(N_("A name is needed."))
    TEXT_TOO_LONG = says(N_("“{value}” is too long: the limit is {most} characters."))
    LIST_TOO_LONG = says(N_("This list is too long: the limit is {most} items."))
    NOT_TEXT = says(N_("Text is expected here, not {value}."))
    NOT_A_NUMBER = says(N_("“{value}” is not a number."))
    NOT_WHOLE = says(N_("“{value}” is not a whole number."))
    AMBIGUOUS_NUMBER = says(
        N_("The comma in “{value}” could mark thousands or decimals: leave it out, or use a point.")
    )
    OUT_OF_RANGE = says(N_("“{value}” is out of range: give a number from {least} to {most}."))
    COMES_TO = says(N_("That would come to {value}, and it must stay from {least} to {most}."))
    NOT_ADDABLE = says(N_("This is neither a figure nor a list: set it with a plain =."))
    ALREADY_LISTED = says(
        N_("“{value}” is already listed, with other figures: take it off with -= on the same line.")
    )
    NOT_LISTED = says(N_("“{value}” is not on this list."))
    NOT_A_FLAG = says(N_("“{value}” is neither yes nor no."))
    NOT_AN_ATTITUDE = says(
        N_(
            "“{value}” is not one of the attitudes: "
            "hargne, adresse, élégance, opportunisme, subtilité, discipline."
        )
    )
    NOT_A_SHIELD_SIDE = says(N_("A shield covers front, left or right, not “{value}”."))
    NOT_A_TACTIC = says(N_("“{value}” is not one of the tactics: charge, hunt, shoot, hold."))
    NOT_A_MORALE = says(
        N_("“{value}” is not a morale: write flee or yield, then bloodied, reeling or alone.")
    )
    NO_SUCH_PLAYER = says(N_("“{value}” is not a player's character."))
    PLAYED_IN_A_CIRCLE = says(N_("“{value}” is this character, or is played by them."))
    PLAYERS_ALIAS = says(N_("A player's character takes no alias."))
    NOT_RANKED = says(N_("“{value}” is not a name followed by a number."))
    NOT_A_TALENT = says(
        N_("“{value}” needs an attitude and a rank: write a talent as “dodge (OPP) 2”.")
    )
    NEEDS_AN_ATTITUDE = says(N_("Choose the attitude that “{value}” is rolled with."))
    NEEDS_A_TALENT = says(N_("Choose the talent that “{value}” is wielded with."))
    NOT_AN_OPTION = says(N_("“{value}” is not a weapon's option, such as uses=bolts or reach=2."))
    NOT_A_WEAPON = says(
        N_(
            "“{value}” is not a weapon: give a name, a talent and damage, "
            "as in “axe (strike 2)” or “bow (shoot 1 ranged)”."
        )
    )
    NOT_RANGES = says(
        N_("“{value}” is not three rising distances: write short, medium and long as “5/10/20”.")
    )
    RANGES_UNUSED = says(N_("“{value}” has ranges or a radius, but is not a ranged weapon."))
    NOT_GEAR = says(
        N_("“{value}” is not one piece of gear: write them as “torch x3 0.5kg | gelders x50”.")
    )
    SUPPLY_AND_GEAR = says(N_("“{value}” is already one of this sheet's supplies."))
    NOT_A_REFILL = says(N_("A supply refills each day, fight or turn, not each “{value}”."))
    NO_SUCH_SUPPLY = says(N_("A weapon uses “{value}”, which is not one of this sheet's supplies."))
    BAD_INLINE = says(
        N_("“{value}” cannot be read: check its quotes and brackets, or separate its items with |.")
    )
    NO_SUCH_TALENT = says(N_("“{value}” is not one of this sheet's talents."))
    MISSPELT_TALENT = says(
        N_(
            "A weapon uses “{value}”, "
            "which is not one of this sheet's talents but is very like one."
        )
    )
    # A roster's content
    SAME_NAME = says(N_("“{value}” is already the name of an earlier character."))
    NO_SHEETS = says(N_("This file holds no characters."))
    ROSTER_TOO_LONG = says(N_("A roster holds at most {most} characters: split this one."))
    BAD_TOML = says(N_("This is not valid TOML. Check the quotes, commas and brackets: {value}"))
    TOO_DEEP = says(N_("Tables or lists are nested far deeper than a roster needs."))
    NOT_A_CHARACTER = says(
        N_("“{value}” belongs to no character: begin each one with a [[character]] line.")
    )
    BAD_CSV = says(N_("A cell of this row never ends: look for a quote that is not closed."))
    NO_HEADER = says(
        N_(
            "This is not a roster: it has no [[character]] line (TOML), "
            "no row of headings with a “name” column (spreadsheet), and no “Name: …” line (forum)."
        )
    )
    NO_HEADING = says(
        N_(
            "“{value}” is in a column with no heading: name the column, "
            "or look for a stray separator earlier in the row."
        )
    )
    NO_LABEL = says(N_("“{value}” has no heading on its left: give it one, or clear it."))
    ABOVE_HEADINGS = says(
        N_("This looks like a character, but is above the headings: move them to the top.")
    )
    SPLIT_NUMBER = says(
        N_(
            "This row has more cells than headings. If “{value}” is one number, "
            "write it with a point; if not, remove the last comma of the row."
        )
    )
    ROW_TOO_WIDE = says(N_("This row is too wide: the limit is {most} filled cells."))
    TOO_MANY_FIELDS = says(
        N_("The headings run down a column, over too many rows: the limit is {most}.")
    )
    NOTES_TOO_LONG = says(
        N_("What would go to the notes is too long: the limit is {most} characters.")
    )
    FORMULA_ERROR = says(
        N_("The formula in cell {value} gives an error: mend it, or type the value.")
    )
    FORMULA_UNSAVED = says(
        N_(
            "The formula in cell {value} has no saved result: "
            "open the workbook in a spreadsheet and save it again."
        )
    )
    FAR_CELL = says(
        N_("Cell {value} lies far beyond any roster: clear it, and save the workbook again.")
    )
    # An adventure's scenes
    KEY_MISSING = says(N_("“{value}” is needed here."))
    NOT_A_TABLE = says(N_("“{value}” should be keys and values, between braces."))
    NOT_A_SQUARE = says(N_("“{value}” is not a square: write a column and a row, as in C4."))
    NOT_A_FACING = says(N_("A figure faces north, east, south or west, not “{value}”."))
    BAD_MAP = says("{value}")
    NEEDS_A_MAP = says(N_("This needs a map, and the scene has none."))
    SQUARE_OUTSIDE = says(N_("{value} is off the map, which ends at {last}."))
    SQUARE_BLOCKED = says(
        N_("Nobody can stand on {value}: it is a wall, an obstacle or a shut door.")
    )
    SQUARE_CRAMPED = says(
        N_("A figure of {most} × {most} squares does not fit right of and below {value}.")
    )
    NO_SUCH_SHEET = says(N_("“{value}” has no sheet: give it a [[character]] in this file."))
    PLAYER_IN_SCENE = says(
        N_("“{value}” is a player's character: leave them out, and send them there on the day.")
    )
    PLACED_TWICE = says(
        N_("“{value}” is already placed. For several of a kind, give each one copy = true.")
    )
    SET_IN_PERSON = says(N_("Only a copy takes “set”. For “{value}”, change the sheet itself."))
    TOO_MANY_SCENES = says(N_("An adventure holds at most {most} scenes: split this one."))
    TOO_MANY_FIGURES = says(
        N_("An adventure holds at most {most} figures and marks: split this one.")
    )
    NO_SCENES = says(
        N_("There is no scene with a name to export. Make one, or copy the first under a name.")
    )
    # A roster's file
    ROSTER_MISSING = says(N_("There is no such file."))
    ROSTER_UNREADABLE = says(N_("This file cannot be read ({value})."))
    ROSTER_IS_FOLDER = says(N_("This is a folder: name a roster inside it."))
    ROSTER_IS_SPECIAL = says(N_("This is a pipe or a device: save the roster to a file first."))
    ROSTER_IS_CAMPAIGN = says(
        N_(
            "This is a campaign, not a roster. "
            "To get its sheets, run: aubaine export FILE --format roster"
        )
    )
    ROSTER_IS_WORKBOOK = says(
        N_(
            "This kind of workbook or archive cannot be read: "
            "open it in your spreadsheet and save it as .xlsx, .ods or CSV, with no password."
        )
    )
    ROSTER_IS_JSON = says(
        N_("This is JSON. A roster is TOML, CSV, a workbook, or text with one field a line.")
    )
    WORKBOOK_DAMAGED = says(
        N_("This workbook is damaged or incomplete: download it or save it again.")
    )
    WORKBOOK_TOO_BIG = says(
        N_("This workbook holds over {most} bytes once unpacked: save the roster's tab on its own.")
    )
    ROSTER_NOT_TEXT = says(N_("This is neither plain text nor an .xlsx or .ods workbook."))
    ROSTER_TOO_BIG = says(N_("This file is too big for a roster: the limit is {most} bytes."))
    MIXED_ENCODINGS = says(
        N_(
            "This line is not in UTF-8, unlike the rest: "
            "retype its accents and save the file again."
        )
    )
