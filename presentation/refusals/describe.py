"""Any refusal as a plain message: why, and what to do instead."""

from engine.base.refusal import Impossible, Refusal
from engine.base.text import harmless
from engine.history.corrections import Conflict
from engine.sheets.faults import SheetFault
from presentation.base.i18n import N_, _
from presentation.base.spans import listed
from presentation.log.typed import step_line
from presentation.refusals.messages import filled, why
from presentation.refusals.sheet_faults import fault_lines

SECRET_CODE = "ask_the_gm"
"""What a script at a seat is given in place of a secret refusal's code."""

_ASK_THE_GM = N_("That cannot be done just now. Ask the GM.")
_MOST_CONFLICTS = 10


def describe(refusal: Refusal, *, public: bool = False, to_force: str = "") -> str:
    """The message, which may have several lines. `public` is for the players' eyes.

    `to_force` says how to override a rule, where there is no line to add `force` to.
    """
    message = refusal.code.message
    if public and not message.public:
        return _(message.instead or _ASK_THE_GM)
    if refusal.code is Impossible.CONFLICT:
        conflicts = _conflict_lines(refusal.facts["conflicts"])
        return "\n".join([why(refusal), *conflicts, filled(message.advice, refusal)])
    sentences = [_cause(refusal)]
    if not public:
        sentences.append(filled(message.advice, refusal))
        if "intended" in refusal.facts:
            sentences.append(_("The intention stays: `intend` alone clears it."))
        elif refusal.forcible:
            sentences.append(to_force or _("Add `force` to override."))
    return "\n".join(map(harmless, " ".join(filter(None, sentences)).split("\n")))


def code_of(refusal: Refusal, *, public: bool = False) -> str:
    """The stable word that scripts go by."""
    message = refusal.code.message
    return SECRET_CODE if public and not (message.public or message.instead) else refusal.code.value


def conflict_line(conflict: Conflict) -> str:
    return harmless(f"{step_line(conflict.moment)} — {_cause(conflict.refusal)}")


def _cause(refusal: Refusal) -> str:
    """A sheet's refusal holds many faults, and tells each on a line."""
    return fault_lines(refusal.facts) if isinstance(refusal.code, SheetFault) else why(refusal)


def _conflict_lines(conflicts: list[Conflict]) -> list[str]:
    lines = ["  " + conflict_line(conflict) for conflict in conflicts[:_MOST_CONFLICTS]]
    if more := conflicts[_MOST_CONFLICTS:]:
        lines.append("  " + listed((str(conflict.moment.number) for conflict in more), 40))
    return lines
