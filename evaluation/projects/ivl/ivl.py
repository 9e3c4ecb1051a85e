def merge(spans):
    """Half-open spans, sorted, with those that touch joined."""
    merged = []
    for start, end in sorted(spans):
        if start >= end:
            raise ValueError(f"empty span: {start} to {end}")
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(merged[-1][1], end))
        else:
            merged.append((start, end))
    return merged


def gaps(spans, start, end):
    free = []
    for busy_from, busy_to in merge(spans):
        if start < min(busy_from, end):
            free.append((start, min(busy_from, end)))
        start = max(start, busy_to)
    if start < end:
        free.append((start, end))
    return free


def first_fit(spans, start, end, length):
    for free_from, free_to in gaps(spans, start, end):
        if free_to - free_from >= length:
            return free_from
    return None


def covered(spans):
    return sum(end - start for start, end in merge(spans))
