"""Playing from the keyboard: the prompt, the verbs' keys, the palette and corrections."""
