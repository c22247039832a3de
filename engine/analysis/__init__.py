"""Live odds, and the recap of a fight."""
