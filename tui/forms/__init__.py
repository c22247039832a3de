"""Forms in the terminal: draws what `presentation.forms` describes, and takes its keys."""
