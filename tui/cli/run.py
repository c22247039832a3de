"""`aubaine run`: commands from standard input."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from engine import limits
from engine.desk import Desk
from engine.language.parser import is_blank
from engine.model.entries import Corrected, Entry, Played
from engine.model.state import State
from engine.players.seat import Seat
from engine.players.view import players_view
from engine.refusal import Refusal
from tui.cli.output import open_campaign, report_notices, say, say_json, warn
from tui.cli.state_json import gm_json, players_json
from tui.words.changes import differences, tell_entry
from tui.words.i18n import _, in_french
from tui.words.narrator import Narrator
from tui.words.public import PublicNarrator
from tui.words.refusals import describe

_MOST_BYTES = 4 * limits.LINE + 8
"""Enough for the longest line allowed, in the widest letters."""


def run(args: Namespace) -> int:
    seated, french = args.seat is not None, in_french()
    campaign = open_campaign(args.file, create=not seated, public=seated)
    if seated:
        desk: Desk = Seat(campaign, args.seat, french=french)
    else:
        desk = Desk(campaign, seed=args.seed, french=french)
    status = 0
    for number, line in enumerate(_lines(), 1):
        if is_blank(line):
            continue
        before = desk.timeline.state
        try:
            entry = desk.play(line)
        except Refusal as refusal:
            status, why = 1, describe(refusal, public=seated)
            if args.json:
                say_json({"refused": why, "code": refusal.code})
            warn(_("Line {number}: {why}").format(number=number, why=why))
        else:
            _print_state(desk) if args.json else say(_told(desk, entry, before))
        report_notices(campaign, public=seated)
        if status and not args.keep_going:
            break
    return status


def _lines() -> Iterator[str]:
    """As each arrives. Of a line past the limit, only enough is kept to have it refused."""
    while sys.stdin and (data := sys.stdin.buffer.readline(_MOST_BYTES)):
        rest = data
        while len(rest) == _MOST_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_MOST_BYTES)
        try:
            line = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            line = data.decode("cp1252", "replace")
        yield line.rstrip("\r\n")


def _print_state(desk: Desk) -> None:
    timeline = desk.timeline
    if isinstance(desk, Seat):
        say_json(players_json(players_view(timeline.state, desk.who)))
    else:
        say_json(gm_json(timeline.state, len(timeline.steps)))


def _told(desk: Desk, entry: Entry, before: State) -> list[str]:
    timeline, last = desk.timeline, len(desk.timeline.steps)
    if not isinstance(entry, Played):
        changes = differences(before, timeline.state) if isinstance(entry, Corrected) else []
        return [*tell_entry(entry, timeline), *("  " + line for line in changes)]
    narrator = PublicNarrator(timeline, desk.who) if isinstance(desk, Seat) else Narrator(timeline)
    lines = [line.text for line in narrator.tell(timeline.moment(last))]
    mark = _("(pending) ") if timeline.state.rolls else ""
    lines += [mark + line.text for line in narrator.outlook(last)]
    if narrator.public:
        return lines
    first, *others = lines
    return [f"{last} {first}", *(" " * len(f"{last} ") + line for line in others)]
