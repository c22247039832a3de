"""The map's own commands, and what the map decides for the others."""
