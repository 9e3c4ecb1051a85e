"""Where the documents, the history and the code have parted ways."""
