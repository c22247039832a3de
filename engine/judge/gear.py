"""Gaining, spending and passing on gear and supplies."""
