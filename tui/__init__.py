"""Everything that a person sees: the command line, the wording and the screens."""
