"""Steps told in sentences, to the GM or to the players."""
