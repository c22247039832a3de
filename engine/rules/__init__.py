"""The arithmetic of the two games: pure functions over numbers, one topic a file."""
