"""What opens over the panes and takes the keys until it closes. No Textual here."""
