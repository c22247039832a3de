"""The `aubaine` command."""
