"""What can be read off a state, with no change to it."""
