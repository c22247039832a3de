"""The map's own commands, and what the map decides for the others."""

from engine.judge.map import figures, fog, layout, marches, marks  # noqa: F401  Each registers its commands.
