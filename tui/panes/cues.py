"""The cues above the dock. They stay until the GM has played on, or pressed Esc."""

from collections.abc import Callable

from engine.history.cues import Cue, cues_at
from engine.history.timeline import Timeline
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.cues import cue_line
from tui.keys import Keymap
from tui.panes.cells import spread, wrap

_MARGIN = Span(" ┃ ", Tone.ACCENT)


class CueBox:
    def __init__(self, timeline: Timeline, keymap: Keymap) -> None:
        """It starts with those of the last step, which an evening may have ended on."""
        self._keymap = keymap
        self._steps, self._serial = max(0, len(timeline.steps) - 1), timeline.serial
        self._cues: list[tuple[int, Cue]] = []
        """Each with a step that it needs, so that it goes if that is undone."""
        self._seen = 0
        """How many of them were in sight when the GM last pressed a key."""
        self.follow(timeline)

    @property
    def cues(self) -> list[Cue]:
        return [cue for _step, cue in self._cues]

    def follow(self, timeline: Timeline, corrected: Callable[[], list[Cue]] = list) -> None:
        """Takes those of the new steps or, if the past has changed, those that this brought."""
        last = len(timeline.steps)
        kept = min(self._steps, timeline.steps_kept_since(self._serial))
        self._cues = [(step, cue) for step, cue in self._cues if step <= kept]
        self._seen = min(self._seen, len(self._cues))
        if kept < self._steps:
            self._cues += [(last, cue) for cue in corrected()]
        elif kept < last:
            self._cues += [(last, cue) for cue in cues_at(timeline, kept + 1, last)]
        self._steps, self._serial = last, timeline.serial

    def mark_seen(self) -> None:
        self._seen = len(self._cues)

    def drop_seen(self) -> None:
        del self._cues[: self._seen]
        self._seen = 0

    def unrevealed(self, state: State) -> list[str]:
        """Those who are said to have attacked from hiding, and are hidden still."""
        people = (state.characters.get(cue.who or "") for cue in self.cues if cue.kind == "hiding")
        return list(dict.fromkeys(each.id for each in people if each and each.hidden))

    def rows(self, state: State, width: int, most: int) -> list[Row]:
        keys = self._keymap.bracketed()
        lines: list[str] = []
        for cue in self.cues:
            if len(lines) <= most:
                text = cue_line(cue, state)
                if cue.kind == "hiding":
                    text += " " + _("{key} reveals who it is.").format(key=keys["unmask"])
                elif cue.kind == "npc" and _is_masked(cue.who, state):
                    text += " " + _("{key} unmasks.").format(key=keys["unmask"])
                lines += wrap(" ".join(text.split("\n")), width - len(_MARGIN.text) - 1)
        rows: list[Row] = [(_MARGIN, Span(line, Tone.STRONG)) for line in lines[:most]]
        if len(lines) > most:
            rest = Span(_("{key} shows the rest").format(key=keys["page"]) + " ", Tone.ACCENT)
            rows[-1] = spread(rows[-1], (Span("… "), rest), width)
        return rows


def _is_masked(who: str | None, state: State) -> bool:
    npc = state.characters.get(who or "")
    return npc is not None and bool(npc.alias) and not npc.concealed
