"""Rosters and maps, read from the files that users bring."""
