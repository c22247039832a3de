"""Moved to `words`."""

from presentation.map.words import label_text, square_text

__all__ = ["label_text", "square_text"]
