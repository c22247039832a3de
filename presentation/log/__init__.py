"""Steps told in sentences."""
