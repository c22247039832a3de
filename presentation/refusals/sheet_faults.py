"""What is wrong with a sheet, a roster or an adventure, one line for each fault."""

from engine.base.refusal import Facts
from engine.sheets.faults import FIT_FOR_NOTES, Fault, SheetFault
from engine.sheets.keys import french_key
from presentation.base.i18n import _, in_french
from presentation.base.spans import did_you_mean
from presentation.refusals.messages import why


def fault_lines(facts: Facts) -> str:
    lines = [_line(fault, facts["file"]) for fault in facts["faults"]]
    if facts["more"]:
        lines.append(_("There are more faults: mend these first."))
    return "\n".join(lines)


def _line(fault: Fault, file: str) -> str:
    cause = _(str(fault.code.message.cause)).format(
        value=why(fault.of_map) if fault.of_map else fault.value,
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
