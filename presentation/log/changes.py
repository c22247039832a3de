"""Former home of these names, until their importers have moved."""

from presentation.log.correction_preview import plan_lines
from presentation.log.differences import differences
from presentation.log.undos import aside_lines, tell_entry, was_line

__all__ = ["aside_lines", "differences", "plan_lines", "tell_entry", "was_line"]
