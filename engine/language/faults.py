"""Why a line could not be read."""

from enum import StrEnum, auto


class Unclear(StrEnum):
    LINE_TOO_LONG = auto()
    UNCLOSED_PHRASE = auto()
    NO_VERB = auto()
    UNKNOWN_VERB = auto()
    UNKNOWN_OPTION = auto()
    MISSING_ARGUMENT = auto()
    EXTRA_WORD = auto()
    REPEATED = auto()
    NO_ACTOR = auto()
    UNKNOWN_NAME = auto()
    AMBIGUOUS_NAME = auto()
    BAD_NAME = auto()
    BAD_NUMBER = auto()
    BAD_CHOICE = auto()
    BAD_DICE = auto()
    BAD_LEVELS = auto()
    NOT_A_STEP = auto()
    GM_VERB = auto()
    GM_FIGURE = auto()
    NOBODY_LEFT = auto()
    NOBODY_ABLE = auto()
    ONE_PERSON = auto()
    BAD_SUCCESSES = auto()
    BAD_FORMULA = auto()
    BAD_SQUARE = auto()
    BAD_RANGES = auto()
