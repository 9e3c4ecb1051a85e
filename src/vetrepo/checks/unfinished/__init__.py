"""Work that was begun and not finished."""
