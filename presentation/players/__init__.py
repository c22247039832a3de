"""What the players are told, in sentences and in JSON, from the public types alone."""
