"""Links, routes, event streams and limits. Nothing here knows a rule of the game."""
