"""The timeline of steps, its landmarks, and corrections to it."""
