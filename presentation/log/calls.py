"""What a call asks for, with the GM's figures."""

from engine.model import commands as cmd
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import signed
from presentation.log.questions import factors_text, stake_texts
from presentation.phrases import quoted, with_details


def call_text(request: cmd.CallFor, state: State) -> str:
    """`a test of climb (difficulty 2)`"""
    match request:
        case cmd.Tempt(trait=trait):
            return _("a temptation ({trait})").format(trait=trait)
        case cmd.Ask():
            details = [factors_text(request.factors), *stake_texts(request, state)]
            return with_details(quoted(request.text) if request.text else _("a question"), details)
    text = _("a test of {talent}").format(talent=request.talent)
    return with_details(text, _test_details(request))


def _test_details(test: cmd.Test) -> list[str]:
    difficulty = test.diff.upper() if isinstance(test.diff, str) else test.diff
    figures = {
        _("difficulty"): difficulty,
        _("published difficulty"): test.old,
        _("modifier"): signed(test.mod) if test.mod else None,
        _("free"): test.free or None,
        _("bonus dice"): test.bonus or None,
        _("terrain"): test.terrain,
    }
    details = [f"{label} {figure}" for label, figure in figures.items() if figure is not None]
    if test.att:
        details.append(_("{attitude} if untrained").format(attitude=test.att.french))
    return details
