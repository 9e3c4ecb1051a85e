"""Reading free text, for the Verifier and Polygraph: its numbers, and which of its words are not English."""
