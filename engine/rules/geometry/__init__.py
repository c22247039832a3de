"""Distance, walking, sight and facing on a grid of squares."""
