"""Amending, striking or inserting a step, and judging the later ones again with their dice."""

from engine.history.corrections.plan import Conflict, Plan
from engine.history.corrections.revision import plan_correction

__all__ = ["Conflict", "Plan", "plan_correction"]
