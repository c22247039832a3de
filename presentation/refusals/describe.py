"""Any refusal as a plain message: why, and what to do instead."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.base.refusal import Impossible, Refusal, Rule
from engine.base.text import harmless
from engine.history.corrections import Conflict
from engine.history.timeline import Moment
from engine.language.faults import Unclear
from engine.language.grammar import Verb
from engine.rules.attitudes import Attitude
from engine.rules.odds import OddsFault
from engine.session.seat import Barred
from engine.sheets.faults import SheetFault
from engine.storage.faults import FileFault
from presentation import odds
from presentation.base.i18n import _, in_french
from presentation.base.spans import did_you_mean, labelled, listed
from presentation.help.usage import param_usage, usage, verb_name
from presentation.log.rolls import dice_count, pool_text
from presentation.log.story import typed_line
from presentation.refusals import file_faults, sheet_faults
from presentation.refusals.texts import CAUSES, GM_ADVICE, UNKNOWN

_MOST_CONFLICTS = 10


def describe(refusal: Refusal, *, public: bool = False) -> str:
    """`public` leaves out what only the GM may know or do. There may be several lines."""
    match refusal.code:
        case FileFault.DAMAGED | FileFault.NEWER_ENTRY | FileFault.UNSTORABLE if public:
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
    if not public and refusal.code in GM_ADVICE:
        sentences.append(_(GM_ADVICE[refusal.code]).format(**_spelt(refusal.facts)))
    if not public and refusal.forcible:
        sentences.append(_("Add `force` to override."))
    return harmless(" ".join(sentences))


def step_line(moment: Moment) -> str:
    return f"{moment.number} {typed_line(moment)}"


def conflict_line(conflict: Conflict) -> str:
    return harmless(f"{step_line(conflict.moment)} — {_cause(conflict.refusal)}")


def _conflicts(conflicts: list[Conflict]) -> str:
    lines = [_("Nothing was changed, because these later steps would no longer stand:")]
    lines += ["  " + conflict_line(conflict) for conflict in conflicts[:_MOST_CONFLICTS]]
    if more := conflicts[_MOST_CONFLICTS:]:
        lines.append("  " + listed((str(conflict.moment.number) for conflict in more), 40))
    lines.append(_("Put `force` after the step's number to keep them as rulings, or drop them."))
    return "\n".join(lines)


def _cause(refusal: Refusal) -> str:
    if isinstance(refusal.code, SheetFault):
        return sheet_faults.describe_fault(refusal)
    facts = refusal.facts
    template = (
        UNKNOWN[facts["what"]] if refusal.code is Unclear.UNKNOWN_NAME else CAUSES[refusal.code]
    )
    sentences = [_(template).format(**_spelt(facts))]
    if detail := _DETAILS.get(refusal.code):
        sentences.append(detail(facts))
    return " ".join(filter(None, sentences))


def _spelt(facts: Mapping[str, Any]) -> dict[str, str]:
    return {name: _spell(fact) for name, fact in facts.items()}


def _spell(fact: object) -> str:
    match fact:
        case Verb():
            return verb_name(fact)
        case Attitude():
            return fact.french
        case list() | tuple():
            return listed(map(_spell, fact))
    return odds.shortened(str(fact), 60) if isinstance(fact, str | int) else ""


def _candidates(facts: Mapping[str, Any]) -> str:
    if near := facts.get("near"):
        return did_you_mean(_spell(near[0]))
    known = facts.get("known") or facts.get("unused")
    return labelled(_("Choose from"), _spell(known)) + "." if known else ""


def _names(facts: Mapping[str, Any]) -> str:
    """A near miss is only a guess, so the candidates follow it."""
    guess = _candidates(facts) if facts["near"] and len(facts["known"]) > 1 else ""
    return f"{guess} {_candidates({'known': facts['known']})}".strip()


def _usage(facts: Mapping[str, Any]) -> str:
    if facts.get("near"):
        return _candidates(facts)
    return labelled(_("Usage"), usage(facts["verb"])) if "verb" in facts else ""


def _missing(facts: Mapping[str, Any]) -> str:
    param = facts["param"]
    needed = _("It needs {what}.").format(what=param_usage(param)) if param else ""
    return f"{needed} {_usage(facts)}".strip()


def _choices(facts: Mapping[str, Any]) -> str:
    kind = facts["kind"]
    words = list(kind.words.values() if in_french() else kind.words)
    return _candidates({"known": [_("a number"), *words] if kind.number else words})


def _dice_wanted(facts: Mapping[str, Any]) -> str:
    pool = pool_text(facts["roll"]) if "roll" in facts else dice_count(facts["wanted"])
    return _("You gave {given}, and it takes {pool}.").format(given=facts["given"], pool=pool)


def _whose_turn(facts: Mapping[str, Any]) -> str:
    return _("{active} is playing.").format(**facts) if facts["active"] else ""


def _how_many(facts: Mapping[str, Any]) -> str:
    return _("The most is {most}.").format(**facts) if facts["most"] else ""


def _who_acts(facts: Mapping[str, Any]) -> str:
    if facts["last_roller"]:
        return _("No roll is open.")
    return _("Begin with a name, as in `NAME: {verb}`.").format(verb=verb_name(facts["verb"]))


_DETAILS: Mapping[str, Callable[[Mapping[str, Any]], str]] = {
    Rule.NOT_YOUR_TURN: _whose_turn,
    Rule.TRAIT_USED: _candidates,
    Impossible.NO_SUCH_SIDE: _candidates,
    Impossible.UNTRAINED: _candidates,
    Impossible.NO_WEAPON: _candidates,
    Impossible.NO_SUCH_WEAPON: _candidates,
    Impossible.NO_DEFENCE: _candidates,
    Impossible.NO_SUCH_TRAIT: _candidates,
    Impossible.WRONG_DICE: _dice_wanted,
    Impossible.NOTHING_TO_UNDO: _how_many,
    Impossible.NOTHING_TO_REDO: _how_many,
    Unclear.UNKNOWN_VERB: _candidates,
    Unclear.UNKNOWN_OPTION: _usage,
    Unclear.MISSING_ARGUMENT: _missing,
    Unclear.EXTRA_WORD: _usage,
    Unclear.NO_ACTOR: _who_acts,
    Unclear.UNKNOWN_NAME: _names,
    Unclear.AMBIGUOUS_NAME: _candidates,
    Unclear.BAD_CHOICE: _choices,
    Barred.NO_SEAT: _candidates,
}
