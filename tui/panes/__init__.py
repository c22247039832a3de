"""What each pane shows, as rows of spans. Only `pane` knows of Textual."""
