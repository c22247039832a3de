"""What the players may see and do. Everything here lists what is allowed, never what is not."""
