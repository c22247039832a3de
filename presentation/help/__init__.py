"""Help pages, usage lines and hints on what to do next."""
