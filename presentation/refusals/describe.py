"""Any refusal as a plain message: why, and what to do instead."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from engine.base.refusal import Impossible, MapImpossible, Refusal, Rule
from engine.base.text import harmless
from engine.history.corrections import Conflict
from engine.importers.maps.faults import MapFault
from engine.judge.intentions import IntentionFault
from engine.language.faults import Unclear
from engine.session.powers import Barred
from engine.sheets.faults import SheetFault
from engine.storage.faults import FileFault
from presentation.base.i18n import N_, _
from presentation.base.spans import listed
from presentation.log.typed import step_line
from presentation.refusals import (
    file_faults,
    forecast,
    impossible,
    language,
    map_files,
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
    IntentionFault: seat.INTENTIONS,
    FileFault: file_faults.MESSAGES,
    SheetFault: sheet_faults.MESSAGES,
    **forecast.BY_KIND,
    MapImpossible: map_refusals.MESSAGES,
    MapFault: map_files.MESSAGES,
}
"""By enum first, since codes of two enums are equal when they are spelt alike."""

SECRET_CODE = "ask_the_gm"
"""What a script at a seat is given in place of a secret refusal's code."""

_ASK_THE_GM = N_("That cannot be done just now. Ask the GM.")
_MOST_CONFLICTS = 10


def describe(refusal: Refusal, *, public: bool = False, to_force: str = "") -> str:
    """The message, which may have several lines. `public` is for the players' eyes.

    `to_force` says how to override a rule, where there is no line to add `force` to.
    """
    message = _message(refusal)
    if public and not message.public:
        return _(message.instead or _ASK_THE_GM)
    if refusal.code is Impossible.CONFLICT:
        return _conflicts(refusal.facts["conflicts"])
    sentences = [message.why(refusal.facts)]
    if not public:
        sentences.append(filled(message.advice, refusal.facts))
        if "intended" in refusal.facts:
            sentences.append(_("The intention stays: `intend` alone clears it."))
        elif refusal.forcible:
            sentences.append(to_force or _("Add `force` to override."))
    return "\n".join(map(harmless, " ".join(filter(None, sentences)).split("\n")))


def code_of(refusal: Refusal, *, public: bool = False) -> str:
    """The stable word that scripts go by."""
    message = _message(refusal)
    return SECRET_CODE if public and not (message.public or message.instead) else refusal.code.value


def conflict_line(conflict: Conflict) -> str:
    why = _message(conflict.refusal).why(conflict.refusal.facts)
    return harmless(f"{step_line(conflict.moment)} — {why}")


def _message(refusal: Refusal) -> Message:
    return MESSAGES.get(type(refusal.code), {}).get(refusal.code) or Message(_ASK_THE_GM)


def _conflicts(conflicts: list[Conflict]) -> str:
    lines = [_("Nothing was changed, because these later steps would no longer stand:")]
    lines += ["  " + conflict_line(conflict) for conflict in conflicts[:_MOST_CONFLICTS]]
    if more := conflicts[_MOST_CONFLICTS:]:
        lines.append("  " + listed((str(conflict.moment.number) for conflict in more), 40))
    lines.append(_("Put `force` after the step's number to keep them as rulings, or drop them."))
    return "\n".join(lines)
