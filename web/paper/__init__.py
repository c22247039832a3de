"""What is meant to be printed."""
