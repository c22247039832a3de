"""The screens: which panes they have, and what their keys do."""
