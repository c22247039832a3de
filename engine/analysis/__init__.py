"""Live odds, the forecast of a fight, and its recap."""
