"""Why something was not done: a stable code, which carries its message, and the facts."""

from typing import Any

from engine.base.refusal.impossible import Impossible
from engine.base.refusal.map import MapImpossible
from engine.base.refusal.message import Code, Declared, Detail, Facts, Wording, says, when
from engine.base.refusal.rule import Rule

__all__ = [
    "Code", "Declared", "Detail", "Facts", "Impossible", "MapImpossible", "Refusal", "Rule",
    "Wording", "says", "when",
]  # fmt: skip


class Refusal(Exception):
    """Raised before anything has changed. People appear in `facts` by name, ready to show."""

    def __init__(self, code: Code, /, **facts: Any) -> None:
        super().__init__(code.value, facts)
        self.code = code
        self.facts = facts

    @property
    def forcible(self) -> bool:
        return isinstance(self.code, Rule)
