"""The campaign file: its layout, and reading, locking and appending to it."""
