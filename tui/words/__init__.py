"""Facts put into sentences, in English or French. Imports no Textual."""
