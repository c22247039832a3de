"""Any refusal as a plain message: why, and what to do instead."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from engine.analysis.forecast.faults import ForecastFault
from engine.base.refusal import Impossible, Refusal, Rule
from engine.base.text import harmless
from engine.history.corrections import Conflict
from engine.language.faults import Unclear
from engine.rules.odds import OddsFault
from engine.session.barred import Barred
from engine.sheets.faults import SheetFault
from engine.storage.faults import FileFault
from presentation import odds
from presentation.base.i18n import _
from presentation.base.spans import listed
from presentation.log.typed import step_line
from presentation.refusals import (
    file_faults,
    forecast,
    impossible,
    language,
    rules,
    seat,
    sheet_faults,
)
from presentation.refusals import map as map_refusals
from presentation.refusals.messages import Message, filled

MESSAGES: Mapping[type[StrEnum], Mapping[Any, Message]] = {
    Rule: rules.MESSAGES,
    Impossible: impossible.MESSAGES,
    Unclear: language.MESSAGES,
    Barred: seat.MESSAGES,
    ForecastFault: forecast.MESSAGES,
    **map_refusals.MESSAGES,
}
"""By enum first, since codes of two enums are equal when they are spelt alike."""

SECRET_CODE = "ask_the_gm"
"""What a script at a seat is given in place of a secret refusal's code."""

_MOST_CONFLICTS = 10
_FILE_SECRETS = (FileFault.DAMAGED, FileFault.NEWER_ENTRY, FileFault.UNSTORABLE)
"""Their messages quote the file."""


def describe(refusal: Refusal, *, public: bool = False, to_force: str = "") -> str:
    """The message, which may have several lines. `public` is for the players' eyes.

    `to_force` says how to override a rule, where there is no line to add `force` to.
    """
    if public and _is_secret(refusal.code):
        return _("That cannot be done just now. Ask the GM.")
    match refusal.code:
        case FileFault() if public and refusal.code in _FILE_SECRETS:
            return _("The campaign's file cannot be used just now. Tell the GM.")
        case FileFault():
            return file_faults.describe_fault(refusal)
        case SheetFault():
            return sheet_faults.describe_fault(refusal)
        case OddsFault():
            return odds.describe_fault(refusal)
        case Impossible.CONFLICT:
            return _conflicts(refusal.facts["conflicts"])
    sentences = [_cause(refusal)]
    if not public:
        sentences.append(filled(_message(refusal).advice, refusal.facts))
        if refusal.forcible:
            sentences.append(to_force or _("Add `force` to override."))
    return harmless(" ".join(filter(None, sentences)))


def code_of(refusal: Refusal, *, public: bool = False) -> str:
    """The stable word that scripts go by."""
    return SECRET_CODE if public and _is_secret(refusal.code) else refusal.code.value


def conflict_line(conflict: Conflict) -> str:
    return harmless(f"{step_line(conflict.moment)} — {_cause(conflict.refusal)}")


def _is_secret(code: StrEnum) -> bool:
    if isinstance(code, FileFault | OddsFault):
        return False
    message = MESSAGES.get(type(code), {}).get(code)
    return not (message and message.public)


def _message(refusal: Refusal) -> Message:
    return MESSAGES[type(refusal.code)][refusal.code]


def _cause(refusal: Refusal) -> str:
    if isinstance(refusal.code, SheetFault):
        return sheet_faults.describe_fault(refusal)
    message = _message(refusal)
    sentences = (filled(wording, refusal.facts) for wording in (message.cause, message.detail))
    return " ".join(filter(None, sentences))


def _conflicts(conflicts: list[Conflict]) -> str:
    lines = [_("Nothing was changed, because these later steps would no longer stand:")]
    lines += ["  " + conflict_line(conflict) for conflict in conflicts[:_MOST_CONFLICTS]]
    if more := conflicts[_MOST_CONFLICTS:]:
        lines.append("  " + listed((str(conflict.moment.number) for conflict in more), 40))
    lines.append(_("Put `force` after the step's number to keep them as rulings, or drop them."))
    return "\n".join(lines)
