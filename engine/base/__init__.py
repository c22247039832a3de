"""Refusals, limits, name matching and paths: what every other package uses."""
