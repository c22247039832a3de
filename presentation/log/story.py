"""Former home of these names, until their importers have moved."""

from presentation.log.events import tell_event
from presentation.log.phrases import condition_text, session_name, side_name, track_text, turn_text
from presentation.log.steps import tell, tell_pending
from presentation.log.typed import typed_line

__all__ = [
    "condition_text",
    "session_name",
    "side_name",
    "tell",
    "tell_event",
    "tell_pending",
    "track_text",
    "turn_text",
    "typed_line",
]
