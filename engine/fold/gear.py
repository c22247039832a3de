"""Gear that comes, goes and changes hands."""
