"""What the page shows, as plain data for the templates. It is built from a seat alone."""
