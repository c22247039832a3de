"""Why a line could not be read."""

from collections.abc import Mapping

from engine.base.refusal import Code, Detail, Facts, says, when
from engine.base.text import N_

_UNKNOWN: Mapping[str, str] = {
    "person": N_("Nobody is called “{typed}”."),
    "sheet": N_("No sheet is called “{typed}”. `new` writes one; `stock` takes one ready-made."),
    "weapon": N_("{owner} has no weapon “{typed}”."),
    "trait": N_("{owner} has no trait “{typed}”."),
    "supply": N_("{owner} has no supply or gear “{typed}”."),
    "plural": N_("No group or side is called “{typed}” here."),
    "state": N_("Nobody has a state “{typed}”."),
    "prepared": N_("No fight called “{typed}” has been prepared."),
    "mark": N_("This map has no mark “{typed}”."),
    "clock": N_("There is no clock “{typed}”."),
    "stock": N_("The bestiary has no “{typed}”."),
}
_THE_SHEET = when("sheet", N_("For the sheet itself, type `{sheet} sheet`."))


def _who_acts(facts: Facts) -> str:
    return {"roll": N_("No roll is open."), "call": N_("No call is waiting.")}.get(
        getattr(facts["verb"].makes, "answers", ""), N_("Begin with a name, as in `NAME: {verb}`.")
    )


class Unclear(Code):
    LINE_TOO_LONG = says(N_("This line is too long: the limit is {most} characters."), public=True)
    UNCLOSED_PHRASE = says(N_("A quote is never closed: {phrase}"), public=True)
    NO_VERB = says(N_("A verb is missing, such as `attack` or `ask`."), public=True)
    UNKNOWN_VERB = says(
        N_("“{typed}” is not a command."),
        when(
            "is_a_name",
            N_("Whoever acts is followed by a colon, as in `{typed}: attack`."),
            Detail.CANDIDATES,
        ),
        public=True,
    )
    UNKNOWN_OPTION = says(N_("`{verb}` has no option “{typed}”."), Detail.USAGE, public=True)
    MISSING_ARGUMENT = says(N_("`{verb}` is incomplete."), Detail.MISSING_PARAM, public=True)
    EXTRA_WORD = says(
        N_("“{typed}” is one word too many. A phrase goes in quotes."),
        Detail.USAGE,
        public=True,
    )
    REPEATED = says(N_("“{typed}” is given twice."), public=True)
    NO_ACTOR = says(N_("Who does this?"), _who_acts, public=True)
    UNKNOWN_NAME = says(
        lambda facts: _UNKNOWN[facts["what"]], Detail.GUESS_AND_CANDIDATES, public=True
    )
    AMBIGUOUS_NAME = says(
        N_("“{typed}” could be more than one name."),
        Detail.CANDIDATES,
        advice=_THE_SHEET,
        spelt={"sheet": "typed"},
        public=True,
    )
    BAD_NAME = says(N_("A name takes from 1 to {most} characters."), public=True)
    BAD_NUMBER = says(
        N_("“{typed}” needs to be a whole number from {least} to {most}."), public=True
    )
    BAD_CHOICE = says(N_("“{typed}” is not one of the choices."), Detail.CHOICES, public=True)
    BAD_DICE = says(
        N_("“{typed}” is not a throw: give faces from 1 to 6, as in 4461."), public=True
    )
    BAD_LEVELS = says(N_('Give up to {most} levels with their dice lost, as in "hurt 0, bad 2".'))
    NOT_A_STEP = says(N_("`{verb}` is not a step, so it cannot be put in the past."))
    GM_VERB = says(N_("`{verb}` is the GM's command."), public=True)
    GM_FIGURE = says(N_("“{typed}” is for the GM to decide."), public=True)
    NOBODY_LEFT = says(N_("“{typed}” names nobody here."), public=True)
    NOBODY_ABLE = says(
        N_("Nobody in “{typed}” can act: each is out, waiting, skipping, breathing or busy."),
        public=True,
    )
    ONE_PERSON = says(
        N_("“{typed}” is several people, and this takes one."),
        Detail.CANDIDATES,
        advice=_THE_SHEET,
        spelt={"sheet": "typed"},
        public=True,
    )
    PARTY_LINED_UP = says(N_("No player's character is left to line up."))
    NOT_AN_INTENTION = says(N_("`{verb}` cannot be an intention."), public=True)
    INTENDED_DICE = says(
        N_("An intention holds no dice: give them when it is played."), public=True
    )
    BAD_SUCCESSES = says(
        N_("“{typed}” needs a count from 0 to {most} for each roll, as in 2 or 2/0/3."),
        public=True,
    )
    BAD_FORMULA = says(
        N_("“{typed}” is not dice such as 2d6+1: up to {most} dice, of 2 to {sides} sides."),
        public=True,
    )
    BAD_SQUARE = says(
        N_("“{typed}” is not a square: give a column and a row, as in C4."), public=True
    )
    AREA_SPREAD = says(N_("`spread` deals targets among attackers, and a square is no target."))
    OPTION_OR_SHEET = says(
        N_("“{typed}” could be an option, or the sheet {sheet}."),
        advice=N_("Put the sheet's name in quotes, or write the option as `{option}`."),
    )
    BAD_RANGES = says(N_("“{typed}” is not three rising distances, short to long, as in 5/10/20."))
