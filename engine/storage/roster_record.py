"""One character as a roster holds it, whatever the format."""

from collections.abc import Mapping, Sequence

from attrs import evolve, field, frozen

from engine.sheets.faults import Fault


@frozen
class Record:
    fields: Sequence[tuple[str, object]]
    row: int = 0
    line: int = 0
    lines: Mapping[str, int] = field(factory=dict)
    """By key, where that is known."""
    whole: bool = True
    """False when some of its cells could not be placed, which has been reported already."""

    def locate(self, fault: Fault) -> Fault:
        return evolve(fault, row=self.row, line=self.lines.get(fault.field, self.line))
