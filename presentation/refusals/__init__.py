"""The message for each refusal."""
