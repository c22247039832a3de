"""Text to requests and back, from one table of verbs."""
