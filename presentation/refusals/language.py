"""The message for each line that cannot be read."""

from collections.abc import Mapping

from engine.language.faults import Unclear
from engine.language.grammar import Actor
from engine.language.tokens import quote
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import labelled
from presentation.help.usage import param_usage, usage, verb_name
from presentation.refusals.messages import Facts, Message, candidates, filled

_UNKNOWN: Mapping[str, str] = {
    "person": N_("Nobody is called “{typed}”."),
    "sheet": N_("No sheet is called “{typed}”. `new` writes one; `stock` takes one ready-made."),
    "weapon": N_("{owner} has no weapon “{typed}”."),
    "trait": N_("{owner} has no trait “{typed}”."),
    "supply": N_("{owner} has no supply “{typed}”."),
    "plural": N_("No group or side is called “{typed}” here."),
    "state": N_("Nobody has a state “{typed}”."),
    "prepared": N_("No fight called “{typed}” has been prepared."),
    "mark": N_("This map has no mark “{typed}”."),
    "stock": N_("The bestiary has no “{typed}”."),
}


def _unknown(facts: Facts) -> str:
    return filled(_UNKNOWN[facts["what"]], facts)


def _names(facts: Facts) -> str:
    """A near miss is only a guess, so the candidates follow it."""
    guess = candidates(facts) if facts["near"] and len(facts["known"]) > 1 else ""
    return f"{guess} {candidates({'known': facts['known']})}".strip()


def _other_verb(facts: Facts) -> str:
    if facts.get("is_a_name"):
        return filled(N_("Whoever acts is followed by a colon, as in `{typed}: attack`."), facts)
    return candidates(facts)


def _the_sheet(facts: Facts) -> str:
    sheets = facts.get("sheets", [])
    text = N_("For the sheet itself, type `{name} sheet`.")
    return filled(text, {"name": quote(sheets[0])}) if len(sheets) == 1 else ""


def _usage(facts: Facts) -> str:
    if facts.get("near"):
        return candidates(facts)
    return labelled(_("Usage"), usage(facts["verb"])) if "verb" in facts else ""


def _missing(facts: Facts) -> str:
    param = facts["param"]
    needed = _("It needs {what}.").format(what=param_usage(param)) if param else ""
    return f"{needed} {_usage(facts)}".strip()


def _choices(facts: Facts) -> str:
    kind = facts["kind"]
    words = list(kind.words.values() if in_french() else kind.words)
    return candidates({"known": [_("a number"), *words] if kind.number else words})


def _who_acts(facts: Facts) -> str:
    if facts["verb"].actor is Actor.LAST_ROLLER:
        return _("No roll is open.")
    if facts["verb"].actor is Actor.CALLED:
        return _("No call is waiting.")
    return _("Begin with a name, as in `NAME: {verb}`.").format(verb=verb_name(facts["verb"]))


MESSAGES: Mapping[Unclear, Message] = {
    Unclear.LINE_TOO_LONG: Message(
        N_("This line is too long: the limit is {most} characters."), public=True
    ),
    Unclear.UNCLOSED_PHRASE: Message(N_("A quote is never closed: {phrase}"), public=True),
    Unclear.NO_VERB: Message(N_("A verb is missing, such as `attack` or `ask`."), public=True),
    Unclear.UNKNOWN_VERB: Message(N_("“{typed}” is not a command."), _other_verb, public=True),
    Unclear.UNKNOWN_OPTION: Message(N_("`{verb}` has no option “{typed}”."), _usage, public=True),
    Unclear.MISSING_ARGUMENT: Message(N_("`{verb}` is incomplete."), _missing, public=True),
    Unclear.EXTRA_WORD: Message(
        N_("“{typed}” is one word too many. A phrase goes in quotes."), _usage, public=True
    ),
    Unclear.REPEATED: Message(N_("“{typed}” is given twice."), public=True),
    Unclear.NO_ACTOR: Message(N_("Who does this?"), _who_acts, public=True),
    Unclear.AMBIGUOUS_NAME: Message(
        N_("“{typed}” could be more than one name."), candidates, advice=_the_sheet, public=True
    ),
    Unclear.BAD_NAME: Message(N_("A name takes from 1 to {most} characters."), public=True),
    Unclear.BAD_NUMBER: Message(
        N_("“{typed}” needs to be a whole number from {least} to {most}."), public=True
    ),
    Unclear.BAD_CHOICE: Message(N_("“{typed}” is not one of the choices."), _choices, public=True),
    Unclear.BAD_DICE: Message(
        N_("“{typed}” is not a throw: give faces from 1 to 6, as in 4461."), public=True
    ),
    Unclear.BAD_LEVELS: Message(
        N_('Give up to {most} levels with their dice lost, as in "hurt 0, bad 2".')
    ),
    Unclear.NOT_A_STEP: Message(N_("`{verb}` is not a step, so it cannot replace one.")),
    Unclear.GM_VERB: Message(N_("`{verb}` is the GM's command."), public=True),
    Unclear.GM_FIGURE: Message(N_("“{typed}” is for the GM to decide."), public=True),
    Unclear.NOBODY_LEFT: Message(N_("“{typed}” names nobody here."), public=True),
    Unclear.NOBODY_ABLE: Message(
        N_("Nobody in “{typed}” can act: each is out, waiting, skipping, breathing or busy."),
        public=True,
    ),
    Unclear.ONE_PERSON: Message(
        N_("“{typed}” is several people, and this takes one."),
        candidates,
        advice=_the_sheet,
        public=True,
    ),
    Unclear.PARTY_LINED_UP: Message(N_("No player's character is left to line up.")),
    Unclear.NOT_AN_INTENTION: Message(N_("`{verb}` cannot be an intention."), public=True),
    Unclear.INTENDED_DICE: Message(
        N_("An intention holds no dice: give them when it is played."), public=True
    ),
    Unclear.BAD_SUCCESSES: Message(
        N_("“{typed}” needs a count from 0 to {most} for each roll, as in 2 or 2/0/3."), public=True
    ),
    Unclear.BAD_FORMULA: Message(
        N_("“{typed}” is not dice such as 2d6+1: up to {most} dice, of 2 to {sides} sides."),
        public=True,
    ),
    Unclear.BAD_SQUARE: Message(
        N_("“{typed}” is not a square: give a column and a row, as in C4."), public=True
    ),
    Unclear.BAD_RANGES: Message(
        N_("“{typed}” is not three rising distances, short to long, as in 5/10/20.")
    ),
    Unclear.UNKNOWN_NAME: Message(_unknown, _names, public=True),
}
