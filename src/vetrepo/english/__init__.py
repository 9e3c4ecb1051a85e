"""Reading a model's free text, for the Verifier and Polygraph. Nothing here reads vetrepo's own sentences."""
