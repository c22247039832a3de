"""A form for any verb, made from its declaration. A form only writes a command line."""
