"""Scripts for developers. None of this ships."""
