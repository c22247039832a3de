"""Refusals in the reader's language."""
