"""The players' phones: a page for each seat, served on request."""
