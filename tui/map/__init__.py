"""The map pane, and its modes: walking, closing in, placing, drawing."""
