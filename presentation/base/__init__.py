"""Translation, and text with a tone."""
