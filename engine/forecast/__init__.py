"""Who is likely to win a fight."""
