"""How the GM and a player's seat play commands in a campaign."""
