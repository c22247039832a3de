"""Squares, distance, walking, sight and direction. All of it is pure, and in integers."""
