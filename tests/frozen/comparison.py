"""Comparing today's JSON with a frozen one."""


def as_then(now, then):
    """`now`, less the keys that it has gained."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then}
    if isinstance(now, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now
