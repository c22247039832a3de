"""Sheet fields as people write them: in a roster, at the prompt or in a form."""
