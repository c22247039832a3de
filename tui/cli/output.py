"""Printing, and opening a campaign with whatever there is to say about its file.

Notices and progress are seldom shown, and their wording is slow to load, so it is imported there.
"""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

from engine.base.text import harmless
from engine.storage.campaign import Campaign

_REDRAW_SECONDS = 0.1


def say(lines: Iterable[str]) -> None:
    sys.stdout.write("".join(harmless(line) + "\n" for line in lines))
    sys.stdout.flush()


def say_json(value: object) -> None:
    in_utf8 = sys.stdout.encoding.lower() == "utf-8"
    print(json.dumps(value, ensure_ascii=not in_utf8), flush=True)


def warn(message: str) -> None:
    print(*map(harmless, message.split("\n")), sep="\n", file=sys.stderr, flush=True)


def open_campaign(path: Path, *, create: bool = False, public: bool = False) -> Campaign:
    campaign = Campaign.open(path, create=create)
    report_notices(campaign, public=public)
    return campaign


def report_notices(campaign: Campaign, *, public: bool = False) -> None:
    """They count lines and entries, which would tell the players how much they have not seen."""
    for notice in campaign.take_notices():
        if not public:
            from presentation.refusals.file_faults import describe_notice

            warn(describe_notice(notice))


@contextmanager
def progress_bar(label: str, *, shown: bool = True) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share done. Only a terminal sees anything."""
    shown, due, line = shown and sys.stderr.isatty(), 0.0, ""

    def draw(share: float) -> None:
        nonlocal due, line
        if shown and monotonic() >= due:
            from presentation.odds import bar, percent

            due = monotonic() + _REDRAW_SECONDS
            line = f"\r{label} {bar(share, 30)} {percent(share)}"
            print(line, end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if shown:
            # With spaces, since an old Windows console prints escape codes as text.
            print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)
