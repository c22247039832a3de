"""What a verb's form holds, for the terminal and the phones alike."""
