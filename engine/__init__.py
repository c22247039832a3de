"""The game and its log. Nothing here knows of a screen or of a human language's sentences."""
